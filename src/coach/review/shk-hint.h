#pragma once

#include "coach/review/shk-judgement.h"

/* Both think on a worker thread, with a copy of @game. */

/* A good move for the side to move, which must have one. */
void shk_hint_find_async (const ShkGame *game,
                          GCancellable *cancellable,
                          GAsyncReadyCallback done,
                          gpointer data);

/* @reason is set to a translated sentence. FALSE if it was cancelled. */
gboolean shk_hint_find_finish (GAsyncResult *result, ShkRoute *route, char **reason);

/* Whether the last move of @game is an error that shk_explanation_is_tactical() holds for. */
void shk_warning_find_async (const ShkGame *game,
                             GCancellable *cancellable,
                             GAsyncReadyCallback done,
                             gpointer data);

/* NULL if it does not, or with @error set if it was cancelled. Free it with g_free(). */
ShkExplanation *shk_warning_find_finish (GAsyncResult *result, GError **error);
