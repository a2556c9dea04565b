/* Fills a new library from PDN files, and times what a user then waits for. */

#include <glib/gstdio.h>

#include "store/shk-library-games.h"
#include "store/shk-library-index.h"
#include "tools/tool.h"

#define N_EXPLORED_GAMES 100
/* Users spend most of their time in the opening, where the explorer has most to count. */
#define N_EXPLORED_PLIES 30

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
  GStatBuf status;

  report ("Read the file", timer);
  if (file == NULL || !shk_library_games_import (database, file, pdn_path, &n_added, NULL, error))
    return FALSE;

  report ("Add its games", timer);
  g_print ("Games\t%u\n", n_added);
  if (g_stat (path, &status) == 0)
    g_print ("Library\t%.0f MB\n", (double) status.st_size / 1e6);

  return TRUE;
}

/* Steps through games from their start, as a user does. */
static gboolean
explore (ShkDatabase *database,
         ShkGameIndex *index,
         const ShkKeySet *keys,
         const char *what,
         GError **error)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GTimer) timer = g_timer_new ();

  for (guint64 i = 0; i < N_EXPLORED_GAMES; i++)
    {
      gint64 id =
          shk_game_index_get (index, i * shk_game_index_get_length (index) / N_EXPLORED_GAMES)->id;
      g_autoptr (ShkRecord) record = shk_library_games_read (database, id, NULL, error);

      if (record == NULL)
        return FALSE;

      for (const ShkNode *node = shk_record_get_root (record);
           node != NULL && shk_node_get_ply (node) < N_EXPLORED_PLIES;
           node = shk_node_get_first_child (node))
        {
          g_timer_start (timer);

          g_autoptr (ShkExploration) found =
              shk_library_index_explore (database, shk_node_get_position (node), keys, NULL, error);
          double time = 1000 * g_timer_elapsed (timer, NULL);

          if (found == NULL)
            return FALSE;
          g_array_append_val (times, time);
        }
    }

  g_print ("%s\tmedian %.2f ms\tp99 %.1f ms\tslowest %.1f ms\n", what,
           tool_find_percentile (times, 50), tool_find_percentile (times, 99),
           tool_find_percentile (times, 100));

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

  g_autoptr (GArray) found =
      shk_game_index_filter (index, &(ShkGameFilter){ .outcome = SHK_OUTCOME_WHITE_WINS }, NULL);
  g_autoptr (ShkKeySet) keys = shk_key_set_new ();
  gint64 id = shk_game_index_get (index, shk_game_index_get_length (index) / 2)->id;

  for (guint i = 0; i < found->len; i++)
    shk_key_set_add (keys, shk_game_summary_get_key (
                               shk_game_index_get (index, g_array_index (found, guint, i))));
  report ("Filter by result", timer);
  shk_game_index_search (index, found, "e 1-0");
  report ("Search those for two words", timer);
  g_print ("Found\t%u\n", found->len);

  g_autoptr (ShkRecord) record = shk_library_games_read (database, id, NULL, error);

  report ("Open a game", timer);
  if (record == NULL || !explore (database, index, NULL, "Explore", error)
      || !explore (database, index, keys, "Explore with the filter", error))
    return FALSE;

  g_timer_start (timer);
  if (!shk_library_games_set_deleted (database, id, TRUE, error))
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
  const char *library = argv[argc - 1];
  gboolean succeeded = TRUE;

  if (argc < 3 || g_file_test (library, G_FILE_TEST_EXISTS))
    return tool_fail (SHK_EXIT_BAD_USAGE, "Usage: %s GAMES.pdn... NEW-LIBRARY", argv[0]);

  for (int i = 1; i < argc - 1 && succeeded; i++)
    succeeded = fill (library, argv[i], &error);
  if (succeeded && use (library, &error))
    return 0;

  return tool_fail (SHK_EXIT_BAD_INPUT, "%s",
                    error != NULL ? error->message : "The files have no sound game");
}
