#pragma once

#include <gtk/gtk.h>

#include "store/shk-game-list.h"

/* A game in a list. One from the library has a button for "library.delete". */
#define SHK_TYPE_GAME_ROW (shk_game_row_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameRow, shk_game_row, SHK, GAME_ROW, GtkBox)

/* The child for @item, of a view of @list. Its button passes its place to "games.review". */
GtkWidget *shk_game_row_new (ShkGameList *list, GtkListItem *item);

/* Shows the item's game. The final position is read only while the row is in sight. */
void shk_game_row_update (ShkGameRow *self);

/* Presses the delete button, if there is one. */
void shk_game_row_delete (ShkGameRow *self);
