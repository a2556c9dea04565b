#pragma once

#include "pdn/shk-record.h"

/* How many games ended each way. */
typedef struct
{
  guint n_games;
  guint by_result[SHK_RESULT_DRAW + 1];
} ShkTally;

/* A game's main line passing through a position. The library stores these; see docs/formats.md. */
typedef struct
{
  gint64 position;
  guint game;
  /* The move made there, if any, and the game's result. */
  guint sequel;
} ShkVisit;

typedef struct
{
  ShkRoute route;
  ShkTally tally;
  guint code;
  guint last_game;
} ShkExploredMove;

/* What was played in a position. A game counts once for each move that it made there. */
typedef struct
{
  ShkPosition position;
  /* Of ShkExploredMove. After finishing: only those played, the commonest first. */
  GArray *moves;
  /* The keys, as guint, of the games that came to it, also those that ended there. */
  GArray *games;
} ShkExploration;

static inline void
shk_tally_add (ShkTally *tally, ShkResult result)
{
  tally->n_games++;
  tally->by_result[result]++;
}

gint64 shk_visit_hash_position (const ShkPosition *position);

/* Both take an array of ShkVisit. The order is by position, and then by game. */
void shk_visits_add_game (GArray *visits, const ShkRecord *record, guint key);
void shk_visits_sort (GArray *visits);

ShkExploration *shk_exploration_new (const ShkPosition *position);
void shk_exploration_free (ShkExploration *exploration);

/* One game's visits have to come together. */
void shk_exploration_add_visit (ShkExploration *exploration, guint game, guint sequel);
void shk_exploration_add_game (ShkExploration *exploration, const ShkRecord *record, guint key);
void shk_exploration_finish (ShkExploration *exploration);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkExploration, shk_exploration_free)
