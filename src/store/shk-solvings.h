#pragma once

#include "pdn/shk-record.h"
#include "store/shk-database.h"

/* Who has solved which exercises of a set. An exercise is known by its position. Those of these
 * that take a database block. */

typedef enum
{
  SHK_SOLVING_NONE,
  /* A wrong move, a hint or a look at the solution, and no end reached since. */
  SHK_SOLVING_MISSED,
  SHK_SOLVING_AFTER_MISS,
  SHK_SOLVING_SOLVED,
  SHK_N_SOLVINGS,
} ShkSolving;

typedef struct _ShkSolvings ShkSolvings;

ShkSolvings *shk_solvings_read (ShkDatabase *database, const char *set, GError **error);
void shk_solvings_free (ShkSolvings *solvings);

/* Everybody who has a name on this computer, in the order of the user's language. */
const char *const *shk_solvings_get_solvers (const ShkSolvings *solvings);

ShkSolving
shk_solvings_get (const ShkSolvings *solvings, const char *solver, const ShkRecord *exercise);

/* How many of @exercises, an array of ShkRecord, stand each way. */
void shk_solvings_count (const ShkSolvings *solvings,
                         const char *solver,
                         GPtrArray *exercises,
                         guint counts[SHK_N_SOLVINGS]);

/* Translated. */
const char *shk_solving_get_name (ShkSolving solving);

/* A row for each solver, and a column for each exercise. */
char *shk_solvings_format_csv (const ShkSolvings *solvings, GPtrArray *exercises);

gboolean shk_solvings_add_solver (ShkDatabase *database, const char *solver, GError **error);

/* With their results in every set. */
gboolean shk_solvings_remove_solver (ShkDatabase *database, const char *solver, GError **error);

/* A solver with an empty name is nobody in particular, and is not listed. */
gboolean shk_solvings_enter (ShkDatabase *database,
                             const char *set,
                             const char *solver,
                             const ShkPosition *position,
                             gboolean solved,
                             GError **error);

/* With a NULL @new_name, the set's results are erased. */
gboolean shk_solvings_rename_set (ShkDatabase *database,
                                  const char *set,
                                  const char *new_name,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkSolvings, shk_solvings_free)
