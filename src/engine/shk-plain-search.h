#pragma once

#include "engine/shk-limits.h"
#include "rules/shk-game.h"

/* The search of the lower levels: every line to the same depth, with captures played out and the
 * simple evaluation. Depth 0 judges each move by how the board looks straight after it, blind to
 * any reply. Each move gets a random bonus below @whim, so the choice is never worse by as much.
 * Fills all of @result but its route. */
void shk_plain_search (const ShkGame *game,
                       guint depth,
                       guint whim,
                       GRand *rand,
                       ShkLimits *limits,
                       ShkSearchResult *result);
