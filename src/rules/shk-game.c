#include "rules/shk-game.h"

#include "rules/shk-movegen.h"

typedef struct
{
  /* The route that led here; unset in the starting state. */
  ShkRoute route;
  ShkPosition position;
  guint idle_plies;
} State;

struct _ShkGame
{
  GArray *states;
};

static const State *
state_at (const ShkGame *game, guint n_plies)
{
  return &g_array_index (game->states, State, n_plies);
}

static const State *
last_state (const ShkGame *game)
{
  return state_at (game, shk_game_get_n_plies (game));
}

ShkGame *
shk_game_new (const ShkPosition *start)
{
  ShkGame *game = g_new0 (ShkGame, 1);
  State state = { .position = start != NULL ? *start : shk_position_initial () };

  game->states = g_array_new (FALSE, FALSE, sizeof (State));
  g_array_append_val (game->states, state);

  return game;
}

ShkGame *
shk_game_copy (const ShkGame *game)
{
  ShkGame *copy = g_new0 (ShkGame, 1);

  copy->states = g_array_copy (game->states);

  return copy;
}

void
shk_game_free (ShkGame *game)
{
  g_array_unref (game->states);
  g_free (game);
}

guint
shk_game_get_n_plies (const ShkGame *game)
{
  return game->states->len - 1;
}

const ShkPosition *
shk_game_get_position (const ShkGame *game)
{
  return &last_state (game)->position;
}

const ShkPosition *
shk_game_get_position_before (const ShkGame *game, guint ply)
{
  g_assert (ply <= shk_game_get_n_plies (game));

  return &state_at (game, ply)->position;
}

const ShkRoute *
shk_game_get_route (const ShkGame *game, guint ply)
{
  g_assert (ply < shk_game_get_n_plies (game));

  return &state_at (game, ply + 1)->route;
}

const ShkRoute *
shk_game_get_last_route (const ShkGame *game)
{
  return shk_game_get_n_plies (game) > 0 ? &last_state (game)->route : NULL;
}

guint
shk_game_get_idle_plies (const ShkGame *game)
{
  return last_state (game)->idle_plies;
}

static guint
count_occurrences (const ShkGame *game)
{
  const State *last = last_state (game);
  guint n_plies = shk_game_get_n_plies (game);
  guint count = 0;

  /* No position comes back across a capture or a man's move. */
  for (guint back = 0; back <= last->idle_plies; back += 2)
    if (shk_position_equal (&state_at (game, n_plies - back)->position, &last->position))
      count++;

  return count;
}

ShkOutcome
shk_game_get_outcome (const ShkGame *game)
{
  const ShkPosition *position = shk_game_get_position (game);

  /* First, because a win on the last counted move stands. */
  if (!shk_position_can_move (position))
    return (ShkOutcome){ shk_result_win_for (shk_side_opponent (position->turn)),
                         position->pieces[position->turn] == 0 ? SHK_ENDING_NO_PIECES
                                                               : SHK_ENDING_NO_MOVES };
  if (count_occurrences (game) >= SHK_REPETITIONS_TO_DRAW)
    return (ShkOutcome){ SHK_RESULT_DRAW, SHK_ENDING_REPETITION };
  if (shk_game_get_idle_plies (game) >= SHK_IDLE_PLIES_TO_DRAW)
    return (ShkOutcome){ SHK_RESULT_DRAW, SHK_ENDING_IDLE_KINGS };

  return (ShkOutcome){ SHK_RESULT_NONE, SHK_ENDING_NONE };
}

void
shk_game_play (ShkGame *game, const ShkRoute *route)
{
  const State *last = last_state (game);
  State next = {
    .route = *route,
    .position = shk_position_after (&last->position, &route->move),
    .idle_plies =
        shk_position_is_idle_move (&last->position, &route->move) ? last->idle_plies + 1 : 0,
  };

  g_array_append_val (game->states, next);
}

void
shk_game_truncate (ShkGame *game, guint n_plies)
{
  g_return_if_fail (n_plies <= shk_game_get_n_plies (game));

  g_array_set_size (game->states, n_plies + 1);
}
