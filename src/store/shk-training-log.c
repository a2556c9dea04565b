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

/* The last day of the year 9999, after which a date cannot be shown. */
#define LAST_DAY 3652059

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
  /* Of ShkRatingPoint. */
  GArray *ratings;
  /* The set of days whose puzzle was tried in time. */
  GHashTable *days;
  /* When the log was read. */
  guint32 today;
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

/* A day's puzzle counts on the next day too: it may have been begun before midnight, or missed. */
static void
count_for_streak (ShkTrainingLog *log, const char *id, guint32 day)
{
  for (guint32 owner = day - 1; owner <= day; owner++)
    if (g_str_equal (id, shk_puzzles_get_daily (owner)->id))
      g_hash_table_add (log->days, GUINT_TO_POINTER (owner));
}

static void
add_try (ShkTrainingLog *log, const char *id, gboolean solved, guint32 day, int rating)
{
  Tries *tries = g_hash_table_lookup (log->tries, id);

  if (log->n_tries == 0)
    g_array_append_vals (log->ratings, &(ShkRatingPoint){ day, FIRST_RATING }, 1);
  if (tries == NULL)
    g_array_append_vals (log->ratings, &(ShkRatingPoint){ day, rating }, 1);
  count_for_streak (log, id, day);

  log->rating = rating;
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
  log->ratings = g_array_new (FALSE, FALSE, sizeof (ShkRatingPoint));
  log->days = g_hash_table_new (NULL, NULL);
  log->today = shk_get_today ();

  if (shk_database_run (database, "SELECT count(*) FROM sqlite_master WHERE name = 'tries'", NULL,
                        &has_table, &failure)
      && has_table)
    rows = shk_database_query (
        database, "SELECT puzzle, solved, day, rating FROM tries ORDER BY id", NULL, &failure);

  while (shk_database_next_row (database, rows, &failure))
    add_try (log, shk_statement_get_text (rows, 0), sqlite3_column_int (rows, 1) != 0,
             CLAMP (sqlite3_column_int (rows, 2), 1, LAST_DAY),
             CLAMP (sqlite3_column_int (rows, 3), LOWEST_RATING, G_MAXINT16));

  if (failure == NULL)
    return g_steal_pointer (&log);

  g_propagate_error (error, failure);
  return NULL;
}

void
shk_training_log_free (ShkTrainingLog *log)
{
  g_hash_table_unref (log->tries);
  g_array_unref (log->ratings);
  g_hash_table_unref (log->days);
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

  return shk_database_run (
      database, "INSERT INTO tries (puzzle, solved, day, rating) VALUES (?, ?, ?, ?)",
      g_variant_new ("(sxxx)", puzzle->id, (gint64) !!solved, (gint64) log->today,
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

static void
sum_up_ratings (GArray *ratings, ShkRatingHistory *history)
{
  history->n_points = MIN (ratings->len, SHK_MAX_RATING_POINTS);
  for (guint64 i = 0; i < history->n_points; i++)
    history->points[i] = g_array_index (ratings, ShkRatingPoint,
                                        i * (ratings->len - 1) / MAX (history->n_points - 1, 1));

  history->lowest = history->highest = FIRST_RATING;
  for (guint i = 0; i < ratings->len; i++)
    {
      history->lowest = MIN (history->lowest, g_array_index (ratings, ShkRatingPoint, i).rating);
      history->highest = MAX (history->highest, g_array_index (ratings, ShkRatingPoint, i).rating);
    }
}

void
shk_training_log_sum_up (const ShkTrainingLog *log, ShkTraining *training)
{
  const ShkPuzzle *daily = shk_puzzles_get_daily (log->today);
  const Tries *at_daily = g_hash_table_lookup (log->tries, daily->id);

  training->rating = log->rating;
  sum_up_ratings (log->ratings, &training->history);
  training->streak = shk_streak_count (log->days, log->today);
  training->daily_solved = at_daily != NULL && at_daily->day == log->today && !at_daily->failed;

  /* Puzzles that a later version has dropped stay in the log, and are not counted. */
  for (guint i = 0; i < shk_puzzles_get_count (); i++)
    {
      const Tries *tries = g_hash_table_lookup (log->tries, shk_puzzles_get (i)->id);
      ShkPuzzleTheme theme = shk_puzzles_get (i)->theme;

      training->n_in_theme[theme]++;
      training->n_solved_in_theme[theme] += tries != NULL && tries->ever_solved;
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
shk_training_log_pick (const ShkTrainingLog *log,
                       const ShkPuzzle *shown,
                       ShkPuzzleTheme theme,
                       ShkTraining *training)
{
  const ShkPuzzle *daily = shk_puzzles_get_daily (log->today);
  /* It would count for the streak. */
  const ShkPuzzle *missed = g_hash_table_contains (log->days, GUINT_TO_POINTER (log->today - 1))
                                ? NULL
                                : shk_puzzles_get_daily (log->today - 1);
  int target = log->rating + g_random_int_range (-PICK_SPREAD, PICK_SPREAD + 1);
  Choice unseen = { 0 };
  Choice due = { 0 };
  Choice oldest = { 0 };

  for (guint i = 0; i < shk_puzzles_get_count (); i++)
    {
      const ShkPuzzle *puzzle = shk_puzzles_get (i);
      const Tries *tries = g_hash_table_lookup (log->tries, puzzle->id);

      if (puzzle == shown || puzzle == daily || puzzle == missed
          || (theme != SHK_PUZZLE_THEME_ANY && puzzle->theme != theme))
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
