#pragma once

#include "rules/shk-position.h"

/* All times are in milliseconds. */
typedef struct
{
  /* Zero for a game without clocks. */
  gint64 base;
  /* Added after each move. */
  gint64 increment;
} ShkTimeControl;

/* A pair of clocks, of which at most one runs. It counts monotonic time, so changing the date or
 * suspending the computer costs nobody anything. All zero is a stopped clock. */
typedef struct
{
  /* As of @started for the side that is running. */
  gint64 remaining[SHK_N_SIDES];
  gboolean running;
  ShkSide running_side;
  gint64 started;
} ShkClock;

/* Never below zero. */
gint64 shk_clock_get_remaining (const ShkClock *clock, ShkSide side);

void shk_clock_start (ShkClock *clock, ShkSide side);
void shk_clock_stop (ShkClock *clock);

/* How long a player with @remaining can afford to think about one move. */
gint64 shk_time_control_get_budget (const ShkTimeControl *control, gint64 remaining);
