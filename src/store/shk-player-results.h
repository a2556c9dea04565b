#pragma once

#include "store/shk-exploration.h"
#include "store/shk-game-index.h"

typedef struct
{
  /* The index's own. */
  const char *opening;
  ShkTally tally;
} ShkOpeningTally;

/* How a player has done with one color, under one rule set. */
typedef struct
{
  ShkTally tally;
  /* Of ShkOpeningTally, the commonest first. */
  GArray *openings;
} ShkPlayerResults;

ShkPlayerResults shk_player_results_count (ShkGameIndex *index,
                                           const char *player,
                                           ShkRuleSet rule_set,
                                           ShkSide side);
void shk_player_results_clear (ShkPlayerResults *results);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShkPlayerResults, shk_player_results_clear)
