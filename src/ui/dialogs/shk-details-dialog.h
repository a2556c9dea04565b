#pragma once

#include "pdn/shk-record.h"
#include "ui/compat/shk-dialog.h"

/* Edits a game's players, event, date and result. It emits "confirmed" before it closes. */
#define SHK_TYPE_DETAILS_DIALOG (shk_details_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkDetailsDialog, shk_details_dialog, SHK, DETAILS_DIALOG, ShkDialog)

ShkDetailsDialog *shk_details_dialog_present (GtkWidget *parent, const ShkRecord *record);
void shk_details_dialog_apply (ShkDetailsDialog *self, ShkRecord *record);
