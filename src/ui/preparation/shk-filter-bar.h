#pragma once

#include <gtk/gtk.h>

#include "store/shk-game-list.h"

/* Stands under a list's search. It says what the filter is, and offers the pages of the players
 * whose names are being searched for, with "player-chosen" (const char *). */
#define SHK_TYPE_FILTER_BAR (shk_filter_bar_get_type ())
G_DECLARE_FINAL_TYPE (ShkFilterBar, shk_filter_bar, SHK, FILTER_BAR, GtkBox)

/* Both outlive it. */
void shk_filter_bar_follow (ShkFilterBar *self, ShkGameList *list, GtkEditable *search);
