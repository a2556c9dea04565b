#pragma once

#include "app/shk-document.h"
#include "app/shk-play-session.h"
#include "store/shk-game-list.h"

/* The open documents, one for each stored game however it was reached. A modified one has a draft
 * on disk within a second, which only saving or discarding removes.
 *
 * It emits "opened" (ShkDocument *) for one that should be shown, new or not. The flag "modified"
 * says whether any of them is. */
#define SHK_TYPE_DOCUMENTS (shk_documents_get_type ())
G_DECLARE_FINAL_TYPE (ShkDocuments, shk_documents, SHK, DOCUMENTS, GObject)

ShkDocuments *shk_documents_new (ShkPlaySession *session);

/* Opens the drafts that an earlier run left, and counts them. It blocks. */
guint shk_documents_recover (ShkDocuments *self);

/* Takes @record over, and drops it if a document from @origin, which may be NULL, is open already.
 * That one keeps its mode unless @mode is another than replaying. */
ShkDocument *
shk_documents_open (ShkDocuments *self, ShkRecord *record, const ShkOrigin *origin, ShkMode mode);

/* The open documents that are modified, the latest first; and how to ask for one to be shown. */
GListModel *shk_documents_get_drafts (ShkDocuments *self);
void shk_documents_show (ShkDocuments *self, ShkDocument *document);

/* The ShkGameLists of the library and of the open files, which their pages add and remove. */
GListStore *shk_documents_get_game_lists (ShkDocuments *self);

/* The games that are open from @from are saved to @to from now on. */
void shk_documents_follow_rename (ShkDocuments *self, GFile *from, GFile *to);

/* A draft stays, for the next run. */
void shk_documents_close (ShkDocuments *self, ShkDocument *document);

/* Runs the main context until the drafts are written. */
void shk_documents_flush (ShkDocuments *self);

/* The session's game, for the engine to look at. A finished one is the library's, with the notes
 * that it has there. One under way is a copy, and counts as a hint. */
void shk_documents_read_match_async (ShkDocuments *self,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
ShkRecord *shk_documents_read_match_finish (GAsyncResult *result, ShkOrigin *origin);
