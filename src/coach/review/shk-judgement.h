#pragma once

#include "coach/review/shk-explanation.h"
#include "rules/shk-game.h"

typedef enum
{
  SHK_VERDICT_FORCED,
  SHK_VERDICT_BEST,
  SHK_VERDICT_GOOD,
  SHK_VERDICT_INACCURACY,
  SHK_VERDICT_MISTAKE,
  SHK_VERDICT_BLUNDER,
} ShkVerdict;

#define SHK_N_VERDICTS (SHK_VERDICT_BLUNDER + 1)

/* The size of each search behind a verdict. */
#define SHK_JUDGEMENT_NODES 250000

/* What the coach makes of one move. A plain value. */
typedef struct
{
  ShkSide side;
  ShkRoute played;
  ShkVerdict verdict;

  /* For White, with best play and after the move that was played. */
  int score_before;
  int score_after;
  /* How much of the mover's expected result the move gave up, from 0 to 1. */
  double chances_lost;

  /* Both are set from an inaccuracy up. */
  ShkRoute better;
  ShkExplanation explanation;
} ShkJudgement;

/* For output that scripts read; never translated. */
const char *shk_verdict_get_keyword (ShkVerdict verdict);

/* Judges @route as the next move of @game, with searches of @nodes each. It blocks, and gives the
 * same answer on any computer. FALSE if it was cancelled. */
gboolean shk_judge_move (const ShkGame *game,
                         const ShkRoute *route,
                         guint64 nodes,
                         GCancellable *cancellable,
                         ShkJudgement *judgement);
