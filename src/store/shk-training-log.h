#pragma once

#include "coach/puzzles/shk-puzzles.h"
#include "store/shk-database.h"
#include "store/shk-streak.h"

#define SHK_MAX_RATING_POINTS 100

typedef struct
{
  guint32 day;
  int rating;
} ShkRatingPoint;

/* The rating before the first puzzle and after each new one, thinned evenly where there are too
 * many. It is empty before any try. */
typedef struct
{
  ShkRatingPoint points[SHK_MAX_RATING_POINTS];
  guint n_points;
  /* Also of those that were left out. */
  int lowest;
  int highest;
} ShkRatingHistory;

/* How the player stands with the puzzles. */
typedef struct
{
  int rating;
  /* Puzzles tried, those of them ever solved, and those whose latest try failed. */
  guint n_tried;
  guint n_solved;
  guint n_to_repeat;
  /* By theme: the puzzles that there are, and those ever solved. */
  guint n_in_theme[SHK_N_PUZZLE_THEMES];
  guint n_solved_in_theme[SHK_N_PUZZLE_THEMES];

  ShkRatingHistory history;
  ShkStreak streak;
  /* Whether the latest try at today's puzzle was made today, and solved it. */
  gboolean daily_solved;

  /* From recording: what it did to the rating, which is nothing for a puzzle tried before. */
  int rating_change;

  /* From picking: the puzzle, and whether it has been tried before. */
  const ShkPuzzle *puzzle;
  gboolean is_repeat;
} ShkTraining;

/* Every try at a puzzle, and what follows from them; docs/puzzles.md has the rules and the format.
 * Reading and appending block. */
typedef struct _ShkTrainingLog ShkTrainingLog;

ShkTrainingLog *shk_training_log_read (ShkDatabase *database, GError **error);
void shk_training_log_free (ShkTrainingLog *log);

gboolean shk_training_log_append (ShkDatabase *database,
                                  const ShkPuzzle *puzzle,
                                  gboolean solved,
                                  int *rating_change,
                                  GError **error);

/* Each fills its own part of @training. */
void shk_training_log_sum_up (const ShkTrainingLog *log, ShkTraining *training);
void shk_training_log_pick (const ShkTrainingLog *log,
                            const ShkPuzzle *shown,
                            ShkPuzzleTheme theme,
                            ShkTraining *training);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkTrainingLog, shk_training_log_free)
