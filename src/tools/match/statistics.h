#pragma once

#include <glib.h>

#define SHK_N_PAIR_SCORES 5

/* How many pairs of games gave the first engine 0, ½, 1, 1½ and 2 points. The two games of an
 * opening are not independent, so the pair is the unit of every estimate. */
typedef struct
{
  guint counts[SHK_N_PAIR_SCORES];
} ShkPairs;

/* An Elo difference and the ends of its 95% interval, any of which may be infinite. */
typedef struct
{
  double elo;
  double low;
  double high;
} ShkEloEstimate;

/* A sequential test of whether the difference is @elo0 or the greater @elo1. */
typedef struct
{
  double elo0;
  double elo1;
} ShkSprt;

typedef enum
{
  SHK_SPRT_UNDECIDED,
  SHK_SPRT_ACCEPTS_ELO0,
  SHK_SPRT_ACCEPTS_ELO1,
} ShkSprtVerdict;

guint shk_pairs_get_total (const ShkPairs *pairs);

/* There has to be a pair. */
ShkEloEstimate shk_pairs_estimate_elo (const ShkPairs *pairs);

/* The log-likelihood ratio of @elo1 to @elo0, and how far from zero it has to be for a verdict. */
double shk_sprt_get_ratio (const ShkSprt *sprt, const ShkPairs *pairs);
double shk_sprt_get_bound (void);
ShkSprtVerdict shk_sprt_judge (const ShkSprt *sprt, const ShkPairs *pairs);
