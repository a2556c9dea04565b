#pragma once

#include "store/shk-draft.h"
#include "store/shk-library.h"

/* Questions that a ShkLibrary and a ShkGameFile both answer, on a worker thread. */

/* The games that have @filter's words in their comments, and are in its collection. */
void shk_game_source_find_async (GObject *source,
                                 const ShkGameFilter *filter,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
ShkKeySet *shk_game_source_find_finish (GAsyncResult *result, GError **error);

/* @keys may be NULL. */
void shk_game_source_explore_async (GObject *source,
                                    const ShkPosition *position,
                                    ShkKeySet *keys,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
ShkExploration *shk_game_source_explore_finish (GAsyncResult *result, GError **error);

/* @origin, if given, gets the game's row in the library, or its place in the file. */
void shk_game_source_read_async (GObject *source,
                                 const ShkGameSummary *summary,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
ShkRecord *shk_game_source_read_finish (GAsyncResult *result, ShkOrigin *origin, GError **error);
