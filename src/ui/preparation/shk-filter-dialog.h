#pragma once

#include "store/shk-game-list.h"
#include "ui/dialogs/shk-form.h"

/* Changes a list's filter as it is filled in. */
#define SHK_TYPE_FILTER_DIALOG (shk_filter_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkFilterDialog, shk_filter_dialog, SHK, FILTER_DIALOG, ShkForm)

/* @list has an index. */
void shk_filter_dialog_present (gpointer owner, ShkGameList *list);
