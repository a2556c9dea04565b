#include "pdn/shk-pdn-reader.h"
#include "pdn/shk-pdn-writer.h"
#include "support/records.h"
#include "tools/random-move.h"

static void
test_random_games_survive (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 100; i++)
    {
      g_autoptr (ShkGame) game = shk_game_new_initial (GPOINTER_TO_UINT (data));

      while (shk_game_get_outcome (game).result == SHK_RESULT_NONE)
        {
          ShkRoute route = shk_choose_random_route (shk_game_get_position (game), rand);

          shk_game_play (game, &route);
        }

      g_autoptr (ShkRecord) record = shk_record_new_from_game (game);
      g_autofree char *text = shk_pdn_write (record);
      g_autoptr (ShkRecord) again = record_from (text);
      g_autoptr (ShkGame) read = shk_record_to_game (again, NULL);

      g_assert_true (shk_game_equal (read, game));
      g_assert_cmpint (shk_record_get_result (again), ==, shk_game_get_outcome (game).result);
    }
}

static void
test_reading (void)
{
  static const struct
  {
    const char *pdn;
    ShkRuleSet rule_set;
    ShkResult result;
  } cases[] = {
    { "[GameType \"21\"] 1. 11-15 22-18 2. 15x22 1-0", SHK_ENGLISH, SHK_RESULT_BLACK_WINS },
    { "[Result \"0-1\"] [GameType \"21,B,8,8,N1,0\"] 1. 11-15", SHK_ENGLISH,
      SHK_RESULT_WHITE_WINS },
    { "[Black \"A\"] [White \"B\"] [Result \"1-0\"] 1. 11-15 23-19 1-0", SHK_ENGLISH,
      SHK_RESULT_BLACK_WINS },
    { "1. 11-15 23-19 2. 8-11 *", SHK_ENGLISH, SHK_RESULT_NONE },
    { "1. 22-18 11-15 1-0", SHK_RUSSIAN, SHK_RESULT_WHITE_WINS },
    { "[GameType \"26\"] 1. c3-d4 f6-e5 2. d4xf6 1-0", SHK_BRAZILIAN, SHK_RESULT_WHITE_WINS },
    { "[GameType \"25\"] [Variant \"Giveaway\"] 1. c3-d4 0-1", SHK_GIVEAWAY,
      SHK_RESULT_BLACK_WINS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].pdn);

      g_autoptr (ShkRecord) record = record_from (cases[i].pdn);

      g_assert_cmpint (shk_record_get_rule_set (record), ==, cases[i].rule_set);
      g_assert_cmpint (shk_record_get_result (record), ==, cases[i].result);
      assert_survives_writing (record);
    }
}

static void
test_writing (void)
{
  g_autoptr (ShkGame) game = game_from ("english B:Wd4:Be5", "e5:c3");
  g_autoptr (ShkRecord) record = shk_record_new_from_game (game);
  g_autofree char *text = shk_pdn_write (record);

  g_assert_cmpstr (text, ==,
                   "[GameType \"21\"]\n[Result \"1-0\"]\n[FEN \"B:W18:B15\"]\n\n1. 15x22 *\n");
}

static void
test_changing_the_rules_keeps_the_winner (void)
{
  g_autoptr (ShkRecord) record = record_from ("[Variant \"Giveaway\"] [Result \"1-0\"] 1-0");

  shk_record_set_rule_set (record, SHK_ENGLISH);
  g_assert_cmpint (shk_record_get_result (record), ==, SHK_RESULT_WHITE_WINS);
  g_assert_true (shk_position_is_initial (shk_record_get_start (record)));

  shk_record_set_rule_set (record, SHK_RUSSIAN);
  assert_survives_writing (record);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "[GameType \"26\"] [FEN \"W:Wa3,g3:Bb4,f4,f6\"] 1. a3xc5", "g3xe5xg7" },
    { "[GameType \"21\"] [FEN \"B:W11:B15\"] 1. 15x8", "15x8" },
    { "[Variant \"American/English\"] 1. c3-d4", "American/English" },
    { "[Event \"A\"]\n[Variant \"Pool\"]\n1. c3-d4", "Game 1, line 2: " },
    { "[GameType \"20\"] 1. 32-28", "20" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) records = records_from (cases[i][0]);

      assert_contains (shk_record_get_error (records->pdata[0])->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_rule_set ("/rule-sets/random-games", test_random_games_survive);
  g_test_add_func ("/rule-sets/reading", test_reading);
  g_test_add_func ("/rule-sets/writing", test_writing);
  g_test_add_func ("/rule-sets/changing", test_changing_the_rules_keeps_the_winner);
  g_test_add_func ("/rule-sets/refusals", test_refusals);

  return g_test_run ();
}
