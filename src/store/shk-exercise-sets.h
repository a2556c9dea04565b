#pragma once

#include "store/shk-game-file.h"

/* The user's exercise sets: one PDN file each, named after the set, in one folder. Those that read
 * or write block. Arrays of exercises hold ShkRecord, and own them. */

/* Each is a row or a tile on a page. */
#define SHK_MAX_EXERCISES 300

gboolean shk_exercise_sets_check_size (guint size, GError **error);

GPtrArray *shk_exercises_new (void);

/* A name as it will be listed: one that a file can have. It may be empty. */
char *shk_exercise_sets_clean_name (const char *name);

GFile *shk_exercise_sets_get_file (GFile *folder, const char *name);

/* In the order of the user's language. */
GStrv shk_exercise_sets_list (GFile *folder);

/* The exercises of a set or of any other file. @places, which may be NULL, gets each one's
 * ShkGamePlace, and @n_left_out how many games are no exercises. */
GPtrArray *shk_exercises_load (GFile *file, GArray *places, guint *n_left_out, GError **error);

/* As one PDN text. */
char *shk_exercises_write (GPtrArray *exercises);

/* Has the engine find the goals and solutions that are lacking. */
gboolean shk_exercises_complete (GPtrArray *exercises, ShkProgress *progress, GError **error);

/* Makes the set if there is none. The exercises whose positions it has already are taken out of
 * @exercises, and so are those past the first @most. */
gboolean shk_exercise_sets_add (GFile *folder,
                                const char *name,
                                GPtrArray *exercises,
                                guint most,
                                ShkProgress *progress,
                                GError **error);

/* Returns the name of a set with just these exercises: @name, or that with a number if it is taken
 * by others. So a file that is opened twice is one set. */
char *
shk_exercise_sets_adopt (GFile *folder, const char *name, GPtrArray *exercises, GError **error);
