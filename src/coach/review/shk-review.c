#include "coach/review/shk-review.h"

#include <math.h>

typedef struct
{
  ShkReview *review;
  guint64 nodes;
  GCancellable *cancellable;

  ShkReviewProgressFunc on_progress;
  gpointer progress_data;
  GMutex progress_lock;
  guint n_done;
} Job;

/* Each ply is judged afresh, so it cannot matter which thread takes it. */
static void
judge_ply (gpointer item, gpointer data)
{
  ShkJudgement *judgement = item;
  Job *job = data;
  const ShkGame *game = job->review->game;
  guint ply = judgement - job->review->plies;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;

  g_autoptr (ShkGame) before = shk_game_dup_live (game, ply);

  if (!shk_judge_move (before, shk_game_get_route (game, ply), job->nodes, job->cancellable,
                       judgement)
      || job->on_progress == NULL)
    return;

  g_mutex_lock (&job->progress_lock);
  job->on_progress (++job->n_done, shk_game_get_n_plies (game), job->progress_data);
  g_mutex_unlock (&job->progress_lock);
}

ShkReview *
shk_review_new (const ShkGame *game,
                guint64 nodes,
                guint n_threads,
                ShkReviewProgressFunc on_progress,
                gpointer data,
                GCancellable *cancellable)
{
  g_return_val_if_fail (nodes > 0 && n_threads > 0, NULL);

  g_autoptr (ShkReview) review = g_new (ShkReview, 1);
  Job job = { review, nodes, cancellable, on_progress, data };
  GThreadPool *pool = g_thread_pool_new (judge_ply, &job, (int) n_threads, FALSE, NULL);

  *review = (ShkReview){ shk_game_copy (game), g_new0 (ShkJudgement, shk_game_get_n_plies (game)) };

  g_mutex_init (&job.progress_lock);
  for (guint ply = 0; ply < shk_game_get_n_plies (game); ply++)
    g_thread_pool_push (pool, &review->plies[ply], NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
  g_mutex_clear (&job.progress_lock);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&review);
}

void
shk_review_free (ShkReview *review)
{
  shk_game_free (review->game);
  g_free (review->plies);
  g_free (review);
}

double
shk_review_get_accuracy (const ShkReview *review, ShkSide side)
{
  double squares = 0;
  guint n_choices = 0;

  for (guint ply = 0; ply < shk_game_get_n_plies (review->game); ply++)
    {
      const ShkJudgement *judgement = &review->plies[ply];

      if (judgement->side == side && judgement->verdict != SHK_VERDICT_FORCED)
        {
          squares += judgement->chances_lost * judgement->chances_lost;
          n_choices++;
        }
    }

  /* A plain mean would let twenty easy moves hide the one that lost the game. */
  return n_choices > 0 ? 100 * fmax (1 - 2 * sqrt (squares / n_choices), 0) : -1;
}

guint
shk_review_count (const ShkReview *review, ShkSide side, ShkVerdict verdict)
{
  guint count = 0;

  for (guint ply = 0; ply < shk_game_get_n_plies (review->game); ply++)
    count += review->plies[ply].side == side && review->plies[ply].verdict == verdict;

  return count;
}
