#pragma once

#include "engine/search/shk-tuning.h"
#include "engine/search/shk-visit.h"
#include "rules/shk-movegen.h"

/* What the search leaves out, and what it searches less deeply. There is no null move: in draughts,
 * having to move is too often the trouble. */

static inline int
shk_scale_by_sharpness (const ShkVisit *visit, int amount)
{
  return amount * visit->evaluation.sharpness / 128;
}

/* Whether the node is so far outside its window that it needs no search. */
static inline gboolean
shk_is_beyond_doubt (const ShkTuning *tuning, const ShkVisit *visit)
{
  int plies = visit->depth - 1;

  if (visit->principal || visit->capturing || shk_score_is_decisive (visit->beta)
      || shk_score_is_decisive (visit->estimate))
    return FALSE;

  if (visit->estimate <= visit->alpha)
    return visit->alpha - visit->estimate
           >= tuning->hopeless + tuning->hopeless_per_ply * plies
                  + shk_scale_by_sharpness (visit, tuning->hopeless_sharp
                                                       + tuning->hopeless_sharp_per_ply * plies);

  return visit->estimate - visit->beta
         >= tuning->standing + tuning->standing_per_ply * plies
                + shk_scale_by_sharpness (visit, tuning->standing_sharp
                                                     + tuning->standing_sharp_per_ply * plies)
                + tuning->standing_threatened * shk_position_is_threatened (&visit->node->position);
}

/* Grows with the depth and with the moves tried before, to @amount where both logarithms are 1. */
static inline int
shk_scale_by_lateness (int depth, guint order, int amount)
{
  /* Ten times the natural logarithm. */
  static const guint8 logs[] = { 0,  0,  7,  11, 14, 16, 18, 19, 21, 22, 23, 24, 25,
                                 26, 26, 27, 28, 28, 29, 29, 30, 30, 31, 31, 32 };
  const guint last = G_N_ELEMENTS (logs) - 1;

  return logs[MIN ((guint) depth, last)] * logs[MIN (order + 1, last)] * amount / 100;
}

/* How many hundredths of a ply less a move after the first gets, until it proves better. @lag is
 * how far its rating is behind the highest. */
static inline int
shk_get_reduction (const ShkTuning *tuning,
                   const ShkVisit *visit,
                   const ShkSearchNode *child,
                   guint order,
                   int lag)
{
  int for_lateness = shk_scale_by_lateness (visit->depth, order, tuning->reduction_by_lateness);

  if (visit->capturing)
    return for_lateness + tuning->reduction_of_captures;

  int deficit =
      CLAMP (visit->alpha - visit->estimate, -tuning->largest_surplus, tuning->largest_deficit);

  return for_lateness + tuning->reduction + tuning->reduction_by_lag * lag / SHK_RATING_ONE
         + tuning->reduction_by_deficit * deficit / 100
         + shk_scale_by_sharpness (visit, tuning->reduction_sharp)
         + tuning->reduction_of_sacrifices * (shk_position_get_capturers (&child->position) != 0)
         + tuning->reduction_of_kings * (child->tally.idle_plies > 0);
}

static inline int
shk_get_root_reduction (const ShkTuning *tuning, int depth, guint order)
{
  return tuning->reduction_at_root
         + shk_scale_by_lateness (depth, order, tuning->reduction_at_root_by_lateness);
}

/* Never while every move so far loses: a loss has to be proved for all of them. */
static inline gboolean
shk_is_worth_skipping (const ShkTuning *tuning, const ShkVisit *visit, int reduction, int best)
{
  return reduction >= tuning->skip + tuning->skip_per_ply * visit->depth && !visit->principal
         && !visit->capturing && !shk_score_is_decisive (best);
}
