#pragma once

#include <gtk/gtk.h>

#include "rules/shk-position.h"

/* Two fit across the narrowest window. */
#define SHK_POSITION_TILE_WIDTH 144

/* A button that shows a position from the side that is to move. A screen reader hears @goal. */
GtkWidget *shk_position_tile_new (const ShkPosition *position, const char *goal);

/* @note may be NULL. */
void shk_position_tile_set_caption (GtkWidget *tile, const char *name, const char *note);
