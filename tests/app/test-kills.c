/* Kills a program in the middle of playing, editing, importing and saving all at once. */

#include <stdio.h>

#include "user.h"

#define N_KILLS 12
#define N_IMPORTED 1500
#define NEIGHBOUR "[White \"Neighbour\"]\n1.cd4   ba5 1-0\n\n"

/* The count of games finished before the match is its first player's name. */
static guint
get_games_before (User *user)
{
  const char *name = shk_match_get_state (user->match)->seats[0].name;

  return name != NULL ? g_ascii_strtoull (name, NULL, 10) : 0;
}

static void
finish_a_game (User *user)
{
  ShkPosition start = position_from ("W:Wc3:Bd4");
  ShkMatchState *state = shk_match_state_new (&start);
  gboolean over = shk_get_flag (user->session, "over");

  state->seats[0].name = g_strdup_printf ("%06u-games", get_games_before (user) + over);
  shk_match_start (user->match, state);
  user_play (user, "c3:e5");
}

static guint
get_version (ShkDocument *document)
{
  const char *comment =
      shk_node_get_comment_after (shk_cursor_get_node (shk_document_get_cursor (document)));

  return comment != NULL ? g_ascii_strtoull (comment, NULL, 10) : 0;
}

static void
edit (ShkDocument *document)
{
  g_autofree char *comment = g_strdup_printf ("%u times", get_version (document) + 1);

  type_comment (document, comment, NULL);
}

static void
start_import (User *user)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (ShkProgress) progress = shk_progress_new ();

  for (guint i = 0; i < N_IMPORTED; i++)
    g_string_append_printf (text, "[Event \"%u\"] [White \"Imported\"] 1. c3-d4 b6-a5 *\n",
                            g_random_int ());

  g_autoptr (ShkGameFile) file = shk_game_file_parse (text->str, NULL, NULL);

  shk_library_import_async (user->library, file, NULL, progress, NULL, NULL);
}

/* Prints the version of each save once it is done. */
static G_NORETURN void
work_until_killed (void)
{
  User user;

  user_start (&user);

  ShkDocument *document = user_open_from_file (&user, "a.pdn", 1);

  shk_cursor_go_to (shk_document_get_cursor (document), shk_record_get_root (shk_cursor_get_record (
                                                            shk_document_get_cursor (document))));
  for (;;)
    {
      if (!shk_library_is_copying (user.library))
        start_import (&user);
      finish_a_game (&user);
      edit (document);
      g_assert_true (save (document, "a.pdn", SHK_SAVE_UNASKED, NULL));
      printf ("%u\n", get_version (document));
      fflush (stdout);
    }
}

/* Returns the last version that it had saved. */
static guint
kill_a_worker (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);

  g_autoptr (GSubprocess) worker =
      g_subprocess_launcher_spawn (launcher, NULL, program, "--work", NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (worker));
  guint saved = 0;

  for (guint n_lines = 1;; n_lines++)
    {
      g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

      if (line == NULL)
        break;

      saved = g_ascii_strtoull (line, NULL, 10);
      if (n_lines == 3)
        {
          g_usleep (g_test_rand_int_range (0, 40000));
          g_subprocess_force_exit (worker);
        }
    }

  g_subprocess_wait (worker, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (worker), ==, SIGKILL);

  return saved;
}

static guint
count_matches (User *user, const char *query)
{
  g_autoptr (GAsyncResult) result = NULL;

  shk_library_list_async (user->library, keep_result, &result);
  UNTIL (result != NULL);

  g_autoptr (ShkGameIndex) index = shk_library_list_finish (result, NULL);
  g_autoptr (GArray) found = shk_game_index_filter (index, NULL, NULL);

  shk_game_index_search (index, found, query);

  return found->len;
}

static void
test_kills_lose_nothing (User *user)
{
  guint n_checked = 0;

  write_data_file ("a.pdn", NEIGHBOUR "[White \"Edited\"] 1. a3-b4 *\n");

  for (int round = 0; round < N_KILLS; round++)
    {
      user_quit (user);

      guint saved = kill_a_worker ();
      g_autofree char *text = read_data_file ("a.pdn");

      user_start (user);
      g_assert_true (g_str_has_prefix (text, NEIGHBOUR));
      g_assert_cmpuint (get_version (user_open_from_file (user, "a.pdn", 1)), >=, saved);

      /* Every game before the one on the board is in the library, and no import is half there. */
      for (; n_checked < get_games_before (user); n_checked++)
        {
          g_autofree char *name = g_strdup_printf ("%06u-games", n_checked);

          g_assert_cmpuint (count_matches (user, name), >, 0);
        }
      g_assert_cmpuint (count_matches (user, "imported") % N_IMPORTED, ==, 0);
      g_assert_cmpstr (user->problems->str, ==, "");
    }

  g_assert_cmpuint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], "--work"))
    {
      g_assert_true (shk_settings_open (NULL));
      work_until_killed ();
    }

  user_init_tests (&argc, &argv);
  user_add_test ("/kills/lose-nothing", test_kills_lose_nothing);

  return g_test_run ();
}
