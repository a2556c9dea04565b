#include "coach/puzzles/shk-puzzle-attempt.h"

#include <glib/gi18n.h>

#include "coach/puzzles/shk-plain-win.h"

struct _ShkPuzzleAttempt
{
  ShkGame *game;
  const ShkPuzzle *puzzle;
  /* Of ShkGame. The game so far is always the start of the one at the index @solution. */
  GPtrArray *lines;
  guint solution;
};

ShkPuzzleAttempt *
shk_puzzle_attempt_new (const ShkPuzzle *puzzle)
{
  g_return_val_if_fail (puzzle != NULL, NULL);

  ShkPuzzleAttempt *attempt = g_new (ShkPuzzleAttempt, 1);

  attempt->puzzle = puzzle;
  attempt->game = shk_game_new (&puzzle->position);
  attempt->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) shk_game_free);
  for (guint i = 0; puzzle->lines[i] != NULL; i++)
    g_ptr_array_add (attempt->lines, shk_puzzle_play_line (puzzle, i));
  attempt->solution = 0;

  return attempt;
}

void
shk_puzzle_attempt_free (ShkPuzzleAttempt *attempt)
{
  shk_game_free (attempt->game);
  g_ptr_array_unref (attempt->lines);
  g_free (attempt);
}

const ShkGame *
shk_puzzle_attempt_get_game (const ShkPuzzleAttempt *attempt)
{
  return attempt->game;
}

static gboolean
goes_on_with (const ShkGame *line, const ShkGame *game, const ShkRoute *route)
{
  guint n_plies = shk_game_get_n_plies (game);

  if (shk_game_get_n_plies (line) <= n_plies)
    return FALSE;

  for (guint ply = 0; ply < n_plies; ply++)
    if (!shk_move_equal (&shk_game_get_route (line, ply)->move,
                         &shk_game_get_route (game, ply)->move))
      return FALSE;

  return shk_move_equal (&shk_game_get_route (line, n_plies)->move, &route->move);
}

ShkPuzzleTry
shk_puzzle_attempt_try (ShkPuzzleAttempt *attempt, const ShkRoute *route)
{
  g_return_val_if_fail (shk_game_get_n_plies (attempt->game) % 2 == 0, SHK_PUZZLE_TRY_WRONG);

  for (guint i = 0; i < attempt->lines->len; i++)
    {
      const ShkGame *line = g_ptr_array_index (attempt->lines, i);

      if (!goes_on_with (line, attempt->game, route))
        continue;

      attempt->solution = i;
      shk_game_play (attempt->game, route);

      return shk_puzzle_attempt_get_next (attempt) != NULL ? SHK_PUZZLE_TRY_RIGHT
                                                           : SHK_PUZZLE_TRY_SOLVED;
    }

  return SHK_PUZZLE_TRY_WRONG;
}

const ShkRoute *
shk_puzzle_attempt_get_next (const ShkPuzzleAttempt *attempt)
{
  const ShkGame *solution = g_ptr_array_index (attempt->lines, attempt->solution);
  guint ply = shk_game_get_n_plies (attempt->game);

  return ply < shk_game_get_n_plies (solution) ? shk_game_get_route (solution, ply) : NULL;
}

gboolean
shk_puzzle_attempt_is_at_last_move (const ShkPuzzleAttempt *attempt)
{
  return shk_game_get_n_plies (attempt->game) + 1
         == shk_game_get_n_plies (g_ptr_array_index (attempt->lines, attempt->solution));
}

const ShkRoute *
shk_puzzle_attempt_advance (ShkPuzzleAttempt *attempt)
{
  const ShkRoute *route = shk_puzzle_attempt_get_next (attempt);

  if (route != NULL)
    shk_game_play (attempt->game, route);

  return route;
}

GArray *
shk_puzzle_attempt_conclude (ShkPuzzleAttempt *attempt, guint first_ply)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (ShkRoute));

  shk_game_free (attempt->game);
  attempt->game = shk_puzzle_play_whole_line (attempt->puzzle, attempt->solution);
  for (guint ply = first_ply; ply < shk_game_get_n_plies (attempt->game); ply++)
    g_array_append_vals (routes, shk_game_get_route (attempt->game, ply), 1);

  return routes;
}

char *
shk_puzzle_attempt_explain (const ShkPuzzleAttempt *attempt)
{
  const ShkGame *asked = g_ptr_array_index (attempt->lines, attempt->solution);
  guint n_shown = (shk_game_get_n_plies (attempt->game) - shk_game_get_n_plies (asked)) / 2;
  g_autofree char *win = shk_plain_win_describe (shk_game_get_position (attempt->game));

  if (n_shown == 0)
    return g_steal_pointer (&win);

  /* Translators: the board plays on by itself. The %s is a sentence on how things then stand. */
  return g_strdup_printf (ngettext ("The win shows after %u more move. %s",
                                    "The win shows after %u more moves. %s", n_shown),
                          n_shown, win);
}
