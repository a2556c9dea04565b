#include "engine/shk-engine.h"
#include "engine/shk-evaluate.h"
#include "engine/shk-plain-search.h"
#include "engine/shk-score.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"
#include "support/support.h"

static ShkSearchResult
search_plainly (const ShkGame *game, guint depth)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ShkRequest request = { 0 };
  ShkLimits limits;
  ShkSearchResult result;

  shk_limits_start (&limits, &request, NULL);
  shk_plain_search (game, depth, 0, rand, &limits, &result);
  result.route = shk_position_find_route (shk_game_get_position (game), &result.line.moves[0]);

  return result;
}

static ShkSearchResult
choose (const ShkGame *game, guint level, guint32 seed)
{
  g_autoptr (ShkEngine) engine = shk_engine_new (level, seed);
  ShkSearchResult result;

  g_assert_true (shk_engine_choose_move (
      engine, game, &(ShkRequest){ .nodes = level > SHK_CLASSIC_LEVEL ? 50000 : 0 }, NULL,
      &result));

  return result;
}

static void
assert_move (ShkSearchResult result, const char *expected)
{
  g_autofree char *text = shk_notation_format (&result.route);

  g_assert_cmpstr (text, ==, expected);
}

static int
minimax (const ShkPosition *position, int depth, int ply)
{
  g_autoptr (GArray) routes = shk_position_list_routes (position);
  int best = -SHK_SCORE_WIN + ply;

  if (routes->len > 0 && depth <= 0 && shk_position_get_capturers (position) == 0)
    return shk_evaluate_simple (position);

  for (guint i = 0; i < routes->len; i++)
    {
      ShkPosition next = shk_position_after (position, &g_array_index (routes, ShkRoute, i).move);
      int score = -minimax (&next, depth - 1, ply + 1);

      best = MAX (best, score);
    }

  return best;
}

static void
test_classic_is_six_plies_of_minimax (void)
{
  g_autoptr (ShkGame) game = game_from (NULL, "");

  /* Until there are kings, since the minimax above knows no draws. */
  for (guint32 seed = 0; shk_game_get_position (game)->kings == 0 && seed < 30; seed++)
    {
      ShkSearchResult result = choose (game, SHK_CLASSIC_LEVEL, seed);
      ShkSearchResult exact = search_plainly (game, 6);

      g_assert_cmpuint (result.depth, ==, 6);
      g_assert_cmpint (exact.score, ==, minimax (shk_game_get_position (game), 6, 0));
      g_assert_cmpint (exact.score - result.score, <, SHK_SCORE_MAN / 10);

      shk_game_play (game, &result.route);
      g_assert_cmpint (result.score, ==, -minimax (shk_game_get_position (game), 5, 1));
    }
}

static void
test_finds_a_shot (void)
{
  /* e3-f4 gives one man and takes two. */
  g_autoptr (ShkGame) game = game_from ("W:We3,f2,g1:Bb8,c5,g5", "");

  for (guint level = SHK_CLASSIC_LEVEL; level <= SHK_MAX_LEVEL; level++)
    assert_move (choose (game, level, 1), "e3-f4");
}

static void
test_plays_out_captures_at_the_horizon (void)
{
  /* c3-d4 takes the centre, and loses the man. */
  g_autoptr (ShkGame) game = game_from ("W:Wc3:Be5,f6", "");

  assert_move (search_plainly (game, 0), "c3-d4");
  assert_move (search_plainly (game, 1), "c3-b4");
}

static void
test_takes_a_repetition_when_behind (void)
{
  g_autoptr (ShkGame) game =
      game_from ("B:WKh8:BKa3,Kc1,Ke1,Kg1", "g1-h2 h8-a1 h2-g1 a1-h8 g1-h2 h8-a1 h2-g1");
  ShkSearchResult result = search_plainly (game, 2);

  assert_move (result, "a1-h8");
  g_assert_cmpint (result.score, ==, SHK_SCORE_DRAW);

  /* A second occurrence is no draw yet. */
  shk_game_truncate (game, 3);
  g_assert_cmpint (search_plainly (game, 2).score, <, -SHK_SCORE_MAN);
}

static void
test_moves_a_man_to_stop_the_count (void)
{
  g_autoptr (ShkGame) game = idle_game_ending_on ("W:WKa1,Kc1,Ke1,Kg1,h2:BKd8", 29);

  for (guint level = SHK_CLASSIC_LEVEL; level <= SHK_MAX_LEVEL; level++)
    assert_move (choose (game, level, 1), "h2-g3");
}

static void
test_wins_on_the_last_counted_move (void)
{
  g_autoptr (ShkGame) game = idle_game_ending_on ("W:WKb8,f2,e3:BKg1", 29);
  ShkSearchResult result = choose (game, SHK_MAX_LEVEL, 1);

  assert_move (result, "b8-h2");
  g_assert_cmpint (result.score, ==, SHK_SCORE_WIN - 1);
}

static void
test_knows_the_tournament_counts (void)
{
  g_autoptr (ShkGame) game = game_from ("W:WKc1,Ka3:BKb8", "c1-d2 b8-a7 d2-e1 a7-g1 e1-h4 g1-h2");

  g_assert_cmpint (search_plainly (game, 4).score, >, SHK_SCORE_MAN / 4);
  shk_game_set_draw_rules (game, SHK_DRAW_RULES_TOURNAMENT);
  g_assert_cmpint (search_plainly (game, 4).score, <, SHK_SCORE_MAN / 10);
}

static void
test_games_vary (void)
{
  g_autoptr (ShkGame) game = game_from (NULL, "");

  for (guint level = SHK_MIN_LEVEL; level <= SHK_MAX_LEVEL; level++)
    {
      ShkMove first = choose (game, level, 0).route.move;
      gboolean varied = FALSE;

      for (guint32 seed = 1; seed < 40 && !varied; seed++)
        {
          ShkMove other = choose (game, level, seed).route.move;

          varied = !shk_move_equal (&first, &other);
        }
      g_assert_true (varied);
    }
}

static void
test_every_level_answers_legally (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 80; i++)
    {
      ShkPosition position = random_position (rand);
      g_autoptr (ShkGame) game = shk_game_new (&position);

      if (!shk_position_can_move (&position))
        continue;

      ShkSearchResult result = choose (game, SHK_MIN_LEVEL + i % SHK_MAX_LEVEL, i);
      g_autofree char *text = shk_notation_format (&result.route);

      route_from (&position, text);
    }
}

static void
test_cancelling_stops_a_search_without_limits (void)
{
  g_autoptr (ShkGame) game = game_from (NULL, "");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (ShkEngine) engine = shk_engine_new (SHK_MAX_LEVEL, 1);
  ShkRequest request = { .endless = TRUE, .analysis = TRUE };
  ShkSearchResult result;

  g_cancellable_cancel (cancellable);
  g_assert_false (shk_engine_choose_move (engine, game, &request, cancellable, &result));
  g_assert_cmpuint (result.nodes, <, 2000);
}

static gboolean
accepts_draw (const char *fen, ShkSide side)
{
  g_autoptr (ShkEngine) engine = shk_engine_new (SHK_MIN_LEVEL, 1);
  g_autoptr (ShkGame) game = game_from (fen, "");

  return shk_engine_accepts_draw (engine, game, side, NULL);
}

static void
test_draw_offers (void)
{
  g_assert_false (accepts_draw (NULL, SHK_BLACK));
  g_assert_true (accepts_draw ("W:W21-32:B1-9", SHK_BLACK));
  g_assert_false (accepts_draw ("W:W21-32:B1-9", SHK_WHITE));
  g_assert_true (accepts_draw ("W:WKa1:BKb8", SHK_BLACK));
  g_assert_true (accepts_draw ("W:WKa1:BKb8,Kd8", SHK_BLACK));
  g_assert_false (accepts_draw ("B:Wa1:Bb8,d8,f8", SHK_BLACK));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/classic-is-six-plies-of-minimax", test_classic_is_six_plies_of_minimax);
  g_test_add_func ("/search/finds-a-shot", test_finds_a_shot);
  g_test_add_func ("/search/plays-out-captures-at-the-horizon",
                   test_plays_out_captures_at_the_horizon);
  g_test_add_func ("/search/takes-a-repetition-when-behind", test_takes_a_repetition_when_behind);
  g_test_add_func ("/search/moves-a-man-to-stop-the-count", test_moves_a_man_to_stop_the_count);
  g_test_add_func ("/search/wins-on-the-last-counted-move", test_wins_on_the_last_counted_move);
  g_test_add_func ("/search/knows-the-tournament-counts", test_knows_the_tournament_counts);
  g_test_add_func ("/search/games-vary", test_games_vary);
  g_test_add_func ("/search/every-level-answers-legally", test_every_level_answers_legally);
  g_test_add_func ("/search/cancelling-stops-a-search-without-limits",
                   test_cancelling_stops_a_search_without_limits);
  g_test_add_func ("/search/draw-offers", test_draw_offers);
  return g_test_run ();
}
