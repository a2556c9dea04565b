#include <glib/gstdio.h>

#include "store/shk-library.h"
#include "support/sql.h"
#include "support/support.h"

typedef struct
{
  char *path;
  ShkLibrary *library;
  ShkTraining answer;
  GError *error;
  guint n_answers;
} Fixture;

static void
on_answer (GObject *library, GAsyncResult *result, gpointer fixture)
{
  Fixture *f = fixture;

  g_clear_error (&f->error);

  const ShkTraining *training = shk_library_training_finish (result, &f->error);

  f->n_answers++;
  if (training != NULL)
    f->answer = *training;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->path = g_build_filename (use_empty_data_folder (), "library.sqlite", NULL);
  f->library = shk_library_new (f->path);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->library);
  g_clear_error (&f->error);
  g_free (f->path);
}

static const ShkTraining *
await (Fixture *f)
{
  shk_library_flush (f->library);
  g_assert_no_error (f->error);

  return &f->answer;
}

static const ShkTraining *
reopen (Fixture *f)
{
  g_object_unref (f->library);
  f->library = shk_library_new (f->path);
  shk_library_read_training_async (f->library, on_answer, f);

  return await (f);
}

static const ShkPuzzle *
pick (Fixture *f, const ShkPuzzle *shown)
{
  shk_library_pick_puzzle_async (f->library, shown, on_answer, f);

  return await (f)->puzzle;
}

static int
record (Fixture *f, const ShkPuzzle *puzzle, gboolean solved)
{
  shk_library_record_try_async (f->library, puzzle, solved, on_answer, f);

  return await (f)->rating_change;
}

static void
test_only_first_try_counts (Fixture *f, gconstpointer data)
{
  g_assert_false (g_file_test (f->path, G_FILE_TEST_EXISTS));

  const ShkPuzzle *puzzle = pick (f, NULL);
  int before = f->answer.rating;
  int change = record (f, puzzle, FALSE);

  g_assert_cmpint (change, <, -50);
  g_assert_cmpuint (f->answer.n_to_repeat, ==, 1);
  g_assert_cmpuint (f->answer.n_solved, ==, 0);
  g_assert_cmpint (record (f, puzzle, TRUE), ==, 0);

  g_assert_cmpint (reopen (f)->rating, ==, before + change);
  g_assert_cmpuint (f->answer.n_tried, ==, 1);
  g_assert_cmpuint (f->answer.n_solved, ==, 1);
  g_assert_cmpuint (f->answer.n_to_repeat, ==, 0);
}

/* A player who solves exactly the puzzles below 1700. */
static void
test_rating_finds_the_player (Fixture *f, gconstpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  while (g_hash_table_size (seen) < 40)
    {
      const ShkPuzzle *puzzle = pick (f, NULL);

      g_assert_cmpint (g_hash_table_add (seen, puzzle->id), !=, f->answer.is_repeat);
      if (!f->answer.is_repeat)
        g_assert_cmpint (ABS ((int) puzzle->rating - f->answer.rating), <=, 150);
      record (f, puzzle, puzzle->rating < 1700);
    }

  g_assert_cmpint (ABS (f->answer.rating - 1700), <=, 150);
  g_assert_cmpint (ABS (f->answer.rating_change), <=, 32);
}

static void
solve_new (Fixture *f, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      const ShkPuzzle *puzzle = pick (f, NULL);

      g_assert_false (f->answer.is_repeat);
      record (f, puzzle, TRUE);
    }
}

static void
test_failed_come_back (Fixture *f, gconstpointer data)
{
  const ShkPuzzle *failed = pick (f, NULL);

  for (guint round = 0; round < 2; round++)
    {
      record (f, failed, FALSE);
      solve_new (f, 3);
      g_assert_true (pick (f, failed) != failed);
      g_assert_true (pick (f, NULL) == failed);
      g_assert_true (f->answer.is_repeat);
    }

  record (f, failed, TRUE);
  solve_new (f, 5);
}

static void
test_failures_leave_room (Fixture *f, gconstpointer data)
{
  for (guint i = 0; i < 12; i++)
    record (f, pick (f, NULL), FALSE);

  g_assert_cmpuint (f->answer.n_tried, ==, 8);
}

static void
test_all_seen (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) sql = g_string_new ("INSERT INTO tries VALUES (NULL, 'dropped', 0, 1, 900)");
  const ShkPuzzle *first = pick (f, NULL);

  record (f, first, TRUE);
  for (guint i = 0; i < shk_puzzles_get_count (); i++)
    if (shk_puzzles_get (i) != first)
      g_string_append_printf (sql, ", (NULL, '%s', 1, 1, 900)", shk_puzzles_get (i)->id);
  run_sql (f->path, sql->str);

  g_assert_true (pick (f, NULL) == first);
  g_assert_true (f->answer.is_repeat);
  g_assert_cmpuint (f->answer.n_tried, ==, shk_puzzles_get_count ());
  g_assert_cmpuint (f->answer.n_to_repeat, ==, 0);
}

static void
test_daily (Fixture *f, gconstpointer data)
{
  solve_new (f, 1);
  g_assert_false (f->answer.daily_done);
  record (f, shk_puzzles_get_daily (NULL), FALSE);
  g_assert_true (f->answer.daily_done);
  g_assert_false (f->answer.daily_solved);
  record (f, shk_puzzles_get_daily (NULL), TRUE);
  g_assert_true (reopen (f)->daily_solved);

  run_sql (f->path, "UPDATE tries SET day = day - 1");
  g_assert_false (reopen (f)->daily_done);
}

static void
assert_left_alone (Fixture *f, const char *cause)
{
  g_autoptr (GBytes) before = read_bytes (f->path);

  shk_library_record_try_async (f->library, shk_puzzles_get (0), TRUE, on_answer, f);
  shk_library_flush (f->library);
  g_assert_nonnull (f->error);
  assert_contains (f->error->message, cause);

  g_autoptr (GBytes) after = read_bytes (f->path);

  g_assert_true (g_bytes_equal (before, after));
}

static void
test_damaged (Fixture *f, gconstpointer data)
{
  g_assert_true (g_file_set_contents (f->path, "Not a database, but somebody's notes.", -1, NULL));
  assert_left_alone (f, "library.sqlite is damaged");

  g_assert_cmpint (g_remove (f->path), ==, 0);
  solve_new (f, 1);
}

static void
test_newer (Fixture *f, gconstpointer data)
{
  solve_new (f, 1);
  run_sql (f->path, "PRAGMA user_version = 2");
  g_object_unref (f->library);
  f->library = shk_library_new (f->path);
  assert_left_alone (f, "newer version");
}

static void
test_library_without_tries (Fixture *f, gconstpointer data)
{
  shk_library_list_async (f->library, NULL, NULL);
  await (f);

  g_autoptr (GBytes) before = read_bytes (f->path);

  g_assert_cmpint (reopen (f)->rating, ==, 900);
  g_assert_nonnull (pick (f, NULL));

  g_autoptr (GBytes) after = read_bytes (f->path);

  g_assert_true (g_bytes_equal (before, after));
  solve_new (f, 1);
  g_assert_cmpuint (reopen (f)->n_solved, ==, 1);
}

static void
test_needs_no_listener (Fixture *f, gconstpointer data)
{
  shk_library_record_try_async (f->library, shk_puzzles_get (0), TRUE, NULL, NULL);
  shk_library_record_try_async (f->library, shk_puzzles_get (1), TRUE, NULL, NULL);
  shk_library_read_training_async (f->library, on_answer, f);

  g_assert_cmpuint (await (f)->n_solved, ==, 2);
  g_assert_cmpuint (f->n_answers, ==, 1);
}

static void
add_test (const char *path, void (*test) (Fixture *f, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/training/only-first-try-counts", test_only_first_try_counts);
  add_test ("/training/rating-finds-the-player", test_rating_finds_the_player);
  add_test ("/training/failed-come-back", test_failed_come_back);
  add_test ("/training/failures-leave-room", test_failures_leave_room);
  add_test ("/training/all-seen", test_all_seen);
  add_test ("/training/daily", test_daily);
  add_test ("/training/damaged", test_damaged);
  add_test ("/training/newer", test_newer);
  add_test ("/training/library-without-tries", test_library_without_tries);
  add_test ("/training/needs-no-listener", test_needs_no_listener);

  return g_test_run ();
}
