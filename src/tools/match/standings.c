#include "tools/match/standings.h"

enum
{
  LOSS,
  DRAW,
  WIN,
  N_SCORES,
};

struct _ShkStandings
{
  const ShkOptions *options;
  /* From a game's index to the first entrant's half points. */
  GHashTable *scores;
  guint n_games[N_SCORES];
  ShkPairs pairs;
  ShkSprtVerdict verdict;
  ShkEffort efforts[SHK_N_ENTRANTS];
  guint n_forfeits[SHK_N_ENTRANTS];
};

ShkStandings *
shk_standings_new (const ShkOptions *options)
{
  ShkStandings *standings = g_new0 (ShkStandings, 1);

  standings->options = options;
  standings->scores = g_hash_table_new (NULL, NULL);

  return standings;
}

void
shk_standings_free (ShkStandings *standings)
{
  g_hash_table_unref (standings->scores);
  g_free (standings);
}

static void
add_score (ShkStandings *standings, guint index, guint score)
{
  gpointer twin_score;

  standings->n_games[score]++;
  g_hash_table_insert (standings->scores, GUINT_TO_POINTER (index), GUINT_TO_POINTER (score));

  if (!g_hash_table_lookup_extended (standings->scores, GUINT_TO_POINTER (index ^ 1), NULL,
                                     &twin_score))
    return;

  standings->pairs.counts[score + GPOINTER_TO_UINT (twin_score)]++;
  if (standings->options->sprt != NULL && standings->verdict == SHK_SPRT_UNDECIDED)
    standings->verdict = shk_sprt_judge (standings->options->sprt, &standings->pairs);
}

void
shk_standings_add (ShkStandings *standings, const ShkReport *report)
{
  g_return_if_fail (!shk_standings_has_game (standings, report->index));

  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    {
      guint entrant = shk_report_get_entrant (report, side);
      guint score = shk_result_get_half_points (report->result, side);

      shk_effort_add (&standings->efforts[entrant], &report->efforts[side]);
      if (report->fault != NULL && score == LOSS)
        standings->n_forfeits[entrant]++;
      if (entrant == 0)
        add_score (standings, report->index, score);
    }
}

gboolean
shk_standings_has_game (const ShkStandings *standings, guint index)
{
  return g_hash_table_contains (standings->scores, GUINT_TO_POINTER (index));
}

gboolean
shk_standings_is_decided (const ShkStandings *standings)
{
  return standings->verdict != SHK_SPRT_UNDECIDED;
}

static void
append_score (GString *text, const ShkStandings *standings)
{
  g_string_append_printf (text, "%u games: +%u =%u -%u", g_hash_table_size (standings->scores),
                          standings->n_games[WIN], standings->n_games[DRAW],
                          standings->n_games[LOSS]);

  if (shk_pairs_get_total (&standings->pairs) > 0)
    {
      ShkEloEstimate estimate = shk_pairs_estimate_elo (&standings->pairs);

      g_string_append_printf (text, ", Elo %+.1f [%+.1f, %+.1f]", estimate.elo, estimate.low,
                              estimate.high);
    }
}

static void
append_effort (GString *text, const ShkEffort *effort)
{
  double n_moves = MAX (effort->n_moves, 1);

  g_string_append_printf (text, "%.1f ms, depth %.1f, %.2f Mn/s",
                          effort->microseconds / n_moves / G_TIME_SPAN_MILLISECOND,
                          effort->depth / n_moves,
                          (double) effort->nodes / MAX (effort->microseconds, 1));
}

char *
shk_standings_format_progress (const ShkStandings *standings)
{
  const ShkSprt *sprt = standings->options->sprt;
  GString *text = g_string_new (NULL);

  append_score (text, standings);
  if (sprt != NULL)
    g_string_append_printf (text, ", LLR %+.2f", shk_sprt_get_ratio (sprt, &standings->pairs));

  for (guint i = 0; i < SHK_N_ENTRANTS; i++)
    {
      g_string_append (text, " | ");
      append_effort (text, &standings->efforts[i]);
    }

  return g_string_free (text, FALSE);
}

static void
append_test (GString *text, const ShkStandings *standings, const ShkSprt *sprt)
{
  g_string_append_printf (text, "\nSPRT %g,%g: LLR %+.2f of ±%.2f, ", sprt->elo0, sprt->elo1,
                          shk_sprt_get_ratio (sprt, &standings->pairs), shk_sprt_get_bound ());

  if (standings->verdict == SHK_SPRT_UNDECIDED)
    g_string_append (text, "undecided");
  else
    g_string_append_printf (text, "accepted %g",
                            standings->verdict == SHK_SPRT_ACCEPTS_ELO1 ? sprt->elo1 : sprt->elo0);
}

char *
shk_standings_format_summary (const ShkStandings *standings)
{
  const ShkOptions *options = standings->options;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s against %s, ", options->entrants[0]->name, options->entrants[1]->name);
  append_score (text, standings);

  g_string_append (text, "\nPairs with 0 to 2 points:");
  for (guint i = 0; i < SHK_N_PAIR_SCORES; i++)
    g_string_append_printf (text, " %u", standings->pairs.counts[i]);

  if (options->sprt != NULL)
    append_test (text, standings, options->sprt);

  for (guint i = 0; i < SHK_N_ENTRANTS; i++)
    {
      g_string_append_printf (text, "\n%s: %u forfeits; a move with a choice: ",
                              options->entrants[i]->name, standings->n_forfeits[i]);
      append_effort (text, &standings->efforts[i]);
    }

  return g_string_free (text, FALSE);
}
