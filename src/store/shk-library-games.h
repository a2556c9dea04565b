#pragma once

#include "store/shk-database.h"
#include "store/shk-game-file.h"

/* The library's games. These block; shk-library.h runs them off the main thread. */

/* Newest first. */
ShkGameIndex *shk_library_games_list (ShkDatabase *database, GError **error);

/* @uid, if given, gets the name under which a changed game would replace this one. */
ShkRecord *shk_library_games_read (ShkDatabase *database, gint64 id, char **uid, GError **error);

/* Adds a game, or replaces the one with the same @uid. It needs a transaction to be open. */
gboolean shk_library_games_put (ShkDatabase *database,
                                const char *uid,
                                const ShkRecord *record,
                                GError **error);

gboolean
shk_library_games_set_deleted (ShkDatabase *database, gint64 id, gboolean deleted, GError **error);

/* Adds the file's sound games that are not there yet: all of them, or on an error none. */
gboolean shk_library_games_import (ShkDatabase *database,
                                   ShkGameFile *file,
                                   guint *n_added,
                                   ShkProgress *progress,
                                   GError **error);

/* Writes the games with the @ids, an array of gint64, as one PDN file, atomically. */
gboolean shk_library_games_export (ShkDatabase *database,
                                   GArray *ids,
                                   GFile *target,
                                   ShkProgress *progress,
                                   GError **error);
