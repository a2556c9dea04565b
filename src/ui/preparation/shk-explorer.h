#pragma once

#include <gtk/gtk.h>

#include "app/shk-documents.h"

/* The moves that were played in a cursor's position, in the library or an open file, and the games
 * themselves. It asks only while it is in sight, and emits "move-chosen" (const ShkRoute *). */
#define SHK_TYPE_EXPLORER (shk_explorer_get_type ())
G_DECLARE_FINAL_TYPE (ShkExplorer, shk_explorer, SHK, EXPLORER, GtkBox)

/* It keeps a reference to @documents. @cursor has to outlive it. */
void shk_explorer_follow (ShkExplorer *self, ShkDocuments *documents, ShkCursor *cursor);
