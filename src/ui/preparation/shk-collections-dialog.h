#pragma once

#include "store/shk-game-list.h"
#include "ui/dialogs/shk-form.h"

/* The library's collections: choosing one to list, and changing them. */
#define SHK_TYPE_COLLECTIONS_DIALOG (shk_collections_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkCollectionsDialog,
                      shk_collections_dialog,
                      SHK,
                      COLLECTIONS_DIALOG,
                      ShkForm)

/* @list is the library's, and has an index. */
void shk_collections_dialog_present (gpointer page, ShkGameList *list);
