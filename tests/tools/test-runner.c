#include "engine/tablebase/shk-tablebase.h"
#include "support/records.h"

/* "$ENGINE", "$MOCK" and "$PDN" in @arguments stand for the real engine, the mock and a file. */
static CliRun *
run_match (const char *arguments)
{
  g_autofree char *script =
      g_strconcat ("ENGINE=\"'$SHASHKI_CLI' hub\"; MOCK=\"'$SHASHKI_MOCK_ENGINE'\"; "
                   "PDN=$XDG_DATA_HOME/match.pdn; exec \"$SHASHKI_MATCH\" ",
                   arguments, NULL);

  return run_program (NULL, NULL, (const char *[]){ "sh", "-c", script, NULL });
}

/* Returns what the match printed. */
static char *
play (const char *arguments)
{
  g_autoptr (CliRun) run = run_match (arguments);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);

  return g_steal_pointer (&run->out);
}

static char *
dup_pdn_path (void)
{
  return g_build_filename (g_getenv ("XDG_DATA_HOME"), "match.pdn", NULL);
}

static char *
dup_pdn (void)
{
  g_autofree char *path = dup_pdn_path ();
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static int
compare_rounds (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (shk_record_get_tag (*(ShkRecord **) a, "Round"),
                    shk_record_get_tag (*(ShkRecord **) b, "Round"));
}

static GPtrArray *
read_records (void)
{
  g_autofree char *text = dup_pdn ();
  GPtrArray *records = records_from (text);

  for (guint i = 0; i < records->len; i++)
    g_assert_null (shk_record_get_error (g_ptr_array_index (records, i)));
  g_ptr_array_sort (records, compare_rounds);

  return records;
}

static void
test_plays_pairs (void)
{
  use_empty_data_folder ();

  g_autofree char *out =
      play ("\"$ENGINE\" \"$ENGINE\" --name1 Strong --name2 Weak --param1 level=5 --limit1 depth=4 "
            "--param2 level=1 --param2 numbering=a1 --games 4 --concurrency 2 --pdn \"$PDN\"");
  g_autoptr (GPtrArray) records = read_records ();
  ShkPosition after_opening[4];
  guint n_scores[3] = { 0 };

  g_assert_cmpuint (records->len, ==, 4);
  for (guint i = 0; i < 4; i++)
    {
      const ShkRecord *record = g_ptr_array_index (records, i);
      g_autoptr (ShkGame) game = shk_record_to_game (record, NULL);
      ShkResult result = shk_record_get_result (record);

      g_assert_cmpstr (shk_record_get_tag (record, "White"), ==, i % 2 == 0 ? "Strong" : "Weak");
      g_assert_cmpint (result, !=, SHK_RESULT_NONE);
      g_assert_cmpint (result, ==, shk_game_get_outcome (game).result);
      n_scores[shk_result_get_half_points (result, i % 2 == 0 ? SHK_WHITE : SHK_BLACK)]++;
      after_opening[i] = *shk_game_get_position_before (game, 4);
    }

  g_autofree char *score = g_strdup_printf ("Strong against Weak, 4 games: +%u =%u -%u, Elo ",
                                            n_scores[2], n_scores[1], n_scores[0]);

  assert_contains (out, score);
  assert_contains (out, "Weak: 0 forfeits");
  g_assert_true (shk_position_equal (&after_opening[0], &after_opening[1]));
  g_assert_true (shk_position_equal (&after_opening[2], &after_opening[3]));
  g_assert_false (shk_position_equal (&after_opening[0], &after_opening[2]));
}

static void
assert_forfeits (const char *arguments, const char *fault)
{
  g_autofree char *all = g_strconcat ("--games 2 --param1 level=1 \"$ENGINE\" ", arguments, NULL);
  g_autofree char *report = g_strconcat ("Game 2: Second forfeits: ", fault, NULL);
  g_autofree char *out = play (all);

  assert_contains (out, report);
  assert_contains (out, "First against Second, 2 games: +2 =0 -0");
  assert_contains (out, "First: 0 forfeits");
  assert_contains (out, "Second: 2 forfeits");
}

static void
test_faults_lose (void)
{
  assert_forfeits ("\"$MOCK illegal\"", "the move 1-32 is illegal");
  assert_forfeits ("\"$MOCK dies\"", "it has exited");
  assert_forfeits ("\"$MOCK complains\"", "it reported an error: no idea");
  assert_forfeits ("\"$MOCK hangs\" --limit2 clock=10 --limit2 increment=5",
                   "it did not answer in time");
}

/* Both hang, since a busy machine could make a sound engine look as if it did. */
static void
test_patience (void)
{
  g_autofree char *out = play ("\"$MOCK hangs\" \"$MOCK hangs\" --games 2 --patience 10");

  assert_contains (out, "First forfeits: it did not answer in time");
  assert_contains (out, "2 games: +1 =0 -1");
  assert_contains (out, "Pairs with 0 to 2 points: 0 0 1 0 0");
}

#define EASY_MATCH "\"$ENGINE\" \"$MOCK illegal\" --param1 level=1 --pdn \"$PDN\" "

static void
test_resumes (void)
{
  use_empty_data_folder ();
  g_free (play (EASY_MATCH "--games 2"));

  g_autofree char *first_games = dup_pdn ();
  g_autofree char *out = play (EASY_MATCH "--games 6");
  g_autofree char *all_games = dup_pdn ();
  g_autofree char *again = play (EASY_MATCH "--games 6");
  g_autoptr (GPtrArray) records = read_records ();

  g_assert_true (g_str_has_prefix (out, "Game 3: "));
  assert_contains (out, "6 games: +6 =0 -0");
  assert_contains (out, "Second: 6 forfeits");
  g_assert_true (g_str_has_prefix (all_games, first_games));
  assert_contains (again, "6 games: +6 =0 -0");
  g_assert_true (g_str_has_suffix (out, again));
  g_assert_cmpuint (records->len, ==, 6);
}

static void
test_refuses_another_match (void)
{
  use_empty_data_folder ();
  g_free (play (EASY_MATCH "--games 2"));

  g_autofree char *path = dup_pdn_path ();
  g_autofree char *text = dup_pdn ();
  g_autofree char *twice = g_strconcat (text, text, NULL);

  assert_run (run_match (EASY_MATCH "--seed 2"), 1, "", "line 1 is from another match");
  assert_run (run_match (EASY_MATCH "--limit depth=1"), 1, "",
              "other engines, parameters or limits");

  g_assert_true (g_file_set_contents (path, twice, -1, NULL));
  assert_run (run_match (EASY_MATCH), 1, "", "repeats a round");
  g_assert_true (g_file_set_contents (path, text, (gssize) strlen (text) - 20, NULL));
  assert_run (run_match (EASY_MATCH), 1, "", "is damaged");
}

static void
test_sprt_ends_match (void)
{
  use_empty_data_folder ();

  g_autofree char *out = play (EASY_MATCH "--games 100 --sprt 0,100");

  assert_contains (out, "First against Second, 8 games: +8 =0 -0");
  assert_contains (out, "accepted 100");
}

static void
test_adjudicates (void)
{
  use_empty_data_folder ();
  g_free (play ("\"$ENGINE\" \"$ENGINE\" --param level=5 --limit depth=2 --games 30 "
                "--adjudicate \"$XDG_DATA_HOME\" --pdn \"$PDN\""));

  g_autoptr (GPtrArray) records = read_records ();
  g_autoptr (ShkTablebase) tables = shk_tablebase_new (NULL);
  guint n_adjudicated = 0;

  for (guint i = 0; i < records->len; i++)
    {
      const ShkRecord *record = g_ptr_array_index (records, i);
      g_autoptr (ShkGame) game = shk_record_to_game (record, NULL);
      const ShkPosition *last = shk_game_get_position (game);
      guint n_plies = shk_game_get_n_plies (game);
      ShkTablebaseValue value;

      g_assert_false (
          shk_tablebase_probe (tables, shk_game_get_position_before (game, n_plies - 1), &value));
      if (shk_game_get_outcome (game).result != SHK_RESULT_NONE)
        continue;

      n_adjudicated++;
      g_assert_cmpstr (shk_record_get_tag (record, "Termination"), ==, "adjudication");
      g_assert_true (shk_tablebase_probe (tables, last, &value));
      g_assert_cmpint (shk_result_get_half_points (shk_record_get_result (record), last->turn), ==,
                       value.result - SHK_TABLEBASE_LOSS);
    }

  g_assert_cmpuint (n_adjudicated, >, 0);
}

static void
test_bad_setup (void)
{
  assert_run (run_match ("one"), 2, "", "two engines");
  assert_run (run_match ("a b --games 3"), 2, "", "even number");
  assert_run (run_match ("a b --sprt 5,0"), 2, "", "two rising numbers");
  assert_run (run_match ("a b --limit2 speed=1"), 2, "", "not “speed”");
  assert_run (run_match ("a b --limit increment=1"), 2, "", "needs a clock");
  assert_run (run_match ("a b --param book"), 2, "", "NAME=VALUE");
  assert_run (run_match ("/nonexistent b"), 1, "", "First could not be started");
  assert_run (run_match ("\"$ENGINE\" b --param1 bok=false"), 1, "", "no parameter “bok”");
  assert_run (run_match ("\"$ENGINE\" b --param1 level=9"), 1, "", "from 1 to 8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/runner/plays-pairs", test_plays_pairs);
  g_test_add_func ("/runner/faults-lose", test_faults_lose);
  g_test_add_func ("/runner/patience", test_patience);
  g_test_add_func ("/runner/resumes", test_resumes);
  g_test_add_func ("/runner/refuses-another-match", test_refuses_another_match);
  g_test_add_func ("/runner/sprt-ends-match", test_sprt_ends_match);
  g_test_add_func ("/runner/adjudicates", test_adjudicates);
  g_test_add_func ("/runner/bad-setup", test_bad_setup);

  return g_test_run ();
}
