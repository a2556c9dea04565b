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
  /* The latest one's place among all tries. */
  guint number;
  gboolean failed;
  gboolean ever_solved;
} Tries;

struct _ShkTrainingLog
{
  ShkRuleSet rule_set;
  /* From a puzzle's id to its Tries. */
  GHashTable *tries;
  guint n_tries;
  gboolean ends_in_repeat;
  int rating;
  /* Of ShkRatingPoint. */
  GArray *ratings;
  /* The set of days whose puzzle was tried in time. */
  GHashTable *days;
  gboolean daily_solved;
  /* When the log was read. */
  guint32 today;
};

static void
add_try (ShkTrainingLog *log, const char *id, gboolean solved, guint32 day, int rating)
{
  Tries *tries = g_hash_table_lookup (log->tries, id);

  if (log->n_tries == 0)
    g_array_append_vals (log->ratings, &(ShkRatingPoint){ day, FIRST_RATING }, 1);
  if (tries == NULL)
    g_array_append_vals (log->ratings, &(ShkRatingPoint){ day, rating }, 1);

  log->rating = rating;
  log->ends_in_repeat = tries != NULL;
  if (tries == NULL)
    {
      tries = g_new0 (Tries, 1);
      g_hash_table_insert (log->tries, g_strdup (id), tries);
    }

  *tries = (Tries){ ++log->n_tries, !solved, solved || tries->ever_solved };
}

static void
add_daily_try (ShkTrainingLog *log, gboolean solved, guint32 day)
{
  g_hash_table_add (log->days, GUINT_TO_POINTER (day));
  if (day == log->today)
    log->daily_solved = solved;
}

ShkTrainingLog *
shk_training_log_read (ShkDatabase *database, ShkRuleSet rule_set, GError **error)
{
  g_autoptr (ShkTrainingLog) log = g_new0 (ShkTrainingLog, 1);
  GError *failure = NULL;
  g_autoptr (ShkStatement) rows = shk_database_query (
      database,
      "SELECT puzzle, solved, day, rating, daily FROM tries WHERE rule_set = ? ORDER BY id",
      g_variant_new ("(x)", (gint64) rule_set), &failure);

  log->rule_set = rule_set;
  log->tries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  log->rating = FIRST_RATING;
  log->ratings = g_array_new (FALSE, FALSE, sizeof (ShkRatingPoint));
  log->days = g_hash_table_new (NULL, NULL);
  log->today = shk_get_today ();

  while (shk_database_next_row (database, rows, &failure))
    {
      gboolean solved = sqlite3_column_int (rows, 1) != 0;

      add_try (log, shk_statement_get_text (rows, 0), solved,
               CLAMP (sqlite3_column_int (rows, 2), 1, LAST_DAY),
               CLAMP (sqlite3_column_int (rows, 3), LOWEST_RATING, G_MAXINT16));
      if (sqlite3_column_int (rows, 4) > 0)
        add_daily_try (log, solved, sqlite3_column_int (rows, 4));
    }

  return shk_pass_on_failure (failure, error) ? g_steal_pointer (&log) : NULL;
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

/* A day's puzzle counts on the next day too: it may have been begun before midnight, or missed. */
static guint32
find_its_day (const ShkPuzzle *puzzle, guint32 today)
{
  if (puzzle == shk_puzzles_get_daily (puzzle->position.rule_set, today))
    return today;

  return puzzle == shk_puzzles_get_daily (puzzle->position.rule_set, today - 1) ? today - 1 : 0;
}

static gboolean
insert_try (ShkDatabase *database,
            const ShkPuzzle *puzzle,
            gboolean solved,
            int *rating_change,
            GError **error)
{
  g_autoptr (ShkTrainingLog) log =
      shk_training_log_read (database, puzzle->position.rule_set, error);

  if (log == NULL)
    return FALSE;

  *rating_change = rate_try (log, puzzle, solved);

  return shk_database_run (
      database,
      "INSERT INTO tries (puzzle, solved, day, rating, daily, rule_set) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      g_variant_new ("(sxxxxx)", puzzle->id, (gint64) !!solved, (gint64) log->today,
                     (gint64) log->rating + *rating_change,
                     (gint64) find_its_day (puzzle, log->today), (gint64) log->rule_set),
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

static const Tries *
get_tries (const ShkTrainingLog *log, const ShkPuzzle *puzzle)
{
  return g_hash_table_lookup (log->tries, puzzle->id);
}

static void
add_to_tallies (ShkTraining *training, const ShkPuzzle *puzzle, gboolean solved)
{
  const ShkPuzzleTheme themes[] = { puzzle->theme, SHK_PUZZLE_THEME_ANY };
  const ShkDifficulty difficulties[] = { shk_puzzle_get_difficulty (puzzle), SHK_DIFFICULTY_ANY };

  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    for (guint j = 0; j < G_N_ELEMENTS (difficulties); j++)
      {
        training->tallies[themes[i]][difficulties[j]].n_puzzles++;
        training->tallies[themes[i]][difficulties[j]].n_solved += solved;
      }
}

static int
compare_newest_first (gconstpointer a, gconstpointer b, gpointer log)
{
  return (int) get_tries (log, *(ShkPuzzle *const *) b)->number
         - (int) get_tries (log, *(ShkPuzzle *const *) a)->number;
}

static void
sum_up_set (const ShkTrainingLog *log, ShkTraining *training)
{
  g_autoptr (GPtrArray) failed = g_ptr_array_new ();

  for (guint i = 0; i < shk_puzzles_get_count (log->rule_set); i++)
    {
      const ShkPuzzle *puzzle = shk_puzzles_get (log->rule_set, i);
      const Tries *tries = get_tries (log, puzzle);

      add_to_tallies (training, puzzle, tries != NULL && tries->ever_solved);
      if (tries != NULL && tries->failed)
        g_ptr_array_add (failed, (gpointer) puzzle);
    }

  g_ptr_array_sort_with_data (failed, compare_newest_first, (gpointer) log);
  training->n_failed = failed->len;
  for (guint i = 0; i < MIN (failed->len, SHK_MAX_LISTED_FAILURES); i++)
    training->failed[i] = g_ptr_array_index (failed, i);
}

void
shk_training_log_sum_up (const ShkTrainingLog *log, ShkTraining *training)
{
  GHashTableIter iter;
  gpointer tries;

  training->rule_set = log->rule_set;
  training->rating = log->rating;
  sum_up_ratings (log->ratings, &training->history);
  training->streak = shk_streak_count (log->days, log->today);
  training->daily_solved = log->daily_solved;

  training->n_tried = g_hash_table_size (log->tries);
  g_hash_table_iter_init (&iter, log->tries);
  while (g_hash_table_iter_next (&iter, NULL, &tries))
    training->n_solved += ((const Tries *) tries)->ever_solved;

  sum_up_set (log, training);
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
                       ShkPuzzleFilter filter,
                       ShkTraining *training)
{
  const ShkPuzzle *daily = shk_puzzles_get_daily (log->rule_set, log->today);
  /* Kept back like today's, since a try at it would count for the streak. */
  const ShkPuzzle *missed = g_hash_table_contains (log->days, GUINT_TO_POINTER (log->today - 1))
                                ? NULL
                                : shk_puzzles_get_daily (log->rule_set, log->today - 1);
  int target = log->rating + g_random_int_range (-PICK_SPREAD, PICK_SPREAD + 1);
  Choice unseen = { 0 };
  Choice due = { 0 };
  Choice oldest = { 0 };
  Choice last_resort = { 0 };

  for (guint i = 0; i < shk_puzzles_get_count (log->rule_set); i++)
    {
      const ShkPuzzle *puzzle = shk_puzzles_get (log->rule_set, i);
      const Tries *tries = get_tries (log, puzzle);

      if (!shk_puzzle_filter_admits (filter, puzzle))
        continue;

      if (puzzle == shown || puzzle == daily || puzzle == missed)
        consider (&last_resort, puzzle, puzzle != shown);
      else if (tries == NULL)
        consider (&unseen, puzzle, ABS ((int) puzzle->rating - target));
      else if (tries->failed && log->n_tries - tries->number >= TRIES_BEFORE_REPEAT)
        consider (&due, puzzle, tries->number);
      else
        consider (&oldest, puzzle, tries->number);
    }

  /* Repeats alternate with new puzzles, or a run of failures would go round for ever. */
  if (due.puzzle != NULL && (unseen.puzzle == NULL || !log->ends_in_repeat))
    training->puzzle = due.puzzle;
  else if (unseen.puzzle != NULL)
    training->puzzle = unseen.puzzle;
  else
    training->puzzle = oldest.puzzle != NULL ? oldest.puzzle : last_resort.puzzle;

  training->is_repeat = training->puzzle != NULL && get_tries (log, training->puzzle) != NULL;
}
