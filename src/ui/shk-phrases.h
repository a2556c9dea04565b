#pragma once

#include "rules/shk-game.h"

/* The game put into words, for labels and for screen readers. All are translated. */

const char *shk_phrase_side (ShkSide side);
const char *shk_phrase_turn (ShkSide side);
const char *shk_phrase_result (ShkResult result);
const char *shk_phrase_ending (ShkOutcome outcome);

/* "c3, white man" */
char *shk_phrase_square (ShkSquare square, ShkPiece piece);

/* "White captures from c3 to g7, taking d4, f6" */
char *shk_phrase_move (ShkSide side, const ShkRoute *route);

/* "1½" */
char *shk_phrase_points (guint half_points);

/* NULL unless a draw by counting moves is near. */
char *shk_phrase_draw_count (const ShkGame *game);
