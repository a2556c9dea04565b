#include <math.h>

#include "tools/match/statistics.h"

/* The mean share is 240/400 = 0.6, and the variance 0.425 - 0.36 = 0.065. */
static const ShkPairs ahead = { { 5, 10, 40, 30, 15 } };
static const ShkPairs behind = { { 15, 30, 40, 10, 5 } };

static void
test_elo (void)
{
  ShkEloEstimate estimate = shk_pairs_estimate_elo (&ahead);
  ShkEloEstimate mirrored = shk_pairs_estimate_elo (&behind);

  /* 400 log (0.6 / 0.4), and the same at 0.6 ± 1.96 √(0.065 / 99) = 0.6 ± 0.05022. */
  g_assert_cmpuint (shk_pairs_get_total (&ahead), ==, 100);
  g_assert_cmpfloat_with_epsilon (estimate.elo, 70.44, 0.01);
  g_assert_cmpfloat_with_epsilon (estimate.low, 34.70, 0.01);
  g_assert_cmpfloat_with_epsilon (estimate.high, 107.71, 0.01);

  g_assert_cmpfloat_with_epsilon (mirrored.elo, -estimate.elo, 1e-9);
  g_assert_cmpfloat_with_epsilon (mirrored.low, -estimate.high, 1e-9);
}

static void
test_elo_extremes (void)
{
  ShkEloEstimate single = shk_pairs_estimate_elo (&(ShkPairs){ { 0, 0, 0, 1, 0 } });
  ShkEloEstimate level = shk_pairs_estimate_elo (&(ShkPairs){ { 0, 0, 9, 0, 0 } });

  g_assert_cmpfloat_with_epsilon (single.elo, 190.85, 0.01);
  g_assert_cmpfloat (single.low, ==, -INFINITY);
  g_assert_cmpfloat (single.high, ==, INFINITY);
  g_assert_cmpfloat (level.elo, ==, 0);
  g_assert_cmpfloat (level.high, ==, INFINITY);
  g_assert_cmpfloat (shk_pairs_estimate_elo (&(ShkPairs){ { 0, 0, 0, 0, 7 } }).elo, ==, INFINITY);
  g_assert_cmpfloat (shk_pairs_estimate_elo (&(ShkPairs){ { 7, 0, 0, 0, 0 } }).elo, ==, -INFINITY);
}

static void
test_sprt (void)
{
  /* With the prior pair the mean is 60.5/101 = 0.59901 and the variance 0.065692. 10 Elo is a share
   * of 0.514387, so the ratio is 101 × 0.014387 × (1.19802 - 1.014387) / 0.131384. */
  g_assert_cmpfloat_with_epsilon (shk_sprt_get_ratio (&(ShkSprt){ 0, 10 }, &ahead), 2.031, 0.001);
  g_assert_cmpfloat_with_epsilon (shk_sprt_get_bound (), 2.944, 0.001);

  g_assert_cmpint (shk_sprt_judge (&(ShkSprt){ 0, 10 }, &ahead), ==, SHK_SPRT_UNDECIDED);
  g_assert_cmpint (shk_sprt_judge (&(ShkSprt){ 0, 20 }, &ahead), ==, SHK_SPRT_ACCEPTS_ELO1);
  g_assert_cmpint (shk_sprt_judge (&(ShkSprt){ 0, 20 }, &behind), ==, SHK_SPRT_ACCEPTS_ELO0);
}

static void
test_sprt_needs_evidence (void)
{
  const ShkSprt sprt = { 0, 10 };

  g_assert_cmpint (shk_sprt_judge (&sprt, &(ShkPairs){ { 0 } }), ==, SHK_SPRT_UNDECIDED);
  g_assert_cmpint (shk_sprt_judge (&sprt, &(ShkPairs){ { 0, 0, 0, 0, 4 } }), ==,
                   SHK_SPRT_UNDECIDED);
  g_assert_cmpint (shk_sprt_judge (&sprt, &(ShkPairs){ { 0, 0, 9, 0, 0 } }), ==,
                   SHK_SPRT_UNDECIDED);
  g_assert_cmpint (shk_sprt_judge (&sprt, &(ShkPairs){ { 0, 0, 0, 0, 20 } }), ==,
                   SHK_SPRT_ACCEPTS_ELO1);
}

/* Of matches between equals, about one in twenty should show a difference. */
static void
test_interval_covers (void)
{
  static const guint scores[] = { 0, 1, 1, 2, 2, 2, 2, 3, 3, 4 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_misses = 0;

  for (guint match = 0; match < 2000; match++)
    {
      ShkPairs pairs = { { 0 } };

      for (guint pair = 0; pair < 200; pair++)
        pairs.counts[scores[g_rand_int_range (rand, 0, G_N_ELEMENTS (scores))]]++;

      ShkEloEstimate estimate = shk_pairs_estimate_elo (&pairs);

      n_misses += estimate.low > 0 || estimate.high < 0;
    }

  g_assert_cmpuint (n_misses, >, 70);
  g_assert_cmpuint (n_misses, <, 130);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/elo", test_elo);
  g_test_add_func ("/statistics/elo-extremes", test_elo_extremes);
  g_test_add_func ("/statistics/sprt", test_sprt);
  g_test_add_func ("/statistics/sprt-needs-evidence", test_sprt_needs_evidence);
  g_test_add_func ("/statistics/interval-covers", test_interval_covers);

  return g_test_run ();
}
