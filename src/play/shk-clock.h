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

#define SHK_CLOCK_TICK 250

/* A pair of clocks, of which at most one runs. It counts monotonic time, so changing the date costs
 * nobody anything. All zero is a stopped clock. */
typedef struct
{
  /* As of @started for the side that is running. */
  gint64 remaining[SHK_N_SIDES];
  gboolean running;
  ShkSide running_side;
  gint64 started;
  gboolean ticked;
} ShkClock;

/* Never below zero. */
gint64 shk_clock_get_remaining (const ShkClock *clock, ShkSide side);

void shk_clock_start (ShkClock *clock, ShkSide side);
void shk_clock_stop (ShkClock *clock);

/* For a running clock that must not count sleep. Call it at least every SHK_CLOCK_TICK: a much
 * longer gap means that the program was not running, and costs nothing. */
void shk_clock_tick (ShkClock *clock);

/* How long a player with @remaining can afford to think about one move. */
gint64 shk_time_control_get_budget (const ShkTimeControl *control, gint64 remaining);
