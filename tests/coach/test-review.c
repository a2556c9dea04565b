#include "coach/review/shk-chances.h"
#include "coach/review/shk-review.h"
#include "engine/shk-score.h"
#include "support/support.h"

#define NODES 20000

/* Black's second move drops two men, and White's capture is the only move. */
#define GAME "c3-b4 f6-g5 g3-h4 d6-e5 h4:f6:d4 b6-a5"

static void
test_chances (void)
{
  g_assert_cmpfloat_with_epsilon (shk_chances_from_score (0), 0.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (shk_chances_from_score (SHK_SCORE_WIN), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (shk_chances_from_score (-SHK_SCORE_WIN), 0, 1e-9);

  for (int score = 1; score < 200; score++)
    {
      g_assert_cmpfloat (shk_chances_from_score (score), >, shk_chances_from_score (score - 1));
      g_assert_cmpfloat_with_epsilon (
          shk_chances_from_score (score) + shk_chances_from_score (-score), 1, 1e-9);
    }
}

static void
count_progress (guint n_done, guint n_plies, gpointer count)
{
  g_assert_cmpuint (n_done, ==, ++*(guint *) count);
  g_assert_cmpuint (n_plies, ==, 6);
}

static void
test_verdicts (void)
{
  g_autoptr (ShkGame) game = game_from (NULL, GAME);
  guint n_reports = 0;
  g_autoptr (ShkReview) review = shk_review_new (game, NODES, 2, count_progress, &n_reports, NULL);

  g_assert_cmpuint (n_reports, ==, 6);
  g_assert_cmpint (review->plies[3].verdict, ==, SHK_VERDICT_BLUNDER);
  g_assert_cmpint (review->plies[3].score_after, >, SHK_SCORE_MAN);
  g_assert_cmpint (review->plies[4].verdict, ==, SHK_VERDICT_FORCED);
  g_assert_cmpfloat (review->plies[4].chances_lost, ==, 0);
  g_assert_cmpuint (shk_review_count (review, SHK_BLACK, SHK_VERDICT_BLUNDER), ==, 1);
  g_assert_cmpuint (shk_review_count (review, SHK_WHITE, SHK_VERDICT_BLUNDER), ==, 0);
  g_assert_cmpfloat (shk_review_get_accuracy (review, SHK_WHITE), >, 85);
  g_assert_cmpfloat (shk_review_get_accuracy (review, SHK_BLACK), <, 60);
}

static void
test_forced_moves_have_no_accuracy (void)
{
  g_autoptr (ShkGame) game = game_from ("W:Wc3:Bd4", "c3:e5");
  g_autoptr (ShkReview) review = shk_review_new (game, NODES, 1, NULL, NULL, NULL);

  g_assert_cmpint (review->plies[0].verdict, ==, SHK_VERDICT_FORCED);
  g_assert_cmpint (review->plies[0].score_after, ==, SHK_SCORE_WIN - 1);
  g_assert_cmpfloat (shk_review_get_accuracy (review, SHK_WHITE), <, 0);
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (ShkGame) game = game_from (NULL, GAME);
  g_autoptr (ShkReview) alone = shk_review_new (game, NODES, 1, NULL, NULL, NULL);
  g_autoptr (ShkReview) shared = shk_review_new (game, NODES, 4, NULL, NULL, NULL);

  for (guint ply = 0; ply < shk_game_get_n_plies (game); ply++)
    {
      g_assert_cmpint (alone->plies[ply].score_before, ==, shared->plies[ply].score_before);
      g_assert_cmpint (alone->plies[ply].score_after, ==, shared->plies[ply].score_after);
      g_assert_cmpint (alone->plies[ply].verdict, ==, shared->plies[ply].verdict);
    }
}

/* Threads race to be the first to use the engine's data, which happens only once in a process. */
static void
test_first_use_on_many_threads (void)
{
  g_autoptr (ShkGame) game = game_from (NULL, GAME);

  if (g_test_subprocess ())
    {
      shk_review_free (shk_review_new (game, 1, 6, NULL, NULL, NULL));
      return;
    }

  for (int i = 0; i < 60; i++)
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
    }
}

static void
cancel (guint n_done, guint n_plies, gpointer cancellable)
{
  g_assert_cmpuint (n_done, ==, 1);
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (ShkGame) game = game_from (NULL, GAME);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_null (shk_review_new (game, NODES, 1, cancel, cancellable, cancellable));
}

/* Black gives the king away: on the count's last ply, and long after. */
static void
test_past_a_draw (void)
{
  for (guint ply = SHK_IDLE_PLIES_TO_DRAW - 1; ply <= SHK_IDLE_PLIES_TO_DRAW + 5; ply += 3)
    {
      g_autoptr (ShkGame) game = idle_game_ending_on ("B:WKc1,Ke1:BKb8", ply);

      play_moves (game, "b8-f4 c1:h6");

      g_autoptr (ShkReview) review = shk_review_new (game, NODES / 10, 2, NULL, NULL, NULL);

      g_assert_cmpint (review->plies[ply].verdict, ==, SHK_VERDICT_BLUNDER);
      g_assert_cmpint (review->plies[ply].score_before, ==, SHK_SCORE_DRAW);
      g_assert_cmpint (review->plies[ply].score_after, >, SHK_SCORE_MAN);
    }
}

static void
test_a_claimed_draw (void)
{
  g_autoptr (ShkGame) game = idle_game_ending_on ("B:WKc1,Ke1:BKb8", SHK_IDLE_PLIES_TO_DRAW - 1);

  play_moves (game, "b8-f4");

  g_autoptr (ShkReview) review = shk_review_new (game, NODES / 10, 2, NULL, NULL, NULL);

  g_assert_cmpint (review->plies[SHK_IDLE_PLIES_TO_DRAW - 1].verdict, ==, SHK_VERDICT_BEST);
  g_assert_cmpint (review->plies[SHK_IDLE_PLIES_TO_DRAW - 1].score_after, ==, SHK_SCORE_DRAW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/chances", test_chances);
  g_test_add_func ("/review/verdicts", test_verdicts);
  g_test_add_func ("/review/forced-moves-have-no-accuracy", test_forced_moves_have_no_accuracy);
  g_test_add_func ("/review/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/review/first-use-on-many-threads", test_first_use_on_many_threads);
  g_test_add_func ("/review/cancel", test_cancel);
  g_test_add_func ("/review/past-a-draw", test_past_a_draw);
  g_test_add_func ("/review/a-claimed-draw", test_a_claimed_draw);
  return g_test_run ();
}
