#pragma once

#include "coach/puzzles/shk-puzzle.h"
#include "coach/review/shk-sequel.h"
#include "pdn/shk-record.h"

/* A trainer's exercise is a record: its start is the question, its first comment the task, and its
 * main line the solution. docs/exercises.md describes it. */

/* Marks a game as an exercise, and gives its goal. */
#define SHK_TAG_EXERCISE "Exercise"

typedef enum
{
  SHK_GOAL_BEST,
  SHK_GOAL_WIN,
  SHK_GOAL_DRAW,
} ShkGoal;

/* Each of these may still lack a solution or a goal; see shk_exercise_complete(). */

/* NULL for a game that has an error, starts as usual, or has no move to find. */
ShkRecord *shk_exercise_from_record (const ShkRecord *record);

/* The position after @node, and if @with_moves then what follows it, as far as a solution goes. */
ShkRecord *shk_exercise_from_moment (const ShkNode *node, gboolean with_moves);
ShkRecord *shk_exercise_from_puzzle (const ShkPuzzle *puzzle);

ShkGoal shk_exercise_get_goal (const ShkRecord *exercise);
void shk_exercise_set_goal (ShkRecord *exercise, ShkGoal goal);

/* "White to move and win." */
char *shk_exercise_describe_goal (const ShkRecord *exercise);

/* Gives an exercise with no moves the start of @line: up to a plain win, or else to a rest. */
void shk_exercise_take_solution (ShkRecord *exercise, const ShkSequel *line);

/* Whether a move of the solver's is part of a solution: any that is not marked as bad. */
gboolean shk_exercise_accepts (const ShkNode *move);

/* Whether a solver can come to @end: by such moves, and the opponent's first replies. */
gboolean shk_exercise_leads_to (const ShkNode *end);

/* For a ShkPuzzleAttempt. NULL if there is no solution. */
ShkPuzzle *shk_exercise_to_puzzle (const ShkRecord *exercise);
