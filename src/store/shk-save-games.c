#include "store/shk-save-games.h"

#include <glib/gi18n.h>

#include "store/shk-collection.h"
#include "store/shk-write-file.h"

static gboolean
replace_all (GFile *file, const char *games, ShkGamePlace *place, GError **error)
{
  if (!shk_write_file (file, games, strlen (games), error))
    return FALSE;

  g_autoptr (ShkGameFile) written = place != NULL ? shk_game_file_parse (games, NULL, NULL) : NULL;

  if (written != NULL)
    *place = shk_game_file_get_place (written,
                                      shk_game_index_get (shk_game_file_get_index (written), 0));

  return TRUE;
}

static gboolean
check_empty (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GError) cause = NULL;

  /* Any other trouble with the file stops the writing too. */
  if (info == NULL || g_file_info_get_size (info) == 0)
    return TRUE;

  g_autoptr (ShkGameFile) games = shk_game_file_load (file, NULL, &cause);

  if (games == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   /* Translators: the %s is the reason. */
                   _ ("The file could not be read, and has been left as it is: %s"),
                   cause->message);
      return FALSE;
    }

  guint count = shk_game_index_get_length (shk_game_file_get_index (games));

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               ngettext ("The file holds %u game. Replacing the file would erase it.",
                         "The file holds %u games. Replacing the file would erase them.", count),
               count);

  return FALSE;
}

static gboolean
replace_own (GFile *file, const char *game, ShkGamePlace *place, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (shk_collection_replace (file, place, game, &failure))
    return TRUE;

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         g_file_query_exists (file, NULL)
                             ? _ ("This game has changed in the file since it was opened.")
                             : _ ("The file has been moved or removed since it was opened."));
  else
    g_propagate_error (error, g_steal_pointer (&failure));

  return FALSE;
}

gboolean
shk_save_games (GFile *file,
                ShkSaveMode mode,
                const char *games,
                ShkGamePlace *place,
                GError **error)
{
  if (mode == SHK_SAVE_REPLACING)
    return replace_all (file, games, place, error);
  if (mode == SHK_SAVE_UNASKED && place != NULL && place->number > 0)
    return replace_own (file, games, place, error);

  return (mode == SHK_SAVE_ADDING || check_empty (file, error))
         && shk_collection_add (file, games, place, error);
}
