#pragma once

#include <gtk/gtk.h>

/* Gives @button the menu of what can be done with the game on show, after the items of @first,
 * which may be NULL. The menu is built on first use, because that would delay the first frame. */
void shk_game_menu_attach (GtkMenuButton *button, GMenuModel *first);
