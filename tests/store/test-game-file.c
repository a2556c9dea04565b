#include <glib/gstdio.h>

#include "store/shk-game-file.h"
#include "support/support.h"

#define GAMES "1. c3-d4 2-0\n1. a3-b4 0-2\n"

static ShkGameFile *
finish (GAsyncResult **result, GError **error)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_autoptr (GAsyncResult) owned = g_steal_pointer (result);

  return shk_game_file_load_finish (owned, error);
}

static void
test_async (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (use_empty_data_folder (), "games.pdn", NULL);
  g_autoptr (ShkProgress) progress = shk_progress_new ();
  g_autoptr (GError) error = NULL;
  GAsyncResult *result = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), GAMES, -1, NULL));
  shk_game_file_load_async (file, progress, keep_result, &result);

  g_autoptr (ShkGameFile) loaded = finish (&result, NULL);

  shk_game_file_parse_async (GAMES, NULL, keep_result, &result);

  g_autoptr (ShkGameFile) parsed = finish (&result, NULL);

  g_assert_cmpuint (shk_game_index_get_length (shk_game_file_get_index (loaded)), ==, 2);
  g_assert_cmpuint (shk_game_index_get_length (shk_game_file_get_index (parsed)), ==, 2);

  shk_game_file_load_async (file, progress, keep_result, &result);
  g_cancellable_cancel (G_CANCELLABLE (progress));
  g_assert_null (finish (&result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_only_ordinary_files (void)
{
  const char *folder = use_empty_data_folder ();
  g_autofree char *fifo = g_build_filename (folder, "pipe.pdn", NULL);
  g_autofree char *alias = g_build_filename (folder, "link.pdn", NULL);
  const char *paths[] = { "/dev/zero", folder, fifo, alias };

  g_assert_cmpint (mkfifo (fifo, 0600), ==, 0);
  g_assert_cmpint (symlink (fifo, alias), ==, 0);

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (shk_game_file_load (file, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-file/async", test_async);
  g_test_add_func ("/game-file/only-ordinary-files", test_only_ordinary_files);
  return g_test_run ();
}
