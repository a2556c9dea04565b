/* Fills a new library from a PDN file, and times what a user then waits for. */

#include "store/shk-library-games.h"

static void
report (const char *what, GTimer *timer)
{
  g_print ("%s\t%.1f ms\n", what, 1000 * g_timer_elapsed (timer, NULL));
  g_timer_start (timer);
}

static gboolean
fill (const char *path, const char *pdn_path, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GFile) source = g_file_new_for_commandline_arg (pdn_path);
  g_autoptr (ShkGameFile) file = shk_game_file_load (source, NULL, error);
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  guint n_added;

  report ("Read the file", timer);
  if (file == NULL || !shk_library_games_import (database, file, &n_added, NULL, error))
    return FALSE;

  report ("Add its games", timer);
  g_print ("Games\t%u\n", n_added);

  return TRUE;
}

static gboolean
use (const char *path, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (ShkGameIndex) index = shk_library_games_list (database, error);

  if (index == NULL || shk_game_index_get_length (index) == 0)
    return FALSE;
  report ("List the library", timer);

  g_autoptr (GArray) found = shk_game_index_search (index, "e 1-0");
  gint64 id = shk_game_index_get (index, shk_game_index_get_length (index) / 2)->id;

  report ("Search for two words", timer);
  g_print ("Found\t%u\n", found->len);

  g_autoptr (ShkRecord) record = shk_library_games_read (database, id, NULL, error);

  report ("Open a game", timer);
  if (record == NULL || !shk_library_games_set_deleted (database, id, TRUE, error))
    return FALSE;
  report ("First write, with its check of the file", timer);
  if (!shk_library_games_set_deleted (database, id, FALSE, error))
    return FALSE;
  report ("A later write", timer);

  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 3 || g_file_test (argv[2], G_FILE_TEST_EXISTS))
    {
      g_printerr ("Usage: %s GAMES.pdn NEW-LIBRARY\n", argv[0]);
      return 2;
    }

  if (fill (argv[2], argv[1], &error) && use (argv[2], &error))
    return 0;

  g_printerr ("%s\n", error != NULL ? error->message : "The file has no sound game");
  return 1;
}
