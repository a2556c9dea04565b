#pragma once

#include "store/shk-database.h"
#include "store/shk-exploration.h"
#include "store/shk-key-set.h"
#include "store/shk-progress.h"

/* What the library keeps beside a game's text to find it by: its positions, the words of its
 * comments, its opening and its fingerprint. These block, and those that write need a transaction
 * to be open. */

/* A hash of a text from shk_pdn_write(), by which an import knows the games that are there. */
gint64 shk_library_fingerprint (const char *text);

/* Stores a new game's words, and adds to @visits what is still to be stored. */
gboolean shk_library_index_add (ShkDatabase *database,
                                gint64 id,
                                const ShkRecord *record,
                                GArray *visits,
                                GError **error);

/* Empties @visits. In order, many go in far faster than game by game. @progress, which may be NULL,
 * is taken through @span. */
gboolean shk_library_index_store (ShkDatabase *database,
                                  GArray *visits,
                                  ShkProgress *progress,
                                  ShkProgressSpan span,
                                  GError **error);

/* For a game whose text is about to be replaced, or that is deleted; and for one that is put back.
 */
gboolean shk_library_index_remove (ShkDatabase *database, gint64 id, GError **error);
gboolean shk_library_index_restore (ShkDatabase *database, gint64 id, GError **error);

/* Indexes one piece of the games that an older version stored. */
gboolean shk_library_index_catch_up (ShkDatabase *database, GError **error);
gboolean shk_library_index_is_behind (ShkDatabase *database, gboolean *is_behind, GError **error);

/* The games with each of the words in their comments. */
ShkKeySet *shk_library_index_find_words (ShkDatabase *database, const char *text, GError **error);

/* Among the games in @keys, or with NULL all that are not deleted. Those that are not indexed yet
 * are read instead, so the answer is always whole. */
ShkExploration *shk_library_index_explore (ShkDatabase *database,
                                           const ShkPosition *position,
                                           const ShkKeySet *keys,
                                           GCancellable *cancellable,
                                           GError **error);

/* The first column of each row of a query, as keys. */
ShkKeySet *shk_library_query_keys (ShkDatabase *database,
                                   const char *sql,
                                   GVariant *parameters,
                                   GError **error);
