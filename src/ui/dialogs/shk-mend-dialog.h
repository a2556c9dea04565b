#pragma once

#include "app/shk-document.h"
#include "ui/dialogs/shk-form.h"

/* Shows where a game's text could not be read, and lets the move be chosen or the text be edited.
 */
#define SHK_TYPE_MEND_DIALOG (shk_mend_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkMendDialog, shk_mend_dialog, SHK, MEND_DIALOG, ShkForm)

/* The document's record has a fault. */
void shk_mend_dialog_present (gpointer page, ShkDocument *document);
