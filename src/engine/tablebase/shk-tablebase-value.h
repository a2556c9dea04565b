#pragma once

#include "rules/shk-position.h"

#define SHK_BUILT_IN_TABLEBASE_PIECES 4
/* Tables of the usual size take a minute to make, and the largest up to an hour. */
#define SHK_USUAL_TABLEBASE_PIECES 5
#define SHK_MAX_TABLEBASE_PIECES 6

typedef enum
{
  SHK_TABLEBASE_LOSS = -1,
  SHK_TABLEBASE_DRAW,
  SHK_TABLEBASE_WIN,
} ShkTablebaseResult;

/* For the side to move, under the standard draws with the count at zero. For a win or loss, @plies
 * counts best play up to and including the next capture, man move or last move of the game; so with
 * n idle plies already counted it stands exactly when n + plies is within the rules' limit. */
typedef struct
{
  ShkTablebaseResult result;
  guint plies;
} ShkTablebaseValue;

/* Of a position whose side to move has no move. */
static inline ShkTablebaseValue
shk_tablebase_value_of_end (const ShkPosition *position)
{
  return (ShkTablebaseValue){ shk_position_get_winner (position) == position->turn
                                  ? SHK_TABLEBASE_WIN
                                  : SHK_TABLEBASE_LOSS };
}
