#pragma once

#include <gio/gio.h>

#include "coach/exercises/shk-exercise.h"

/* The engine's work on exercises. It gives the same answers on any computer unless it is cancelled.
 * All but the _async ones block. */

typedef enum
{
  SHK_EXERCISE_SOUND,
  /* A later move of the solution has an alternative. */
  SHK_EXERCISE_LATER_CHOICE,
  SHK_EXERCISE_SECOND_SOLUTION,
  SHK_EXERCISE_FAULTY,
} ShkSoundness;

/* Finds the goal and the solution if they are lacking. In a game that was no exercise before, it
 * marks the variations that fail, so that they are not accepted. */
void shk_exercise_complete (ShkRecord *exercise, GCancellable *cancellable);

/* Returns a translated sentence on what was found. */
char *
shk_exercise_check (const ShkRecord *exercise, ShkSoundness *soundness, GCancellable *cancellable);

/* The same on a worker thread, with a copy of @exercise. */
void shk_exercise_check_async (const ShkRecord *exercise,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
/* NULL if it was cancelled. */
char *shk_exercise_check_finish (GAsyncResult *result, ShkSoundness *soundness);

/* Whether @route, as the next move of @game, reaches @goal. It works on a copy, in a thread. */
void shk_goal_try_async (ShkGoal goal,
                         const ShkGame *game,
                         const ShkRoute *route,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
gboolean shk_goal_try_finish (GAsyncResult *result);
