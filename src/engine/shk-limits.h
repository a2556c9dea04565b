#pragma once

#include "engine/shk-request.h"

/* Decides when a search stops. It belongs to the thread that was asked for the move. */
typedef struct
{
  const ShkRequest *request;
  GCancellable *cancellable;
  gint64 started;
  /* When the search's own time began to run; zero while it ponders. */
  gint64 clock_started;
  /* In microseconds, and zero without a limit. Only a clock sets the usual time. */
  gint64 usual_time;
  gint64 longest_time;
} ShkLimits;

void shk_limits_start (ShkLimits *limits, const ShkRequest *request, GCancellable *cancellable);

/* Whether to stop at once. */
gboolean shk_limits_are_reached (ShkLimits *limits, guint64 nodes);

/* Whether to go on after finishing @depth. On a clock, a move takes its usual time multiplied by
 * @difficulty. */
gboolean shk_limits_allow_deeper (ShkLimits *limits, guint depth, double difficulty);

/* The count at which shk_limits_are_reached() is next due. The first check comes late enough that
 * even a search with no time has some idea. */
guint64 shk_limits_get_next_check (const ShkLimits *limits, guint64 nodes);

/* Passes the best lines to whoever asked for progress. */
void shk_limits_report (const ShkLimits *limits,
                        guint depth,
                        guint64 nodes,
                        const ShkLine *lines,
                        guint n_lines);
