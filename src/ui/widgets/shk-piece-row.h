#pragma once

#include <gtk/gtk.h>

#include "rules/shk-position.h"

/* An icon of one piece in the current theme, or of several overlapping. Its "size" property is a
 * piece's side in pixels; "pieces" is a letter for each: w and b for men, W and B for kings. */
#define SHK_TYPE_PIECE_ROW (shk_piece_row_get_type ())
G_DECLARE_FINAL_TYPE (ShkPieceRow, shk_piece_row, SHK, PIECE_ROW, GtkWidget)

void shk_piece_row_set_pieces (ShkPieceRow *self, const char *letters);

char shk_piece_get_letter (ShkPiece piece);
