#pragma once

#include <glib.h>

/* Scores are in hundredths of a man, for the side to move. A win in n plies is SHK_SCORE_WIN - n.
 */
#define SHK_SCORE_MAN 100
#define SHK_SCORE_DRAW 0
#define SHK_SCORE_WIN 30000
#define SHK_SCORE_INFINITE 32000

/* No line is followed further than this. */
#define SHK_MAX_PLY 128

static inline gboolean
shk_score_is_decisive (int score)
{
  return ABS (score) >= SHK_SCORE_WIN - SHK_MAX_PLY;
}
