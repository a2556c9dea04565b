#include "coach/review/shk-judgement.h"

#include "coach/review/shk-chances.h"
#include "rules/shk-movegen.h"

/* The least that each verdict loses of the expected result. From a draw to a loss is 0.5. */
#define INACCURACY_LOSS 0.1
#define MISTAKE_LOSS 0.2
#define BLUNDER_LOSS 0.35

/* From this loss, both moves are searched again with more nodes before the verdict. */
#define SUSPICIOUS_LOSS 0.07
#define SECOND_LOOK_FACTOR 3

#define EXTENSION_SHARE 10

const char *
shk_verdict_get_keyword (ShkVerdict verdict)
{
  static const char *const keywords[SHK_N_VERDICTS] = { "forced",     "best",    "good",
                                                        "inaccuracy", "mistake", "blunder" };

  return keywords[verdict];
}

static double
measure_loss (const ShkProspect *played, const ShkProspect *best)
{
  double loss = shk_chances_from_score (best->score) - shk_chances_from_score (played->score);

  return MAX (loss, 0);
}

static ShkVerdict
grade (const ShkProspect *played, const ShkProspect *best)
{
  double loss = measure_loss (played, best);

  if (loss >= BLUNDER_LOSS)
    return SHK_VERDICT_BLUNDER;
  if (loss >= MISTAKE_LOSS)
    return SHK_VERDICT_MISTAKE;
  if (loss >= INACCURACY_LOSS)
    return SHK_VERDICT_INACCURACY;

  return played->score >= best->score ? SHK_VERDICT_BEST : SHK_VERDICT_GOOD;
}

static void
compare (ShkLineSearch *line_search,
         const ShkRoute *route,
         guint64 nodes,
         ShkProspect *played,
         ShkProspect *best)
{
  *best = shk_line_search_find_best (line_search, nodes);
  *played = shk_move_equal (&best->sequel.routes[0].move, &route->move)
                ? *best
                : shk_line_search_try (line_search, route, nodes);
}

gboolean
shk_judge_move (const ShkGame *game,
                const ShkRoute *route,
                guint64 nodes,
                GCancellable *cancellable,
                ShkJudgement *judgement)
{
  const ShkPosition *position = shk_game_get_position (game);
  g_autoptr (ShkLineSearch) line_search = shk_line_search_new (game, cancellable);
  int sign = position->turn == SHK_WHITE ? 1 : -1;
  ShkProspect played;
  ShkProspect best;

  compare (line_search, route, nodes, &played, &best);
  if (measure_loss (&played, &best) >= SUSPICIOUS_LOSS)
    compare (line_search, route, nodes * SECOND_LOOK_FACTOR, &played, &best);

  *judgement = (ShkJudgement){
    .side = position->turn,
    .played = *route,
    .verdict =
        shk_position_count_moves (position) == 1 ? SHK_VERDICT_FORCED : grade (&played, &best),
    .score_before = sign * MAX (best.score, played.score),
    .score_after = sign * played.score,
    .chances_lost = measure_loss (&played, &best),
  };

  if (judgement->verdict >= SHK_VERDICT_INACCURACY)
    {
      shk_line_search_extend (line_search, &played, nodes / EXTENSION_SHARE + 1);
      shk_line_search_extend (line_search, &best, nodes / EXTENSION_SHARE + 1);
      judgement->better = best.sequel.routes[0];
      judgement->explanation = shk_explain (&played, &best);
    }

  return !g_cancellable_is_cancelled (cancellable);
}
