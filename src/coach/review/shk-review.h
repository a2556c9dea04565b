#pragma once

#include "coach/review/shk-judgement.h"

/* A judgement of every move of a game. */
typedef struct
{
  ShkGame *game;
  /* One for each of the game's plies. */
  ShkJudgement *plies;
} ShkReview;

/* Called on any of the reviewing threads, one call at a time. */
typedef void (*ShkReviewProgressFunc) (guint n_done, guint n_plies, gpointer data);

/* Blocks while @n_threads share the plies, whose number changes no result. @on_progress may be
 * NULL. NULL if it was cancelled. */
ShkReview *shk_review_new (const ShkGame *game,
                           guint64 nodes,
                           guint n_threads,
                           ShkReviewProgressFunc on_progress,
                           gpointer data,
                           GCancellable *cancellable);
void shk_review_free (ShkReview *review);

/* From 0 to 100, over the moves that were not forced; negative if @side had none. */
double shk_review_get_accuracy (const ShkReview *review, ShkSide side);

guint shk_review_count (const ShkReview *review, ShkSide side, ShkVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkReview, shk_review_free)
