#pragma once

#include "store/shk-library.h"

/* The games of an index that match a search, as a list model whose items are made on demand. */
#define SHK_TYPE_GAME_LIST (shk_game_list_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameList, shk_game_list, SHK, GAME_LIST, GObject)

ShkGameList *shk_game_list_new (void);
void shk_game_list_show (ShkGameList *self, ShkGameIndex *index, const char *query);

/* The ShkLibrary or the ShkGameFile that the next index to be shown is of. */
void shk_game_list_set_source (ShkGameList *self, gpointer source);

/* Reads the position in which a game ends, on a worker thread. An index keeps no positions, so
 * that only the games in sight cost anything. */
void shk_game_list_read_end_async (ShkGameList *self,
                                   guint position,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean shk_game_list_read_end_finish (GAsyncResult *result, ShkPosition *end, GError **error);

const ShkGameSummary *shk_game_list_get (ShkGameList *self, guint position);
const ShkGameSummary *shk_game_list_item_get_summary (GObject *item);
