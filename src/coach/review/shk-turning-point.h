#pragma once

#include "coach/review/shk-judgement.h"

/* The move that a game was lost by: the loser's costliest since the game was last level. */
typedef struct
{
  /* How many plies came before it. */
  guint ply;
  guint move_number;
  ShkJudgement judgement;
} ShkTurningPoint;

/* Thinks on a worker thread, with a copy of @game. Its plies before @first_ply were not the
 * loser's doing. */
void shk_turning_point_find_async (const ShkGame *game,
                                   ShkSide loser,
                                   guint first_ply,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback done,
                                   gpointer data);

/* NULL if the last position is not a lost one or no move stands out, or with @error set if it was
 * cancelled. Free it with g_free(). */
ShkTurningPoint *shk_turning_point_find_finish (GAsyncResult *result, GError **error);

/* One translated sentence, said to the loser. */
char *shk_turning_point_to_text (const ShkTurningPoint *point);
