#pragma once

#include <adwaita.h>

#include "app/shk-cursor.h"

/* A scrolling score sheet, or a note that there is nothing on it. It is one stop for Tab, and
 * leaves the arrow keys to the cursor. */
#define SHK_TYPE_MOVE_LIST_VIEW (shk_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (ShkMoveListView, shk_move_list_view, SHK, MOVE_LIST_VIEW, AdwBin)

void shk_move_list_view_follow (ShkMoveListView *self, ShkCursor *cursor);
