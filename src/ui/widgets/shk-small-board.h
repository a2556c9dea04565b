#pragma once

#include <gtk/gtk.h>

#include "rules/shk-position.h"

/* A still thumbnail of a position in the theme in use, without the frame. All those of one size
 * share their pictures. It is decoration to a screen reader. */
#define SHK_TYPE_SMALL_BOARD (shk_small_board_get_type ())
G_DECLARE_FINAL_TYPE (ShkSmallBoard, shk_small_board, SHK, SMALL_BOARD, GtkWidget)

/* @size is the side in logical pixels, and the property "size". A multiple of 8 is sharpest. */
GtkWidget *shk_small_board_new (int size);

/* NULL shows an empty board. @flipped shows it from Black's side. */
void
shk_small_board_set_position (ShkSmallBoard *self, const ShkPosition *position, gboolean flipped);
