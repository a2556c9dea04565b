#pragma once

#include "ui/dialogs/shk-form.h"
#include "ui/pages/shk-page.h"

/* Adds the position at a page's cursor to an exercise set. */
#define SHK_TYPE_MOMENT_DIALOG (shk_moment_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkMomentDialog, shk_moment_dialog, SHK, MOMENT_DIALOG, ShkForm)

void shk_moment_dialog_present (ShkPage *page);
