#pragma once

#include "pdn/shk-pdn-writer.h"
#include "store/shk-database.h"
#include "store/shk-game-file.h"

/* The library's games. These block; shk-library.h runs them off the main thread. */

/* A game's row, and the SHA-1 of the text that it had when it was read or written. A plain value,
 * all zero for a game that is not in the library. */
typedef struct
{
  char uid[64];
  char digest[41];
} ShkLibraryRow;

/* The row that @record has, or will have, if it is stored as it is under @uid. */
ShkLibraryRow shk_library_row_for (const char *uid, const ShkRecord *record);

/* Newest first. */
ShkGameIndex *shk_library_games_list (ShkDatabase *database, GError **error);

/* @row may be NULL. */
ShkRecord *
shk_library_games_read (ShkDatabase *database, gint64 id, ShkLibraryRow *row, GError **error);

/* Sets @id to the game with @record's main line and result, deleted or not, among those that came
 * of the game played as @uid; or else to zero. */
gboolean shk_library_games_find_line (ShkDatabase *database,
                                      const char *uid,
                                      const ShkRecord *record,
                                      gint64 *id,
                                      GError **error);

/* Replaces the game in @row if it still has that text, and otherwise adds one beside it, so that
 * nothing unseen is written over. Updates @row. It needs a transaction to be open. */
gboolean shk_library_games_put (ShkDatabase *database,
                                ShkLibraryRow *row,
                                const ShkRecord *record,
                                GError **error);

/* Whether a game with this very text is listed. It needs a transaction to be open. */
gboolean shk_library_games_has (ShkDatabase *database,
                                const ShkRecord *record,
                                gboolean *present,
                                GError **error);

gboolean
shk_library_games_set_deleted (ShkDatabase *database, gint64 id, gboolean deleted, GError **error);

/* Indexes one piece of the games that an older version stored, in a transaction of its own. */
gboolean shk_library_games_catch_up (ShkDatabase *database, gboolean *is_behind, GError **error);

/* Adds the file's sound games that are not there yet: all of them, or on an error none. Old and new
 * alike join @collection, unless that is NULL. */
gboolean shk_library_games_import (ShkDatabase *database,
                                   ShkGameFile *file,
                                   const char *collection,
                                   guint *n_added,
                                   ShkProgress *progress,
                                   GError **error);

/* The games with the @ids, an array of gint64, as one PDN text. */
char *shk_library_games_export (ShkDatabase *database,
                                GArray *ids,
                                ShkCaptureSign sign,
                                ShkProgress *progress,
                                GError **error);
