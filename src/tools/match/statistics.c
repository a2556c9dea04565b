#include "tools/match/statistics.h"

#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
#define DEVIATIONS_95 1.959964

/* The chance of each wrong verdict. */
#define SPRT_ERROR_RATE 0.05

/* Of the share of a pair's points. */
typedef struct
{
  double n_pairs;
  double mean;
  double variance;
} Moments;

/* @prior imaginary pairs are spread evenly over the scores. */
static Moments
measure (const ShkPairs *pairs, double prior)
{
  Moments moments = { .n_pairs = shk_pairs_get_total (pairs) + prior };
  double mean_square = 0;

  for (guint i = 0; i < SHK_N_PAIR_SCORES; i++)
    {
      double frequency = (pairs->counts[i] + prior / SHK_N_PAIR_SCORES) / moments.n_pairs;
      double share = i / (SHK_N_PAIR_SCORES - 1.0);

      moments.mean += frequency * share;
      mean_square += frequency * share * share;
    }
  moments.variance = MAX (mean_square - moments.mean * moments.mean, 0);

  return moments;
}

static double
share_to_elo (double share)
{
  if (share <= 0)
    return -INFINITY;
  if (share >= 1)
    return INFINITY;

  return 400 * log10 (share / (1 - share));
}

static double
elo_to_share (double elo)
{
  return 1 / (1 + pow (10, -elo / 400));
}

guint
shk_pairs_get_total (const ShkPairs *pairs)
{
  guint total = 0;

  for (guint i = 0; i < SHK_N_PAIR_SCORES; i++)
    total += pairs->counts[i];

  return total;
}

ShkEloEstimate
shk_pairs_estimate_elo (const ShkPairs *pairs)
{
  g_assert (shk_pairs_get_total (pairs) > 0);

  Moments moments = measure (pairs, 0);
  /* Pairs that all have one score say nothing of the spread. */
  double margin = moments.variance > 0
                      ? DEVIATIONS_95 * sqrt (moments.variance / (moments.n_pairs - 1))
                      : INFINITY;

  return (ShkEloEstimate){
    .elo = share_to_elo (moments.mean),
    .low = share_to_elo (moments.mean - margin),
    .high = share_to_elo (moments.mean + margin),
  };
}

double
shk_sprt_get_ratio (const ShkSprt *sprt, const ShkPairs *pairs)
{
  /* Without a prior, a few pairs with one score would have no variance and end the test. */
  Moments moments = measure (pairs, 1);
  double share0 = elo_to_share (sprt->elo0);
  double share1 = elo_to_share (sprt->elo1);

  return moments.n_pairs * (share1 - share0) * (2 * moments.mean - share0 - share1)
         / (2 * moments.variance);
}

double
shk_sprt_get_bound (void)
{
  return log ((1 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE);
}

ShkSprtVerdict
shk_sprt_judge (const ShkSprt *sprt, const ShkPairs *pairs)
{
  double ratio = shk_sprt_get_ratio (sprt, pairs);

  if (fabs (ratio) < shk_sprt_get_bound ())
    return SHK_SPRT_UNDECIDED;

  return ratio > 0 ? SHK_SPRT_ACCEPTS_ELO1 : SHK_SPRT_ACCEPTS_ELO0;
}
