#pragma once

#include "engine/network/shk-network.h"
#include "engine/search/shk-hash-table.h"
#include "engine/shk-path.h"

/* A worker's visit to a node that has moves to choose from, and its use of the hash table. */

typedef struct
{
  const ShkSearchNode *node;
  int depth;
  int alpha;
  int beta;
  /* Whether the window is open, so that the node may lie on the best line. */
  gboolean principal;
  gboolean capturing;
  /* Unless it is capturing. */
  ShkEvaluation evaluation;
  /* Without bounds or a move if the position is new. */
  ShkHashEntry known;
  /* The evaluation's score, or the known one where that is a better guess. */
  int estimate;
} ShkVisit;

/* The table counts a win's plies from the position itself, the search from the root. */
static inline int
shk_shift_decisive (int score, int plies)
{
  if (!shk_score_is_decisive (score))
    return score;

  return score > 0 ? score + plies : score - plies;
}

/* Whether the known score was found under counts that make no difference here. */
static inline gboolean
shk_visit_counts_agree (const ShkVisit *visit, const ShkPath *path)
{
  const ShkHashEntry *known = &visit->known;
  guint idle_plies = visit->node->tally.idle_plies;
  gboolean decisive = shk_score_is_decisive (known->score);

  if (known->count_in_sight
      || shk_path_runs_out_within (path, visit->node, decisive ? SHK_MAX_PLY : known->depth))
    return FALSE;
  if (known->idle_plies == idle_plies)
    return TRUE;
  if (decisive)
    return known->idle_plies > idle_plies;

  return MAX ((guint) known->idle_plies, idle_plies) + known->depth < path->idle_limit;
}

/* Looks the evaluated node up; TRUE if what is known settles it, with the score in known.score. */
static inline gboolean
shk_visit_recall (ShkVisit *visit, ShkHashTable *table, ShkPath *path)
{
  guint64 key = *shk_path_key_at (path, visit->node->ply);
  ShkHashEntry *known = &visit->known;

  visit->estimate = visit->evaluation.score;
  if (!shk_hash_table_lookup (table, key, known))
    {
      *known = (ShkHashEntry){ 0 };
      return FALSE;
    }

  known->score = shk_shift_decisive (known->score, -visit->node->ply);
  if (!shk_visit_counts_agree (visit, path))
    known->bounds = 0;
  if (known->bounds & (known->score > visit->estimate ? SHK_BOUND_LOWER : SHK_BOUND_UPPER))
    visit->estimate = known->score;

  return !visit->principal && known->depth >= visit->depth
         && (known->bounds & (known->score >= visit->beta ? SHK_BOUND_LOWER : SHK_BOUND_UPPER));
}

/* @best is NULL if no move rose above alpha. */
static inline void
shk_visit_remember (const ShkVisit *visit,
                    ShkHashTable *table,
                    ShkPath *path,
                    int score,
                    const ShkMove *best)
{
  const ShkSearchNode *node = visit->node;
  int reach = shk_score_is_decisive (score) ? SHK_MAX_PLY : visit->depth;
  ShkHashEntry entry = {
    .score = shk_shift_decisive (score, node->ply),
    .from = best != NULL ? best->from / 2 : visit->known.from,
    .to = best != NULL ? best->to / 2 : visit->known.to,
    .depth = visit->depth,
    .bounds =
        (score > visit->alpha ? SHK_BOUND_LOWER : 0) | (score < visit->beta ? SHK_BOUND_UPPER : 0),
    .idle_plies = node->tally.idle_plies,
    .count_in_sight = shk_path_runs_out_within (path, node, reach),
  };

  shk_hash_table_store (table, *shk_path_key_at (path, node->ply), entry);
}

/* Whether @move was best before. */
static inline gboolean
shk_visit_knows_move (const ShkVisit *visit, const ShkMove *move)
{
  return (move->from / 2 == visit->known.from) & (move->to / 2 == visit->known.to);
}
