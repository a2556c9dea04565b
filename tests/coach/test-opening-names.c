#include "coach/analysis/shk-opening-names.h"
#include "pdn/shk-pdn-decode.h"
#include "support/records.h"

static const char *
name_of (const char *moves)
{
  g_autoptr (ShkGame) game = game_from (NULL, moves);

  return shk_opening_find_name (game);
}

static void
test_the_latest_name_wins (void)
{
  g_assert_null (name_of (""));
  g_assert_null (name_of ("c3-d4 b6-a5"));
  g_assert_cmpstr (name_of ("c3-d4 f6-e5"), ==, "Romanychev’s Game");
  g_assert_cmpstr (name_of ("c3-d4 f6-e5 d4:f6 g7:e5"), ==, "Romanychev’s Game");
  g_assert_cmpstr (name_of ("c3-d4 f6-e5 d4:f6 g7:e5 a3-b4 h8-g7"), ==, "Fatal Opening");
}

static void
test_transpositions (void)
{
  g_assert_cmpstr (name_of ("c3-d4 f6-g5 b2-c3 d6-c5 c3-b4 g5-h4 b4:d6 e7:c5"), ==, "City Game");
  g_assert_cmpstr (name_of ("c3-b4 f6-g5 e3-f4"), ==, "Shmulyan’s Game");
}

static void
test_formations (void)
{
  g_assert_cmpstr (name_of ("c3-d4 f6-g5 b2-c3 b6-a5 d4-c5 d6:b4 a3:c5"), ==, "Kol");
  g_assert_cmpstr (name_of ("c3-b4 d6-e5 b4-a5 f6-g5 g3-h4 g5-f4 e3:g5 h6:f4"), ==, "Reverse Kol");
  g_assert_cmpstr (name_of ("g3-f4 f6-g5 c3-d4 d6-c5 d2-c3"), ==, "City Game");

  /* The man has yet to survive there. */
  g_assert_null (name_of ("c3-d4 f6-g5 b2-c3 b6-a5 d4-c5"));
}

/* Prints how many of a file's games from the usual start get a name, and returns their share. */
static double
count_named_games (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *text = shk_pdn_load_file (file, NULL, NULL);
  g_autoptr (GPtrArray) records = records_from (text);
  ShkPosition initial = shk_position_initial (SHK_RUSSIAN);
  guint n_games = 0;
  guint n_named = 0;

  for (guint i = 0; i < records->len; i++)
    {
      g_autoptr (ShkGame) game = shk_record_to_game (records->pdata[i], NULL);

      if (shk_game_get_n_plies (game) == 0
          || !shk_position_equal (&initial, shk_record_get_start (records->pdata[i])))
        continue;
      n_games++;
      n_named += shk_opening_find_name (game) != NULL;
    }

  g_test_message ("%u of %u games are named", n_named, n_games);

  return (double) n_named / n_games;
}

static void
test_real_games (void)
{
  const char *other = g_getenv ("SHASHKI_GAMES");
  g_autofree char *path =
      other != NULL ? g_strdup (other) : find_reference_file ("pdn/real/abatsiev.pdn");

  if (path != NULL)
    g_assert_cmpfloat (count_named_games (path), >, 0.75);
}

static void
test_a_set_up_position (void)
{
  g_autoptr (ShkGame) played = game_from (NULL, "c3-d4 b6-a5 d4-c5");
  ShkPosition position = *shk_game_get_position (played);
  g_autoptr (ShkGame) same = shk_game_new (&position);

  position.turn = SHK_WHITE;

  g_autoptr (ShkGame) other_turn = shk_game_new (&position);

  g_assert_cmpstr (shk_opening_find_name (same), ==, "Kol");
  g_assert_null (shk_opening_find_name (other_turn));
}

/* A missing opening would have no name, or that of a shorter one. */
static void
test_each_reference_opening_has_its_own_name (void)
{
  g_autofree char *path = find_reference_file ("openings.tsv");
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *text = NULL;

  if (path == NULL)
    return;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) rows = g_strsplit (g_strstrip (text), "\n", -1);

  for (guint i = 1; rows[i] != NULL; i++)
    {
      const char *name = name_of (strrchr (rows[i], '\t') + 1);

      g_assert_nonnull (name);
      g_assert_true (g_hash_table_add (names, (gpointer) name));
    }

  g_assert_cmpuint (g_hash_table_size (names), >, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opening-names/the-latest-name-wins", test_the_latest_name_wins);
  g_test_add_func ("/opening-names/transpositions", test_transpositions);
  g_test_add_func ("/opening-names/formations", test_formations);
  g_test_add_func ("/opening-names/real-games", test_real_games);
  g_test_add_func ("/opening-names/a-set-up-position", test_a_set_up_position);
  g_test_add_func ("/opening-names/each-reference-opening-has-its-own-name",
                   test_each_reference_opening_has_its_own_name);
  return g_test_run ();
}
