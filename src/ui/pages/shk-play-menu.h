#pragma once

#include <gtk/gtk.h>

#include "play/shk-match.h"

/* Gives @button the rarer things that can be done to @match. Two people at this screen each get
 * their own way to resign and to offer a draw. */
void shk_play_menu_attach (GtkMenuButton *button, ShkMatch *match);
