#pragma once

#include "rules/shk-game.h"
#include "tools/match/entrant.h"

/* Sums over an engine's moves with a choice; the others take no thought. */
typedef struct
{
  guint64 n_moves;
  guint64 microseconds;
  guint64 depth;
  guint64 nodes;
} ShkEffort;

/* How a game went. Games count from zero, and 2n and 2n + 1 are the pair that plays opening n. */
typedef struct
{
  guint index;
  ShkGame *game;
  ShkResult result;
  gboolean adjudicated;
  /* What the loser did wrong, if it did not lose on the board. */
  char *fault;
  ShkEffort efforts[SHK_N_SIDES];
} ShkReport;

/* Which entrant plays @side: the first has White in the first game of a pair. */
static inline guint
shk_report_get_entrant (const ShkReport *report, ShkSide side)
{
  return (report->index + side) % SHK_N_ENTRANTS;
}

static inline void
shk_report_clear (ShkReport *report)
{
  g_clear_pointer (&report->game, shk_game_free);
  g_clear_pointer (&report->fault, g_free);
}

static inline void
shk_effort_add (ShkEffort *sum, const ShkEffort *effort)
{
  sum->n_moves += effort->n_moves;
  sum->microseconds += effort->microseconds;
  sum->depth += effort->depth;
  sum->nodes += effort->nodes;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShkReport, shk_report_clear)
