#pragma once

#include <gtk/gtk.h>

#include "app/shk-cursor.h"

/* A record as text: the main line in two columns, with comments and variations between its rows.
 * It marks the cursor's move, and a click on another moves the cursor there. */
#define SHK_TYPE_SCORE_SHEET (shk_score_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ShkScoreSheet, shk_score_sheet, SHK, SCORE_SHEET, GtkTextView)

GtkWidget *shk_score_sheet_new (ShkCursor *cursor);
