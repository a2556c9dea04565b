#pragma once

#include "ui/shk-window.h"

/* What can be done with the game or position on whichever page is shown: save, copy, export,
 * analyze, review, and play on from it. */
void shk_game_actions_add (ShkWindow *window);
