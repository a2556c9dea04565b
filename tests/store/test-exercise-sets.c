#include "store/shk-collection.h"
#include "store/shk-exercise-sets.h"
#include "store/shk-solvings.h"
#include "support/records.h"

#define FIRST "[Exercise \"win\"] [FEN \"W:Wc3:Bd4\"] 1. c3:e5 *\n"
#define SECOND "[Exercise \"win\"] [FEN \"W:Wa3:Bb4\"] 1. a3:c5 *\n"

static guint
add (GFile *folder, const char *pdn, guint most)
{
  g_autoptr (GPtrArray) exercises = records_from (pdn);

  g_assert_true (shk_exercise_sets_add (folder, "Урок", exercises, most, NULL, NULL));

  return exercises->len;
}

static void
test_adding_and_removing (void)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (use_empty_data_folder (), "sets", NULL);
  g_autoptr (GFile) file = shk_exercise_sets_get_file (folder, "Урок");
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (ShkGamePlace));
  guint n_left_out;

  g_assert_cmpuint (add (folder, FIRST SECOND, 1), ==, 1);
  g_assert_cmpuint (add (folder, FIRST SECOND SECOND, 5), ==, 1);
  g_ptr_array_unref (shk_exercises_load (file, places, &n_left_out, NULL));
  g_assert_cmpuint (places->len, ==, 2);
  g_assert_true (shk_collection_remove (file, &g_array_index (places, ShkGamePlace, 0), NULL));
  g_assert_false (shk_collection_remove (file, &g_array_index (places, ShkGamePlace, 0), NULL));

  g_autoptr (GPtrArray) left = shk_exercises_load (file, NULL, &n_left_out, NULL);

  g_assert_cmpuint (left->len, ==, 1);
  assert_moves (left->pdata[0], "1. a3:c5");

  g_assert_true (shk_collection_remove (file, &g_array_index (places, ShkGamePlace, 1), NULL));
  g_assert_cmpuint (add (folder, FIRST SECOND, 5), ==, 2);
}

static void
assert_adopts_as (GFile *folder, const char *pdn, const char *expected)
{
  g_autoptr (GPtrArray) exercises = records_from (pdn);
  g_autofree char *name = shk_exercise_sets_adopt (folder, "Homework", exercises, NULL);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_a_file_opened_twice_is_one_set (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (use_empty_data_folder ());
  const char *expected[] = { "Homework", "Homework 2", NULL };
  g_autofree char *clean = shk_exercise_sets_clean_name ("\t../a/b\n");

  assert_adopts_as (folder, FIRST, "Homework");
  assert_adopts_as (folder, SECOND, "Homework 2");
  assert_adopts_as (folder, FIRST, "Homework");

  g_auto (GStrv) names = shk_exercise_sets_list (folder);

  g_assert_cmpstrv (names, expected);
  g_assert_cmpstr (clean, ==, "-a-b");
}

static void
test_results_as_csv (void)
{
  g_autofree char *path = g_build_filename (use_empty_data_folder (), "library.sqlite", NULL);
  g_autoptr (ShkDatabase) database = shk_database_new (path);
  g_autoptr (GPtrArray) exercises = records_from (FIRST SECOND);
  const char *names[] = { "=SUM(1)", "007", "Маша \"М\", 2Б", "Gone" };
  const ShkPosition *first = shk_record_get_start (exercises->pdata[0]);
  const ShkPosition *second = shk_record_get_start (exercises->pdata[1]);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (shk_solvings_add_solver (database, names[i], NULL));
  shk_solvings_enter (database, "Old", names[2], first, TRUE, NULL);
  shk_solvings_enter (database, "Old", names[2], first, FALSE, NULL);
  shk_solvings_enter (database, "Old", names[2], second, FALSE, NULL);
  shk_solvings_enter (database, "Old", names[2], second, TRUE, NULL);
  shk_solvings_enter (database, "Old", names[1], second, FALSE, NULL);
  shk_solvings_enter (database, "Another", names[0], first, TRUE, NULL);
  shk_solvings_remove_solver (database, "Gone", NULL);
  shk_solvings_rename_set (database, "Old", "New", NULL);

  g_autoptr (ShkSolvings) solvings = shk_solvings_read (database, "New", NULL);
  g_autofree char *csv = shk_solvings_format_csv (solvings, exercises);

  assert_contains (csv, "\r\n\"'=SUM(1)\",0,0,0,2,\"Not tried\",\"Not tried\"\r\n");
  assert_contains (csv, "\r\n\"'007\",0,0,1,1,\"Not tried\",\"Not solved\"\r\n");
  assert_contains (
      csv, "\"Маша \"\"М\"\", 2Б\",1,1,0,0,\"Solved at the first try\",\"Solved after a miss");
  g_assert_null (strstr (csv, "Gone"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exercise-sets/adding-and-removing", test_adding_and_removing);
  g_test_add_func ("/exercise-sets/a-file-opened-twice-is-one-set",
                   test_a_file_opened_twice_is_one_set);
  g_test_add_func ("/exercise-sets/results-as-csv", test_results_as_csv);
  return g_test_run ();
}
