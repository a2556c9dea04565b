#include "play/shk-clock.h"

/* Never spent on thinking: it pays for the moments between choosing a move and its being made. */
#define RESERVE 8000
#define MOVES_TO_PLAN_FOR 25
#define SHORTEST_SLEEP 750

gint64
shk_clock_get_remaining (const ShkClock *clock, ShkSide side)
{
  gint64 spent = 0;

  if (clock->running && clock->running_side == side)
    spent = (g_get_monotonic_time () - clock->started) / G_TIME_SPAN_MILLISECOND;

  if (clock->ticked && spent > SHORTEST_SLEEP)
    spent = 0;

  return MAX (clock->remaining[side] - spent, 0);
}

void
shk_clock_start (ShkClock *clock, ShkSide side)
{
  shk_clock_stop (clock);
  clock->running = TRUE;
  clock->running_side = side;
  clock->started = g_get_monotonic_time ();
}

void
shk_clock_stop (ShkClock *clock)
{
  clock->remaining[clock->running_side] = shk_clock_get_remaining (clock, clock->running_side);
  clock->running = clock->ticked = FALSE;
}

void
shk_clock_tick (ShkClock *clock)
{
  gint64 now = g_get_monotonic_time ();

  clock->remaining[clock->running_side] = shk_clock_get_remaining (clock, clock->running_side);
  /* The fraction of a millisecond is carried over, or the clock would run slow. */
  clock->started = now - (now - clock->started) % G_TIME_SPAN_MILLISECOND;
  clock->ticked = TRUE;
}

gint64
shk_time_control_get_budget (const ShkTimeControl *control, gint64 remaining)
{
  gint64 budget = MAX (remaining - RESERVE, 0) / MOVES_TO_PLAN_FOR + control->increment / 2;

  /* The increment comes only after the move. */
  return MAX (MIN (budget, remaining / 4), 1);
}
