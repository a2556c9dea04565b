#pragma once

#include "coach/review/shk-judgement.h"

/* What the coach makes of a move that was tried in an exercise. */
typedef struct
{
  ShkJudgement judgement;
  /* The move, the best reply unless the game is over, and any captures that follow. */
  ShkSequel defense;
} ShkTrial;

/* Judges @route as the next move of @game, on a worker thread, with searches of @nodes each. */
void shk_trial_run_async (const ShkGame *game,
                          const ShkRoute *route,
                          guint64 nodes,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data);

/* Lasts as long as @result. NULL if it was cancelled, however late. */
const ShkTrial *shk_trial_run_finish (GAsyncResult *result, GError **error);

/* Whether the explanation shows what follows the move. One that shows a missed chance instead would
 * give the answer away. */
gboolean shk_judgement_shows_played (const ShkJudgement *judgement);
