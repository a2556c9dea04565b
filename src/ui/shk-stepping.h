#pragma once

#include "app/shk-cursor.h"
#include "ui/board/shk-board.h"

/* Gives @page the "step" actions and their keys. */
void shk_stepping_add_actions (GtkWidget *page, ShkCursor *cursor);

/* Glides the move if it follows @from, which is what @board shows now; @from may be NULL. */
void shk_cursor_show_on_board (ShkCursor *cursor, ShkBoard *board, const ShkNode *from);
