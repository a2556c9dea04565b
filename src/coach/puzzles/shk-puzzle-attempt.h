#pragma once

#include "coach/puzzles/shk-puzzle.h"

/* One attempt at a puzzle. It only looks up the stored lines, so every answer is instant. */
typedef struct _ShkPuzzleAttempt ShkPuzzleAttempt;

typedef enum
{
  /* The move has not been played. */
  SHK_PUZZLE_TRY_WRONG,
  /* The move has been played, and shk_puzzle_attempt_advance() will play the reply. */
  SHK_PUZZLE_TRY_RIGHT,
  /* The move has been played, and was the last. */
  SHK_PUZZLE_TRY_SOLVED,
} ShkPuzzleTry;

/* @puzzle has to outlast it. */
ShkPuzzleAttempt *shk_puzzle_attempt_new (const ShkPuzzle *puzzle);
void shk_puzzle_attempt_free (ShkPuzzleAttempt *attempt);

/* The moves played so far. */
const ShkGame *shk_puzzle_attempt_get_game (const ShkPuzzleAttempt *attempt);

/* Judges the solver's legal @route. Any route of a winning move is right. */
ShkPuzzleTry shk_puzzle_attempt_try (ShkPuzzleAttempt *attempt, const ShkRoute *route);

/* The solution's next move, whichever side's it is; NULL when none is left. It lasts as long as
 * @attempt. */
const ShkRoute *shk_puzzle_attempt_get_next (const ShkPuzzleAttempt *attempt);

gboolean shk_puzzle_attempt_is_at_last_move (const ShkPuzzleAttempt *attempt);

/* Plays the next move and returns it: the opponent's reply. */
const ShkRoute *shk_puzzle_attempt_advance (ShkPuzzleAttempt *attempt);

/* Plays what is left of the solution, and the moves that make its win plain. Returns the whole
 * line from @first_ply on, as ShkRoute. */
GArray *shk_puzzle_attempt_conclude (ShkPuzzleAttempt *attempt, guint first_ply);

/* After that: why the end is won, said to the solver. Translated. */
char *shk_puzzle_attempt_explain (const ShkPuzzleAttempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkPuzzleAttempt, shk_puzzle_attempt_free)
