#pragma once

#include "app/shk-profile.h"
#include "coach/exercises/shk-exercise-check.h"
#include "store/shk-exercise-sets.h"
#include "store/shk-solvings.h"

/* One of the profile's exercise sets, with everybody's results. It is empty until it is loaded. It
 * emits "changed" when its name or exercises have, "renamed" (GFile *from, GFile *to), and
 * "results-changed". Trouble with the results is reported to the profile. */
#define SHK_TYPE_EXERCISE_SET (shk_exercise_set_get_type ())
G_DECLARE_FINAL_TYPE (ShkExerciseSet, shk_exercise_set, SHK, EXERCISE_SET, GObject)

/* The names of the profile's sets. */
void
shk_exercise_set_list_async (ShkProfile *profile, GAsyncReadyCallback callback, gpointer user_data);
GStrv shk_exercise_set_list_finish (GAsyncResult *result);

/* @name is clean. There need be no such set yet. */
ShkExerciseSet *shk_exercise_set_new (ShkProfile *profile, const char *name);

const char *shk_exercise_set_get_name (ShkExerciseSet *self);
GFile *shk_exercise_set_dup_file (ShkExerciseSet *self);

/* Of ShkRecord. The array never changes, but is replaced. */
GPtrArray *shk_exercise_set_get_exercises (ShkExerciseSet *self);
ShkGamePlace shk_exercise_set_get_place (ShkExerciseSet *self, guint index);

typedef enum
{
  SHK_SET_LOAD,
  /* Adds @exercises, or those of @file: up to @most, or all if that is zero. It makes the set if
     there is none. */
  SHK_SET_ADD,
  /* Becomes a set with just the exercises of @file, which may be one that there is already. */
  SHK_SET_OPEN,
  /* The exercise at @index. */
  SHK_SET_REMOVE,
  SHK_SET_RENAME,
  SHK_SET_DELETE,
} ShkSetJobKind;

/* Each kind uses only what it needs. Nothing is taken over, but adding changes @exercises. */
typedef struct
{
  ShkSetJobKind kind;
  GPtrArray *exercises;
  GFile *file;
  guint most;
  guint index;
  const char *name;
  ShkProgress *progress;
} ShkSetJob;

/* Every job ends with loading the set again. @news, if given, gets a sentence for the user or NULL.
 */
void shk_exercise_set_run_async (ShkExerciseSet *self,
                                 const ShkSetJob *job,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean shk_exercise_set_run_finish (GAsyncResult *result, char **news, GError **error);

/* NULL until they have been read. */
const ShkSolvings *shk_exercise_set_get_solvings (ShkExerciseSet *self);
ShkSolving shk_exercise_set_get_solving (ShkExerciseSet *self, const char *solver, guint index);

void shk_exercise_set_add_solver (ShkExerciseSet *self, const char *solver);
void shk_exercise_set_remove_solver (ShkExerciseSet *self, const char *solver);
void shk_exercise_set_enter_result (ShkExerciseSet *self,
                                    const char *solver,
                                    const ShkRecord *exercise,
                                    gboolean solved);
