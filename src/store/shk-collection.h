#pragma once

#include "store/shk-game-file.h"

/* Changes to a user's PDN file. All its other games stay byte for byte, and new text takes its
 * encoding and line ends. Nothing is written if the file cannot be read or decoded, if it would not
 * read back as meant, or if it changes meanwhile (G_IO_ERROR_WRONG_ETAG). These block. */

/* Adds @games, one or several from shk_pdn_write(), at the end of @file, which is made if absent.
 * @place, if given, gets the place of the first of them. */
gboolean shk_collection_add (GFile *file, const char *games, ShkGamePlace *place, GError **error);

/* Puts @game in place of the one at @place, and updates @place. That one is found by its digest, so
 * others may have been changed, added or removed. If it has itself changed or gone, or the file has
 * gone, the error is G_IO_ERROR_WRONG_ETAG. */
gboolean
shk_collection_replace (GFile *file, ShkGamePlace *place, const char *game, GError **error);

/* Takes out the game at @place, which is found in the same way. */
gboolean shk_collection_remove (GFile *file, const ShkGamePlace *place, GError **error);
