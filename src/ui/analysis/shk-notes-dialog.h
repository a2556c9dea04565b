#pragma once

#include "app/shk-document.h"
#include "ui/dialogs/shk-form.h"

/* Edits the mark and comment of the cursor's move. Each change goes straight into the document, so
 * no way of closing loses it; Undo takes all of them back. */
#define SHK_TYPE_NOTES_DIALOG (shk_notes_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkNotesDialog, shk_notes_dialog, SHK, NOTES_DIALOG, ShkForm)

void shk_notes_dialog_present (GtkWidget *parent, ShkDocument *document);
