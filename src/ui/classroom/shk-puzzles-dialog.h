#pragma once

#include "ui/dialogs/shk-form.h"

/* Asks which of the built-in puzzles to add to a set, and how many. */
#define SHK_TYPE_PUZZLES_DIALOG (shk_puzzles_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkPuzzlesDialog, shk_puzzles_dialog, SHK, PUZZLES_DIALOG, ShkForm)

/* @exercises are in a random order, and more than the @most that are wanted if there are more. */
typedef void (*ShkPuzzlesFunc) (gpointer page, GPtrArray *exercises, guint most);

void shk_puzzles_dialog_present (gpointer page, ShkPuzzlesFunc chosen);
