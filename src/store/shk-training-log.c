#include "store/shk-training-log.h"

#include <math.h>

#define FIRST_RATING 900
#define LOWEST_RATING 100
#define POINTS_PER_TENFOLD_ODDS 400.0

/* The most that one puzzle can move the rating: it halves over the first few, down to a floor. */
#define FIRST_STAKE 240.0
#define PUZZLES_TO_HALVE_STAKE 6.0
#define LEAST_STAKE 32.0

#define TRIES_BEFORE_REPEAT 3

/* A pick aims this far to either side of the rating, for variety. */
#define PICK_SPREAD 100

/* All the tries at one puzzle. */
typedef struct
{
  /* The latest one's place among all tries, and its Julian day. */
  guint number;
  guint32 day;
  gboolean failed;
  gboolean ever_solved;
} Tries;

struct _ShkTrainingLog
{
  /* From a puzzle's id to its Tries. */
  GHashTable *tries;
  guint n_tries;
  gboolean ends_in_repeat;
  int rating;
  /* When the log was read. */
  GDate today;
};

/* Libraries of version 1 exist with and without this table, so the first try makes it. */
static gboolean
ensure_table (ShkDatabase *database, GError **error)
{
  return shk_database_run (database,
                           "CREATE TABLE IF NOT EXISTS tries (id INTEGER PRIMARY KEY,"
                           "  puzzle TEXT NOT NULL, solved INTEGER NOT NULL, day INTEGER NOT NULL,"
                           "  rating INTEGER NOT NULL)",
                           NULL, NULL, error);
}

static void
add_try (ShkTrainingLog *log, const char *id, gboolean solved, guint32 day)
{
  Tries *tries = g_hash_table_lookup (log->tries, id);

  log->ends_in_repeat = tries != NULL;
  if (tries == NULL)
    {
      tries = g_new0 (Tries, 1);
      g_hash_table_insert (log->tries, g_strdup (id), tries);
    }

  *tries = (Tries){ ++log->n_tries, day, !solved, solved || tries->ever_solved };
}

ShkTrainingLog *
shk_training_log_read (ShkDatabase *database, GError **error)
{
  g_autoptr (ShkTrainingLog) log = g_new0 (ShkTrainingLog, 1);
  g_autoptr (ShkStatement) rows = NULL;
  GError *failure = NULL;
  gint64 has_table = FALSE;

  log->tries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  log->rating = FIRST_RATING;
  g_date_set_time_t (&log->today, time (NULL));

  if (shk_database_run (database, "SELECT count(*) FROM sqlite_master WHERE name = 'tries'", NULL,
                        &has_table, &failure)
      && has_table)
    rows = shk_database_query (
        database, "SELECT puzzle, solved, day, rating FROM tries ORDER BY id", NULL, &failure);

  while (shk_database_next_row (database, rows, &failure))
    {
      add_try (log, shk_statement_get_text (rows, 0), sqlite3_column_int (rows, 1) != 0,
               sqlite3_column_int (rows, 2));
      log->rating = CLAMP (sqlite3_column_int (rows, 3), LOWEST_RATING, G_MAXINT16);
    }

  if (failure == NULL)
    return g_steal_pointer (&log);

  g_propagate_error (error, failure);
  return NULL;
}

void
shk_training_log_free (ShkTrainingLog *log)
{
  g_hash_table_unref (log->tries);
  g_free (log);
}

static int
rate_try (const ShkTrainingLog *log, const ShkPuzzle *puzzle, gboolean solved)
{
  if (g_hash_table_contains (log->tries, puzzle->id))
    return 0;

  double chance =
      1 / (1 + pow (10, ((int) puzzle->rating - log->rating) / POINTS_PER_TENFOLD_ODDS));
  double stake = MAX (FIRST_STAKE / (1 + g_hash_table_size (log->tries) / PUZZLES_TO_HALVE_STAKE),
                      LEAST_STAKE);

  /* Rounding away from zero lets every first try show. */
  return solved ? (int) ceil (stake * (1 - chance))
                : -MIN ((int) ceil (stake * chance), log->rating - LOWEST_RATING);
}

static gboolean
insert_try (ShkDatabase *database,
            const ShkPuzzle *puzzle,
            gboolean solved,
            int *rating_change,
            GError **error)
{
  g_autoptr (ShkTrainingLog) log = shk_training_log_read (database, error);

  if (log == NULL || !ensure_table (database, error))
    return FALSE;

  *rating_change = rate_try (log, puzzle, solved);

  return shk_database_run (database,
                           "INSERT INTO tries (puzzle, solved, day, rating) VALUES (?, ?, ?, ?)",
                           g_variant_new ("(sxxx)", puzzle->id, (gint64) !!solved,
                                          (gint64) g_date_get_julian (&log->today),
                                          (gint64) log->rating + *rating_change),
                           NULL, error);
}

gboolean
shk_training_log_append (ShkDatabase *database,
                         const ShkPuzzle *puzzle,
                         gboolean solved,
                         int *rating_change,
                         GError **error)
{
  return shk_database_begin (database, error)
         && shk_database_end (database, insert_try (database, puzzle, solved, rating_change, error),
                              error);
}

void
shk_training_log_sum_up (const ShkTrainingLog *log, ShkTraining *training)
{
  const Tries *daily = g_hash_table_lookup (log->tries, shk_puzzles_get_daily (&log->today)->id);

  training->rating = log->rating;
  training->daily_done = daily != NULL && daily->day == g_date_get_julian (&log->today);
  training->daily_solved = training->daily_done && !daily->failed;

  /* Puzzles that a later version has dropped stay in the log, and are not counted. */
  for (guint i = 0; i < shk_puzzles_get_count (); i++)
    {
      const Tries *tries = g_hash_table_lookup (log->tries, shk_puzzles_get (i)->id);

      training->n_tried += tries != NULL;
      training->n_solved += tries != NULL && tries->ever_solved;
      training->n_to_repeat += tries != NULL && tries->failed;
    }
}

/* The best puzzle of some kind so far: the one that costs least. */
typedef struct
{
  const ShkPuzzle *puzzle;
  guint cost;
} Choice;

static void
consider (Choice *choice, const ShkPuzzle *puzzle, guint cost)
{
  if (choice->puzzle == NULL || cost < choice->cost)
    *choice = (Choice){ puzzle, cost };
}

void
shk_training_log_pick (const ShkTrainingLog *log, const ShkPuzzle *shown, ShkTraining *training)
{
  const ShkPuzzle *daily = shk_puzzles_get_daily (&log->today);
  int target = log->rating + g_random_int_range (-PICK_SPREAD, PICK_SPREAD + 1);
  Choice unseen = { 0 };
  Choice due = { 0 };
  Choice oldest = { 0 };

  for (guint i = 0; i < shk_puzzles_get_count (); i++)
    {
      const ShkPuzzle *puzzle = shk_puzzles_get (i);
      const Tries *tries = g_hash_table_lookup (log->tries, puzzle->id);

      if (puzzle == shown || puzzle == daily)
        continue;

      if (tries == NULL)
        consider (&unseen, puzzle, ABS ((int) puzzle->rating - target));
      else if (tries->failed && log->n_tries - tries->number >= TRIES_BEFORE_REPEAT)
        consider (&due, puzzle, tries->number);
      else
        consider (&oldest, puzzle, tries->number);
    }

  /* Repeats alternate with new puzzles, or a run of failures would go round for ever. */
  training->is_repeat = unseen.puzzle == NULL || (due.puzzle != NULL && !log->ends_in_repeat);
  training->puzzle = !training->is_repeat ? unseen.puzzle
                     : due.puzzle != NULL ? due.puzzle
                                          : oldest.puzzle;
}
