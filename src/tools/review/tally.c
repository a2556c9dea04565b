#include "tools/review/tally.h"

#include "engine/shk-score.h"
#include "rules/shk-movegen.h"

/* An error is confirmed if the long search finds that it loses this much. That is a little less
 * than an inaccuracy, since any two searches disagree by chance about errors near the limit. */
#define CONFIRMING_LOSS 0.1

/* The long search's answer for each position, with forced moves answered by what follows. */
static LongAnswer *
answer_positions (Tally *tally, const ShkGame *game, LongSearch *search)
{
  guint n_plies = shk_game_get_n_plies (game);
  LongAnswer *answers = g_new0 (LongAnswer, n_plies + 1);

  for (guint ply = n_plies + 1; ply-- > 0;)
    {
      g_autoptr (ShkGame) live = shk_game_dup_live (game, ply);
      guint n_moves = shk_position_count_moves (shk_game_get_position (live));

      if (n_moves == 0)
        answers[ply].score = shk_score_of_end (shk_game_get_position (live), 0);
      else if (ply == n_plies && shk_game_get_outcome (game).result == SHK_RESULT_DRAW)
        answers[ply].score = SHK_SCORE_DRAW;
      else if (n_moves == 1 && ply < n_plies)
        answers[ply] = (LongAnswer){ -answers[ply + 1].score, *shk_game_get_route (game, ply) };
      else
        answers[ply] = long_search_ask (search, live);

      tally->long_nodes += answers[ply].nodes;
    }

  return answers;
}

static gboolean
loses_chances (const ShkJudgement *judgement)
{
  int sign = judgement->side == SHK_WHITE ? 1 : -1;

  return judgement->verdict > SHK_VERDICT_INACCURACY
         || shk_measure_loss (judgement->played.rule_set, sign * judgement->score_before,
                              sign * judgement->score_after)
                >= SHK_INACCURACY_LOSS;
}

static void
compare (Tally *tally, const ShkJudgement *judgement, const LongAnswer answers[2])
{
  int best = answers[0].score;
  int played =
      shk_move_equal (&answers[0].route.move, &judgement->played.move) ? best : -answers[1].score;
  ShkVerdict verdict = shk_verdict_from_scores (judgement->played.rule_set, best, played);
  gboolean is_error = loses_chances (judgement);

  tally->verdicts[is_error ? judgement->verdict : SHK_VERDICT_GOOD]
                 [MAX (verdict, SHK_VERDICT_GOOD)]++;
  tally->n_confirmed_errors +=
      is_error
      && (shk_measure_loss (judgement->played.rule_set, best, played) >= CONFIRMING_LOSS
          || (played < 0 && shk_score_is_decisive (played) && !shk_score_is_decided (best)));
}

void
tally_add_review (Tally *tally, const ShkReview *review, LongSearch *search)
{
  g_autofree LongAnswer *answers =
      search != NULL ? answer_positions (tally, review->game, search) : NULL;

  tally->n_games++;
  tally->nodes += review->nodes;

  for (guint ply = 0; ply < shk_game_get_n_plies (review->game); ply++)
    {
      const ShkJudgement *judgement = &review->plies[ply];
      gboolean is_error = loses_chances (judgement);

      tally->n_plies++;
      tally->n_praised += judgement->praise != SHK_PRAISE_NONE;
      tally->n_errors += is_error;
      tally->n_concrete_errors += is_error && shk_explanation_is_concrete (&judgement->explanation);
      tally->n_gifts += !is_error && judgement->verdict >= SHK_VERDICT_INACCURACY;
      if (answers != NULL && judgement->verdict != SHK_VERDICT_FORCED)
        compare (tally, judgement, &answers[ply]);
    }
}

static void
report_share (const char *name, guint part, guint whole)
{
  g_printerr ("%s\t%u of %u\t%.1f%%\n", name, part, whole, 100.0 * part / MAX (whole, 1));
}

static void
report_comparison (const Tally *tally)
{
  guint n_blunders = 0;
  guint n_agreed = 0;

  g_printerr ("long search\t%.1f times the nodes\nreview\\long",
              (double) tally->long_nodes / (double) tally->nodes);
  for (ShkVerdict other = SHK_VERDICT_GOOD; other < SHK_N_VERDICTS; other++)
    g_printerr ("\t%s", shk_verdict_get_keyword (other));

  for (ShkVerdict verdict = SHK_VERDICT_GOOD; verdict < SHK_N_VERDICTS; verdict++)
    {
      g_printerr ("\n%s", shk_verdict_get_keyword (verdict));
      for (ShkVerdict other = SHK_VERDICT_GOOD; other < SHK_N_VERDICTS; other++)
        {
          g_printerr ("\t%u", tally->verdicts[verdict][other]);
          if (MIN (verdict, other) > SHK_VERDICT_GOOD)
            n_agreed += tally->verdicts[verdict][other];
        }
      n_blunders += tally->verdicts[verdict][SHK_VERDICT_BLUNDER];
    }

  g_printerr ("\n");
  report_share ("errors confirmed", tally->n_confirmed_errors, tally->n_errors);
  report_share ("errors marked by both", n_agreed, tally->n_errors);
  report_share ("blunders found",
                n_blunders - tally->verdicts[SHK_VERDICT_GOOD][SHK_VERDICT_BLUNDER], n_blunders);
}

void
tally_report (const Tally *tally)
{
  g_printerr ("games\t%u\nplies\t%u\npraised\t%u\ngifts\t%u\n", tally->n_games, tally->n_plies,
              tally->n_praised, tally->n_gifts);
  g_printerr ("nodes\t%" G_GUINT64_FORMAT "\n", tally->nodes);
  report_share ("errors with an idea", tally->n_concrete_errors, tally->n_errors);
  if (tally->long_nodes > 0)
    report_comparison (tally);
}
