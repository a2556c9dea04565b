#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rules/shk-notation.h"
#include "store/shk-game-list.h"
#include "store/shk-player-results.h"
#include "support/records.h"
#include "support/sql.h"

#define N_COPIES 5000

static const char club[] = "[White \"Ёлкин\"] [Black \"Петров\"] [Event \"Cup\"] [Date "
                           "\"1990.05.01\"] 1. cd4 ba5 2. dc5 {Ставит КОЛ} 1-0\n"
                           "[White \"Петров\"] [Black \"Ёлкин\"] [Event \"Cup 2\"] [Date "
                           "\"03.02.1995\"] 1. cd4 fg5 (1... ba5 {\"Тихий\" ход}) 0-1\n"
                           "[White \"Ёлкина\"] [Black \"Петров\"] 1. gh4 ba5 1-1\n";

static char *
dup_library_path (void)
{
  return g_build_filename (use_empty_data_folder (), "library.sqlite", NULL);
}

static guint
import (ShkDatabase *database, const char *text, const char *collection)
{
  g_autoptr (ShkGameFile) file = shk_game_file_parse (text, NULL, NULL);
  g_autoptr (GError) error = NULL;
  guint n_added;

  shk_library_games_import (database, file, collection, &n_added, NULL, &error);
  g_assert_no_error (error);

  return n_added;
}

/* Takes @exploration over. */
static char *
describe (ShkExploration *exploration)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < exploration->moves->len; i++)
    {
      const ShkExploredMove *move = &g_array_index (exploration->moves, ShkExploredMove, i);
      g_autofree char *name = shk_notation_format (&move->route);

      g_string_append_printf (text, "%s %u+%u=%u-%u, ", name, move->tally.n_games,
                              move->tally.by_result[SHK_RESULT_WHITE_WINS],
                              move->tally.by_result[SHK_RESULT_DRAW],
                              move->tally.by_result[SHK_RESULT_BLACK_WINS]);
    }
  g_string_append_printf (text, "%u games", exploration->games->len);
  shk_exploration_free (exploration);

  return g_string_free (text, FALSE);
}

static char *
explore_start (ShkDatabase *database)
{
  ShkPosition start = shk_position_initial (SHK_RUSSIAN);

  return describe (shk_library_index_explore (database, &start, NULL, NULL, NULL));
}

static void
assert_start (ShkDatabase *database, const char *expected)
{
  g_autofree char *found = explore_start (database);

  g_assert_cmpstr (found, ==, expected);
}

static GAsyncResult *
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *result;
}

static void
assert_filters_to (ShkGameList *list, ShkGameFilter filter, const char *expected)
{
  ShkPosition start = shk_position_initial (SHK_RUSSIAN);
  g_autoptr (GAsyncResult) result = NULL;
  guint n_signals = 0;
  gulong handler = g_signal_connect_swapped (list, "filtered", G_CALLBACK (count_call), &n_signals);

  shk_game_list_set_filter (list, &filter);
  while (n_signals == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (list, handler);
  shk_game_list_explore_async (list, &start, NULL, keep_result, &result);

  ShkExploration *exploration = shk_game_source_explore_finish (wait_for (&result), NULL);

  g_assert_cmpuint (exploration->games->len, ==, g_list_model_get_n_items (G_LIST_MODEL (list)));

  g_autofree char *found = describe (exploration);

  g_assert_cmpstr (found, ==, expected);
}

static void
check_filters (ShkGameList *list)
{
  const char *first = "c3-d4 1+1=0-0, 1 games";
  const char *second = "c3-d4 1+0=0-1, 1 games";
  const char *both = "c3-d4 2+1=0-1, 2 games";
  const char *third = "g3-h4 1+0=1-0, 1 games";

  assert_filters_to (list, (ShkGameFilter){ 0 }, "c3-d4 2+1=0-1, g3-h4 1+0=1-0, 3 games");
  assert_filters_to (list, (ShkGameFilter){ "елкин" }, both);
  assert_filters_to (list, (ShkGameFilter){ "Ёлк" }, "0 games");
  assert_filters_to (list, (ShkGameFilter){ "Ёлкин", .color = SHK_COLOR_BLACK }, second);
  assert_filters_to (list, (ShkGameFilter){ "Петров", .outcome = SHK_OUTCOME_PLAYER_LOSES }, both);
  assert_filters_to (list, (ShkGameFilter){ "Петров", .outcome = SHK_OUTCOME_PLAYER_WINS },
                     "0 games");
  assert_filters_to (list, (ShkGameFilter){ .outcome = SHK_OUTCOME_DRAW }, third);
  assert_filters_to (list, (ShkGameFilter){ .first_year = 1991 }, second);
  assert_filters_to (list, (ShkGameFilter){ .last_year = 1994 }, first);
  assert_filters_to (list, (ShkGameFilter){ .event = "cup" }, first);
  assert_filters_to (list, (ShkGameFilter){ .opening = "Kol" }, first);
  assert_filters_to (list, (ShkGameFilter){ .opening = "" }, second);
  assert_filters_to (list, (ShkGameFilter){ .comment_words = "кол став" }, first);
  assert_filters_to (list, (ShkGameFilter){ .comment_words = "\"тихий\" (ход*" }, second);
  assert_filters_to (list, (ShkGameFilter){ .comment_words = "ол OR ход" }, "0 games");
  assert_filters_to (list, (ShkGameFilter){ .comment_words = "?" }, both);
}

static void
test_filters_in_a_file (void)
{
  g_autoptr (ShkGameFile) file = shk_game_file_parse (club, NULL, NULL);
  g_autoptr (ShkGameList) list = shk_game_list_new ();
  g_auto (ShkPlayerResults) results =
      shk_player_results_count (shk_game_file_get_index (file), "Петров", SHK_RUSSIAN, SHK_BLACK);
  g_auto (ShkPlayerResults) none =
      shk_player_results_count (shk_game_file_get_index (file), "Петров", SHK_GIVEAWAY, SHK_BLACK);

  shk_game_list_set_source (list, file, NULL);
  shk_game_list_show (list, shk_game_file_get_index (file), "");
  check_filters (list);

  g_assert_cmpuint (none.tally.n_games, ==, 0);
  g_assert_cmpuint (results.tally.n_games, ==, 2);
  g_assert_cmpuint (results.tally.by_result[SHK_RESULT_DRAW], ==, 1);
  g_assert_cmpstr (g_array_index (results.openings, ShkOpeningTally, 0).opening, ==, "Kol");
}

static void
test_filters_in_the_library (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (ShkLibrary) library = shk_library_new (path);
  g_autoptr (ShkGameList) list = shk_game_list_new ();

  import (database, club, NULL);
  g_assert_cmpuint (import (database, strchr (club, '\n'), "Later"), ==, 0);

  g_autoptr (ShkGameIndex) index = shk_library_games_list (database, NULL);

  shk_game_list_set_source (list, library, NULL);
  shk_game_list_show (list, index, "");
  check_filters (list);
  assert_filters_to (list, (ShkGameFilter){ .collection = "Later" },
                     "c3-d4 1+0=0-1, g3-h4 1+0=1-0, 2 games");
  assert_filters_to (list, (ShkGameFilter){ .collection = "Later", .comment_words = "кол" },
                     "0 games");
  shk_library_flush (library);
}

static void
change (ShkDatabase *database, ShkCollectionChange what, const char *expected)
{
  g_assert_true (shk_database_begin (database, NULL));
  g_assert_true (
      shk_database_end (database, shk_library_collections_change (database, &what, NULL), NULL));

  g_autoptr (ShkGameIndex) index = shk_library_games_list (database, NULL);
  g_autoptr (GArray) names =
      shk_game_index_list_names (index, SHK_NAMES_COLLECTIONS, "", G_MAXUINT);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++)
    g_string_append_printf (found, "%s %u;", g_array_index (names, ShkNameCount, i).name,
                            g_array_index (names, ShkNameCount, i).n_games);
  g_assert_cmpstr (found->str, ==, expected);
  g_assert_cmpuint (shk_game_index_get_length (index), ==, 3);
}

static void
test_collections (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (GArray) ids =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (gint64)), (gint64[]){ 2 }, 1);

  import (database, club, "Club");
  change (database, (ShkCollectionChange){ SHK_COLLECTION_ADD_GAMES, "O'Hara", .ids = ids },
          "Club 3;O'Hara 1;");
  change (database, (ShkCollectionChange){ SHK_COLLECTION_REMOVE_GAMES, "Club", .ids = ids },
          "Club 2;O'Hara 1;");
  change (database, (ShkCollectionChange){ SHK_COLLECTION_RENAME, "Club", "Old" },
          "Old 2;O'Hara 1;");
  change (database, (ShkCollectionChange){ SHK_COLLECTION_DELETE, "O'Hara" }, "Old 2;");
}

static void
test_a_copy_with_other_notes_is_kept (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);

  g_assert_cmpuint (
      import (database,
              "1. cd4 * 1. c3-d4 * 1. cd4 {a} * 1. cd4! * 1. cd4 (1. cb4) * 1. cd4 {[%csl Gd4]} *",
              NULL),
      ==, 5);
}

static void
test_the_index_follows_edits (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (ShkRecord) edited = record_from ("1. ab4 {new} 0-1");
  ShkLibraryRow row;

  import (database, "1. cd4 {old} 1-0 1. gh4 1-1", NULL);
  shk_record_free (shk_library_games_read (database, 2, &row, NULL));
  g_assert_true (shk_database_begin (database, NULL));
  g_assert_true (
      shk_database_end (database, shk_library_games_put (database, &row, edited, NULL), NULL));
  assert_start (database, "a3-b4 1+0=0-1, g3-h4 1+0=1-0, 2 games");

  g_autoptr (ShkKeySet) with_old = shk_library_index_find_words (database, "old", NULL);
  g_autoptr (ShkKeySet) with_new = shk_library_index_find_words (database, "new", NULL);

  g_assert_false (shk_key_set_has (with_old, 2));
  g_assert_true (shk_key_set_has (with_new, 2));

  shk_library_games_set_deleted (database, 1, TRUE, NULL);
  assert_start (database, "a3-b4 1+0=0-1, 1 games");

  shk_library_games_set_deleted (database, 1, FALSE, NULL);
  assert_start (database, "a3-b4 1+0=0-1, g3-h4 1+0=1-0, 2 games");
  shk_library_games_set_deleted (database, 1, TRUE, NULL);

  /* Its first write erases the deleted game. */
  g_autoptr (ShkDatabase) later = shk_database_new (path);

  shk_library_games_set_deleted (later, 2, FALSE, NULL);
  assert_start (later, "a3-b4 1+0=0-1, 1 games");
}

/* Repetitions, and captures with the same ends, are what an index could get wrong. */
static void
test_the_index_agrees_with_the_games (void)
{
  g_autofree char *path = dup_library_path ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  const char *text = "[FEN \"W:WKc1:BKb8\"] cd2 ba7 dc1 ab8 cd2 ba7 dc1 ab8 cb2 1-1\n"
                     "[FEN \"W:Wc1:Bb2,b4,d2,d4,d6,h8\"] c1:a3:c5:e7 1-0\n"
                     "[FEN \"W:Wc1:Bb2,b4,d2,d4,d6,h8\"] c1:e3:c5:e7 0-1\n";
  const char *cases[][2] = {
    { "W:WKc1:BKb8", "c1-b2 1+0=1-0, c1-d2 1+0=1-0, 1 games" },
    { "B:WKb2:BKb8", "1 games" },
    { "W:Wc1:Bb2,b4,d2,d4,d6,h8", "c1:a3:c5:e7 1+1=0-0, c1:e3:c5:e7 1+0=0-1, 2 games" },
  };
  g_autoptr (ShkGameFile) file = shk_game_file_parse (text, NULL, NULL);

  import (database, text, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ShkPosition position = position_from (cases[i][0]);
      g_autofree char *in_library =
          describe (shk_library_index_explore (database, &position, NULL, NULL, NULL));
      g_autofree char *in_file = describe (shk_game_file_explore (file, &position, NULL));

      g_assert_cmpstr (in_library, ==, cases[i][1]);
      g_assert_cmpstr (in_file, ==, cases[i][1]);
    }
}

/* The release's own file, with its games many times over. */
static char *
copy_released_library (void)
{
  g_autofree char *source =
      g_build_filename (g_getenv ("SHASHKI_RELEASED_FILES"), "library.sqlite", NULL);
  g_autoptr (GBytes) bytes = read_bytes (source);
  char *path = dup_library_path ();

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  run_sql (
      path,
      "WITH RECURSIVE n (i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < " G_STRINGIFY (
          N_COPIES) ") "
                    "INSERT INTO games SELECT i, i, white, black, event, date, result, plies, 0 "
                    "FROM n, games WHERE id = 1 + i % 2;"
                    "INSERT INTO texts SELECT games.id, digest, pdn FROM games, texts WHERE "
                    "games.id > 2 AND texts.id = 1 + games.id % 2");

  return path;
}

static gint64
ask (ShkDatabase *database, const char *sql)
{
  gint64 value = -1;

  g_assert_true (shk_database_run (database, sql, NULL, &value, NULL));

  return value;
}

/* It dies with one piece done and the next half written. */
static void
catch_up_and_die (const char *path)
{
  ShkDatabase *database = shk_database_new (path);
  gboolean is_behind;

  shk_library_games_catch_up (database, &is_behind, NULL);
  shk_database_run (database, "PRAGMA cache_size = 1", NULL, NULL, NULL);
  shk_database_begin (database, NULL);
  shk_library_index_catch_up (database, NULL);
  raise (SIGKILL);
}

static void
test_a_released_library_catches_up_through_a_kill (void)
{
  g_autofree char *path = copy_released_library ();
  g_autoptr (ShkDatabase) unchanged = shk_database_new_to_read (path);
  g_autofree char *expected = explore_start (unchanged);
  pid_t child = fork ();
  int status;

  if (child == 0)
    catch_up_and_die (path);
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status));

  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (ShkLibrary) library = shk_library_new (path);
  g_autoptr (GAsyncResult) result = NULL;
  guint n_changes = 0;

  assert_contains (expected, G_STRINGIFY (N_COPIES) " games");
  g_assert_cmpint (ask (database, "SELECT count(fingerprint) FROM games"), ==, 2000);
  assert_start (database, expected);

  g_signal_connect_swapped (library, "changed", G_CALLBACK (count_call), &n_changes);
  shk_library_list_async (library, keep_result, &result);
  g_object_unref (shk_library_list_finish (wait_for (&result), NULL));
  g_assert_true (shk_library_is_behind (library));
  while (n_changes == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (ask (database, "SELECT count(fingerprint) FROM games"), ==, N_COPIES);
  assert_start (database, expected);
}

static void
test_released_games_are_not_imported_again (void)
{
  g_autofree char *path = copy_released_library ();
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (ShkStatement) row =
      shk_database_query (database, "SELECT pdn FROM texts WHERE id = 1", NULL, NULL);

  g_assert_true (shk_database_next_row (database, row, NULL));

  g_autofree char *as_released = g_strdup (shk_statement_get_text (row, 0));

  sqlite3_reset (row);
  g_assert_false (g_str_has_prefix (as_released, "[GameType"));
  g_assert_cmpuint (import (database, as_released, NULL), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* First, since it forks, and no thread may have been started. */
  g_test_add_func ("/preparation/a-released-library-catches-up-through-a-kill",
                   test_a_released_library_catches_up_through_a_kill);
  g_test_add_func ("/preparation/released-games-are-not-imported-again",
                   test_released_games_are_not_imported_again);
  g_test_add_func ("/preparation/filters-in-a-file", test_filters_in_a_file);
  g_test_add_func ("/preparation/filters-in-the-library", test_filters_in_the_library);
  g_test_add_func ("/preparation/collections", test_collections);
  g_test_add_func ("/preparation/a-copy-with-other-notes-is-kept",
                   test_a_copy_with_other_notes_is_kept);
  g_test_add_func ("/preparation/the-index-follows-edits", test_the_index_follows_edits);
  g_test_add_func ("/preparation/the-index-agrees-with-the-games",
                   test_the_index_agrees_with_the_games);
  return g_test_run ();
}
