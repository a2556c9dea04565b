#pragma once

#include "app/shk-cursor.h"
#include "app/shk-properties.h"
#include "store/shk-draft.h"
#include "store/shk-library.h"

/* A game that is open: its record and cursor, its history of edits, and where it is stored.
 *
 * Its texts are "title" and "subtitle". Its flags are "modified", "busy" while it is being saved,
 * "saves-to-file", one for each mode, and those that say what can be done now. It emits "edited"
 * (ShkNode *from), with the node that a new move was made from or else NULL, and "mode-changed". */
#define SHK_TYPE_DOCUMENT (shk_document_get_type ())
G_DECLARE_FINAL_TYPE (ShkDocument, shk_document, SHK, DOCUMENT, GObject)

/* Takes @record over. @origin may be NULL. */
ShkDocument *shk_document_new (ShkLibrary *library, ShkRecord *record, const ShkOrigin *origin);

/* Takes the draft's record over. The document is modified until it is saved. */
ShkDocument *shk_document_new_from_draft (ShkLibrary *library, ShkDraft *draft);

/* The text of the draft that would bring it back as it is. */
char *shk_document_format_draft (ShkDocument *self);

ShkCursor *shk_document_get_cursor (ShkDocument *self);
const ShkOrigin *shk_document_get_origin (ShkDocument *self);

/* For a file that has moved with the game still in its place. */
void shk_document_set_file (ShkDocument *self, GFile *file);

/* Whether saving over the stored game would drop moves that come after its error. */
void shk_document_set_cut_short (ShkDocument *self, gboolean cut_short);

ShkMode shk_document_get_mode (ShkDocument *self);

/* The game up to the cursor, without a draw that its players went on past. */
ShkGame *shk_document_dup_judged_game (ShkDocument *self);

/* Does nothing if the mode is not to be had. Taking the engine's help away ends those that use it.
 */
void shk_document_set_mode (ShkDocument *self, ShkMode mode);
void shk_document_allow_engine_help (ShkDocument *self, gboolean allowed);

/* The sides that the user may have played, as a mask of 1 << ShkSide. Unless they are set, they are
 * the one named "You", or else those that the computer did not. */
guint shk_document_get_own_sides (ShkDocument *self);
void shk_document_set_own_sides (ShkDocument *self, guint sides);

/* Every edit goes between these. The first returns the record to change; the second takes that or
 * another, and stands on @node. Edits in a row that have the same @run, such as the letters typed
 * into one dialog, are undone together. It may be NULL. */
ShkRecord *shk_document_begin_edit (ShkDocument *self, GObject *run);
void
shk_document_end_edit (ShkDocument *self, ShkRecord *record, ShkNode *node, const ShkNode *from);

void shk_document_undo (ShkDocument *self);
void shk_document_redo (ShkDocument *self);

/* The user gives the changes up: they stay in sight, but no longer count as unsaved. */
void shk_document_discard (ShkDocument *self);

/* Into @file, or with NULL into the library. A save covers the edits made before it began. */
void shk_document_save_async (ShkDocument *self,
                              GFile *file,
                              ShkSaveMode mode,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean shk_document_save_finish (GAsyncResult *result, GError **error);
