#pragma once

#include "ui/compat/shk-alert.h"
#include "ui/shk-window.h"

/* What can be done with the game or position on whichever page is shown: save, copy, export, and
 * play on from it. */
void shk_game_actions_add (ShkWindow *window);
void shk_game_actions_update (ShkWindow *window);

/* Calls @answered with @page: at once if its game can be saved whole, after a question if only in
 * part, and never if it starts from an impossible position. */
void shk_confirm_saving (ShkPage *page, ShkAlertFunc answered);
