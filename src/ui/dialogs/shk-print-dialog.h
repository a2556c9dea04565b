#pragma once

#include "pdn/shk-record.h"
#include "ui/dialogs/shk-form.h"

/* The choices for printing, or saving as PDF. */
#define SHK_TYPE_PRINT_DIALOG (shk_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkPrintDialog, shk_print_dialog, SHK, PRINT_DIALOG, ShkForm)

/* The first copies @record, and the second takes a reference to @exercises. */
void shk_print_game (gpointer page, const ShkRecord *record);
void shk_print_exercises (gpointer page, const char *title, GPtrArray *exercises);
