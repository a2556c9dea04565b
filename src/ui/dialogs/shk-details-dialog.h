#pragma once

#include "app/shk-document.h"
#include "ui/dialogs/shk-form.h"

/* Edits a game's players, event, date and result. Each change goes straight into the document. */
#define SHK_TYPE_DETAILS_DIALOG (shk_details_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkDetailsDialog, shk_details_dialog, SHK, DETAILS_DIALOG, ShkForm)

void shk_details_dialog_present (GtkWidget *parent, ShkDocument *document);
