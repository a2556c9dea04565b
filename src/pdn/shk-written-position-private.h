#pragma once

#include "rules/shk-position.h"

/* A position that stands in the text with no tag around it: a bare FEN, or two lists of squares as
 * books give them, such as "Белые: a3, c3, дамка e1. Чёрные: b6, f6". */

/* Returns the end of one that starts @text, which is valid UTF-8; otherwise NULL. */
const char *shk_written_position_scan (const char *text);

/* The FEN of the one that starts @text. @has_turn is FALSE if its side to move is only a guess. */
char *shk_written_position_dup_fen (const char *text, gboolean *has_turn, GError **error);

/* Sets @side if the words say whose move it is. */
gboolean shk_words_give_turn (const char *text, gsize length, ShkSide *side);

/* The square in "дамка b8", if @text starts so; otherwise SHK_NO_SQUARE. */
ShkSquare shk_words_name_king (const char *text);

/* Whether the words hold two lists of squares, or name both sides and several squares, as a
 * position in some other form would. */
gboolean shk_words_list_squares (const char *text);
