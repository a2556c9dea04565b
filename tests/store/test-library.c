#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "store/shk-library-games.h"
#include "store/shk-write-file.h"
#include "support/sql.h"
#include "support/support.h"

#define N_KILLS 25

static const char three_games[] = "[White \"Ёлкин\"] [Black \"x'); DROP TABLE games; --\"] [Event "
                                  "\"Café 100%\"] 1. c3-d4 {a note} b6-a5 (1... f6-g5) 1-0\n"
                                  "[White \"Broken\"] 1. c3-c4 *\n"
                                  "[White \"Second\"] [Date \"1999.01.02\"] 1. a3-b4 0-1\n";

static char *
dup_library_path (void)
{
  return g_build_filename (use_empty_data_folder (), "library.sqlite", NULL);
}

static guint
import (ShkDatabase *database, const char *text, ShkProgress *progress, GError **error)
{
  g_autoptr (ShkGameFile) file = shk_game_file_parse (text, NULL, NULL);
  guint n_added;
  gboolean succeeded = shk_library_games_import (database, file, NULL, &n_added, progress, error);

  g_assert_true (succeeded || error != NULL);

  return succeeded ? n_added : 0;
}

static guint
count_matches (ShkDatabase *database, const char *query)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ShkGameIndex) index = shk_library_games_list (database, &error);

  g_assert_no_error (error);

  g_autoptr (GArray) positions = shk_game_index_filter (index, NULL, NULL);

  shk_game_index_search (index, positions, query);

  return positions->len;
}

static void
make_library (const char *path)
{
  g_autoptr (ShkDatabase) database = shk_database_new (path);

  g_assert_cmpuint (import (database, three_games, NULL, NULL), ==, 2);
}

static void
test_import_and_search (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);

  make_library (path);
  g_assert_cmpuint (import (database, three_games, NULL, NULL), ==, 0);
  g_assert_cmpuint (count_matches (database, ""), ==, 2);
  g_assert_cmpuint (count_matches (database, "елкин CAFE"), ==, 1);
  g_assert_cmpuint (count_matches (database, "'); drop"), ==, 1);
  g_assert_cmpuint (count_matches (database, "%"), ==, 1);
  g_assert_cmpuint (count_matches (database, "1999 0-1"), ==, 1);
  g_assert_cmpuint (count_matches (database, "елкин 1999"), ==, 0);
  g_assert_cmpuint (count_matches (database, "1999.01"), ==, 1);
  g_assert_cmpuint (count_matches (database, "jan 1999"), ==, 1);
}

static void
test_only_whole_dates_are_spelt (void)
{
  static const char *const others[] = { "", "1999", "1999.01.??", "1999.02.30", "02.01.1999" };
  g_autofree char *date = shk_spell_date ("1999.01.02");

  g_assert_cmpstr (date, ==, "2 Jan 1999");
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_null (shk_spell_date (others[i]));
}

static void
test_cancelled_import_adds_nothing (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (ShkProgress) progress = shk_progress_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (G_CANCELLABLE (progress));
  import (database, three_games, progress, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (count_matches (database, ""), ==, 0);
}

static void
test_delete_restore_and_export (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree char *text = NULL;

  make_library (path);
  g_array_append_vals (ids, (gint64[]){ 2, 1 }, 2);
  g_assert_true (shk_library_games_set_deleted (database, 2, TRUE, NULL));
  g_assert_cmpuint (count_matches (database, "Ёлкин"), ==, 0);
  g_assert_true (shk_library_games_set_deleted (database, 2, FALSE, NULL));

  text = shk_library_games_export (database, ids, SHK_CAPTURE_SIGN_COLON, NULL, NULL);
  assert_contains (text, "{a note}");
  assert_contains (text, "f6-g5");
  assert_contains (text, "Second");
  g_assert_cmpuint (import (database, text, NULL, NULL), ==, 0);
}

static void
test_closing_erases_deleted_games (void)
{
  g_autofree char *path = dup_library_path ();
  ShkDatabase *database = shk_database_new (path);

  make_library (path);
  g_assert_true (shk_library_games_set_deleted (database, 2, TRUE, NULL));
  g_assert_cmpint (ask_sql (path, "SELECT count(*) FROM texts"), ==, 2);
  shk_database_free (database);
  g_assert_cmpint (ask_sql (path, "SELECT count(*) FROM texts"), ==, 1);
}

static void
test_closing_a_busy_library_leaves_the_erasing_for_later (void)
{
  g_autofree char *path = dup_library_path ();
  ShkDatabase *database = shk_database_new (path);
  g_autoptr (ShkDatabase) next = shk_database_new (path);
  sqlite3 *reader;

  make_library (path);
  run_sql (path, "INSERT INTO collections VALUES (1, 'a'), (2, 'b');"
                 "INSERT INTO members VALUES (1, 1), (1, 2), (2, 2)");
  g_assert_true (shk_library_games_set_deleted (database, 2, TRUE, NULL));
  sqlite3_open (path, &reader);
  g_assert_true (shk_sqlite_execute (reader, "BEGIN; SELECT * FROM games", NULL));
  shk_database_free (database);
  sqlite3_close (reader);
  g_assert_cmpint (ask_sql (path, "SELECT count(*) FROM texts"), ==, 2);
  g_assert_cmpuint (count_matches (next, ""), ==, 1);

  g_assert_true (shk_database_begin (next, NULL) && shk_database_end (next, TRUE, NULL));
  g_assert_cmpint (ask_sql (path, "SELECT count(*) FROM texts"), ==, 1);
  g_assert_cmpint (ask_sql (path, "SELECT count(*) FROM members"), ==, 1);
}

static void
assert_refused_untouched (const char *path, const char *cause)
{
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GError) error = NULL;

  import (database, "1. g3-h4 *", NULL, &error);
  g_assert_nonnull (error);
  assert_contains (error->message, cause);
  assert_contains (error->message, path);

  g_autoptr (GBytes) after = read_bytes (path);

  g_assert_true (g_bytes_equal (before, after));
}

static void
overwrite (const char *path, gsize offset, guint8 byte, gsize length)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  memset (data + offset, byte, length);
  g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
}

static void
test_unusable_files_are_left_alone (void)
{
  g_autofree char *path = dup_library_path ();

  g_assert_true (
      g_file_set_contents (path, "This is a letter to a friend, and not a database.", -1, NULL));
  assert_refused_untouched (path, "damaged");

  g_unlink (path);
  run_sql (path, "CREATE TABLE recipes (name)");
  assert_refused_untouched (path, "damaged");

  g_unlink (path);
  make_library (path);
  run_sql (path, "PRAGMA user_version = 1000");
  assert_refused_untouched (path, "newer version");

  /* A page of a table that this write would never touch. */
  g_unlink (path);
  make_library (path);
  overwrite (path, (gsize) 8 * 4096, 0xFF, 4096);
  assert_refused_untouched (path, "damaged");

  /* The header's own mark for a read-only file, since permissions do not stop root. */
  g_unlink (path);
  make_library (path);
  overwrite (path, 18, 3, 1);
  assert_refused_untouched (path, "read-only");

  g_autoptr (ShkDatabase) database = shk_database_new (path);

  g_assert_cmpuint (count_matches (database, ""), ==, 2);
}

static char *
dup_long_game (void)
{
  g_autofree char *comment = g_strnfill (200000, 'x');

  return g_strdup_printf ("1. c3-d4 {%s} *", comment);
}

static void
test_full_disk (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autofree char *game = dup_long_game ();
  g_autoptr (GError) error = NULL;

  make_library (path);
  g_assert_true (shk_database_run (database, "PRAGMA max_page_count = 20", NULL, NULL, NULL));
  import (database, game, NULL, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_assert_cmpuint (count_matches (database, ""), ==, 2);

  g_assert_true (shk_database_run (database, "PRAGMA max_page_count = 1000", NULL, NULL, NULL));
  g_assert_cmpuint (import (database, game, NULL, NULL), ==, 1);
}

static void
test_failed_write_keeps_the_old_file (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *game = dup_long_game ();
  g_autofree char *kept = NULL;
  struct rlimit usual;

  g_assert_true (shk_write_file (file, "old", 3, NULL));
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max });

  gboolean written = shk_write_file (file, game, strlen (game), NULL);

  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_false (written);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "old");
}

/* Saves games without end, and prints a dot for each once it is saved. */
static int
write_until_killed (const char *path)
{
  g_autoptr (ShkDatabase) database = shk_database_new (path);

  for (;;)
    {
      g_autofree char *uid = g_uuid_string_random ();
      g_autofree char *padding = g_strnfill (20000, 'x');
      g_autofree char *game = g_strdup_printf ("[Event \"%s\"] 1. c3-d4 {%s} *", uid, padding);

      if (import (database, game, NULL, NULL) != 1 || write (STDOUT_FILENO, ".", 1) != 1)
        return 1;
    }
}

/* Kills a writer in the middle of a write, and returns how many games it had confirmed. */
static guint
kill_a_writer (const char *path, guint round)
{
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autoptr (GSubprocess) writer =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--write", path, NULL);
  GInputStream *confirmations = g_subprocess_get_stdout_pipe (writer);
  char dots[4096];
  gsize n_more = 0;

  g_assert_cmpint (g_input_stream_read (confirmations, dots, 1, NULL, NULL), ==, 1);
  while (!g_file_test (journal, G_FILE_TEST_EXISTS))
    g_assert_nonnull (g_subprocess_get_identifier (writer));
  g_usleep ((gulong) round * 20);
  g_subprocess_force_exit (writer);
  g_assert_true (g_input_stream_read_all (confirmations, dots, sizeof dots, &n_more, NULL, NULL));
  g_subprocess_wait (writer, NULL, NULL);

  return 1 + n_more;
}

static void
test_kills_in_mid_write_lose_nothing (void)
{
  g_autofree char *path = dup_library_path ();
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  guint n_games = 0;
  guint n_torn = 0;

  for (guint round = 0; round < N_KILLS || n_torn == 0; round++)
    {
      guint n_confirmed = kill_a_writer (path, round % N_KILLS);
      g_autoptr (ShkDatabase) database = shk_database_new (path);
      gint64 n_texts = 0;

      n_torn += g_file_test (journal, G_FILE_TEST_EXISTS);
      g_assert_cmpuint (count_matches (database, ""), >=, n_games + n_confirmed);
      n_games = count_matches (database, "");

      g_assert_true (shk_database_begin (database, NULL)
                     && shk_database_end (database, TRUE, NULL));
      g_assert_true (shk_database_run (
          database, "SELECT count(*) FROM texts WHERE length (pdn) > 20000", NULL, &n_texts, NULL));
      g_assert_cmpint (n_texts, ==, n_games);
    }

  g_test_message ("%u kills left a write half done; all %u saved games were whole", n_torn,
                  n_games);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--write"))
    return write_until_killed (argv[2]);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/import-and-search", test_import_and_search);
  g_test_add_func ("/library/cancelled-import-adds-nothing", test_cancelled_import_adds_nothing);
  g_test_add_func ("/library/closing-erases-deleted-games", test_closing_erases_deleted_games);
  g_test_add_func ("/library/closing-a-busy-library-leaves-the-erasing-for-later",
                   test_closing_a_busy_library_leaves_the_erasing_for_later);
  g_test_add_func ("/library/delete-restore-and-export", test_delete_restore_and_export);
  g_test_add_func ("/library/unusable-files-are-left-alone", test_unusable_files_are_left_alone);
  g_test_add_func ("/library/full-disk", test_full_disk);
  g_test_add_func ("/library/failed-write-keeps-the-old-file",
                   test_failed_write_keeps_the_old_file);
  g_test_add_func ("/library/kills-in-mid-write-lose-nothing",
                   test_kills_in_mid_write_lose_nothing);
  g_test_add_func ("/library/only-whole-dates-are-spelt", test_only_whole_dates_are_spelt);
  return g_test_run ();
}
