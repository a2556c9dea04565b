#pragma once

#include <adwaita.h>

#include "rules/shk-game.h"

/* A game's moves in two columns, scrolled to the latest. */
#define SHK_TYPE_MOVE_LIST_VIEW (shk_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (ShkMoveListView, shk_move_list_view, SHK, MOVE_LIST_VIEW, AdwBin)

void shk_move_list_view_show (ShkMoveListView *self, const ShkGame *game);
