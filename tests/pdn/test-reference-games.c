#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-reader.h"
#include "support/records.h"

/* @name is within the folder that holds @table. */
static GPtrArray *
load_beside (const char *table, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (table);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = shk_pdn_load_file (file, NULL, &error);

  g_assert_no_error (error);

  return records_from (text);
}

/* A row has the file, the game's number, its plies and its final position. */
static void
check_row (const char *table, const char *row)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", -1);
  g_autoptr (GPtrArray) records = load_beside (table, fields[0]);
  guint64 number = g_ascii_strtoull (fields[1], NULL, 10);

  g_assert_cmpuint (number, <=, records->len);

  const ShkRecord *record = records->pdata[number - 1];
  const ShkNode *end = shk_record_get_end (record);
  gboolean is_empty = g_str_equal (fields[2], "-");
  ShkPosition expected = is_empty ? shk_position_initial (SHK_RUSSIAN) : position_from (fields[3]);

  g_assert_no_error (shk_record_get_error (record));
  g_assert_cmpuint (shk_node_get_ply (end), ==, g_ascii_strtoull (fields[2], NULL, 10));
  g_assert_true (shk_position_equal (shk_node_get_position (end), &expected));
  assert_survives_writing (record);
}

static void
check_table (const char *name, guint least_rows, void (*check) (const char *table, const char *row))
{
  g_autofree char *table = find_reference_file (name);
  g_autofree char *contents = NULL;

  if (table == NULL)
    return;

  g_assert_true (g_file_get_contents (table, &contents, NULL, NULL));

  g_auto (GStrv) rows = g_strsplit (g_strchomp (contents), "\n", -1);

  g_assert_cmpuint (g_strv_length (rows), >, least_rows);
  for (guint i = 1; rows[i] != NULL; i++)
    check (table, rows[i]);
}

static void
test_expected_results (void)
{
  check_table ("pdn/expected.tsv", 80, check_row);
}

/* A row has the file, its number of games, and the plies and final position of each. */
static void
check_pasted_row (const char *table, const char *row)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", -1);
  g_auto (GStrv) plies = g_strsplit (fields[2], " ", -1);
  g_auto (GStrv) fens = g_strsplit (fields[3], " ", -1);

  /* The row for joined encodings allows the refusal that the decoder's tests ask for. */
  if (fens[0] == NULL)
    return;

  g_autoptr (GPtrArray) records = load_beside (table, fields[0]);

  g_assert_cmpuint (records->len, ==, g_ascii_strtoull (fields[1], NULL, 10));
  for (guint i = 0; i < records->len; i++)
    {
      const ShkNode *end = shk_record_get_end (records->pdata[i]);
      ShkPosition expected = position_from (fens[i]);

      g_assert_no_error (shk_record_get_error (records->pdata[i]));
      g_assert_cmpuint (shk_node_get_ply (end), ==, g_ascii_strtoull (plies[i], NULL, 10));
      g_assert_true (shk_position_equal (shk_node_get_position (end), &expected));
    }
}

static void
test_pasted_games (void)
{
  check_table ("pdn/as-pasted/expected.tsv", 17, check_pasted_row);
}

static void
assert_is_another_kind (const char *table, const char *name, guint n_games)
{
  g_autoptr (GPtrArray) records = load_beside (table, name);
  guint n_failed = 0;

  for (guint i = 0; i < records->len; i++)
    n_failed += shk_record_get_error (records->pdata[i]) != NULL;

  g_assert_cmpuint (records->len, ==, n_games);
  g_assert_nonnull (shk_pdn_get_failure_hint (records->len, n_failed));
}

static void
test_other_games (void)
{
  g_autofree char *table = find_reference_file ("pdn/expected.tsv");

  if (table == NULL)
    return;

  assert_is_another_kind (table, "other-games/czech.pdn", 40);
  assert_is_another_kind (table, "other-games/international.pdn", 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reference-games/expected-results", test_expected_results);
  g_test_add_func ("/reference-games/pasted-games", test_pasted_games);
  g_test_add_func ("/reference-games/other-games", test_other_games);
  return g_test_run ();
}
