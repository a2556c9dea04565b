#pragma once

#include <adwaita.h>

#include "app/shk-cursor.h"

/* Opens the move list in a popover, where the stage has no room for it. */
#define SHK_TYPE_MOVES_BUTTON (shk_moves_button_get_type ())
G_DECLARE_FINAL_TYPE (ShkMovesButton, shk_moves_button, SHK, MOVES_BUTTON, AdwBin)

void shk_moves_button_follow (ShkMovesButton *self, ShkCursor *cursor);
