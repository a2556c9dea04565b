#include "tools/puzzles/conclusion.h"

#include "coach/puzzles/shk-plain-win.h"
#include "rules/shk-movegen.h"

/* The solver's moves that may be added to a line: for them to find, and for them to watch. */
#define MAX_ASKED_MOVES 2
#define MAX_SHOWN_MOVES 20

static gboolean
is_over (const ShkGame *game)
{
  return shk_game_get_outcome (game).result != SHK_RESULT_NONE;
}

static gboolean
still_wins (ShkEngine *oracle, const ShkGame *game, guint64 nodes)
{
  ShkSide solver = shk_side_opponent (shk_game_get_position (game)->turn);

  return is_over (game) ? shk_game_get_outcome (game).result == shk_result_win_for (solver)
                        : -oracle_search (oracle, game, nodes).score >= LATER_MOVE_WINS;
}

/* Plays a move that wins plainly, if there is one. The search's own choice may put that off. */
static gboolean
play_plain_win (ShkEngine *oracle, ShkGame *game, guint64 nodes)
{
  guint n_plies = shk_game_get_n_plies (game);
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  shk_position_list_moves (shk_game_get_position (game), &list);

  for (guint i = 0; i < list.length; i++)
    {
      shk_game_play_move (game, &list.moves[i]);
      if (shk_is_plain_win (shk_game_get_position (game)) && still_wins (oracle, game, nodes))
        return TRUE;
      shk_game_truncate (game, n_plies);
    }

  return FALSE;
}

static void
play_best (ShkEngine *oracle, ShkGame *game, guint64 nodes)
{
  ShkSearchResult best = oracle_search (oracle, game, nodes);

  shk_game_play (game, &best.route);
}

static gboolean
play_on (ShkEngine *oracle, ShkGame *game, guint64 nodes)
{
  for (guint i = 0; i < MAX_SHOWN_MOVES && !is_over (game); i++)
    {
      play_best (oracle, game, nodes);
      if (is_over (game))
        return FALSE;
      if (play_plain_win (oracle, game, nodes))
        return TRUE;
      play_best (oracle, game, nodes);
    }

  return FALSE;
}

static gboolean
is_only_winner (ShkEngine *oracle, const ShkGame *line, guint ply, guint64 nodes)
{
  g_autoptr (ShkGame) game = shk_game_copy (line);

  shk_game_truncate (game, ply);
  if (shk_position_count_moves (shk_game_get_position (game)) == 1)
    return TRUE;

  Ranking ranking = oracle_rank_two (oracle, game, nodes);

  return ranking_has_one_winner (&ranking)
         && shk_move_equal (ranking.lines[0].moves, &shk_game_get_route (line, ply)->move);
}

/* Whether it is fair to ask for the moves after the first @n_plies. */
static gboolean
can_ask_rest (ShkEngine *oracle, const ShkGame *line, guint n_plies, guint64 nodes)
{
  if (shk_game_get_n_plies (line) - n_plies > 2 * MAX_ASKED_MOVES)
    return FALSE;

  for (guint ply = n_plies + 1; ply < shk_game_get_n_plies (line); ply += 2)
    if (!is_only_winner (oracle, line, ply, nodes))
      return FALSE;

  return TRUE;
}

static gboolean
conclude_line (ShkEngine *oracle, ShkPuzzle *puzzle, guint index, guint64 nodes)
{
  g_autoptr (ShkGame) whole = shk_puzzle_play_whole_line (puzzle, index);

  if (shk_is_plain_win (shk_game_get_position (whole)))
    return TRUE;

  g_autoptr (ShkGame) line = shk_puzzle_play_line (puzzle, index);
  guint n_asked = shk_game_get_n_plies (line);

  shk_engine_forget (oracle);
  if (!play_on (oracle, line, nodes))
    return FALSE;

  /* With several lines, asking for more in one would make the others short cuts. */
  if (puzzle->lines[1] == NULL && can_ask_rest (oracle, line, n_asked, nodes))
    n_asked = shk_game_get_n_plies (line);

  g_free (puzzle->lines[index]);
  puzzle->lines[index] = shk_puzzle_format_line (line, n_asked);

  return TRUE;
}

gboolean
conclude_puzzle (ShkEngine *oracle, ShkPuzzle *puzzle, guint64 nodes)
{
  for (guint i = 0; puzzle->lines[i] != NULL; i++)
    if (!conclude_line (oracle, puzzle, i, nodes))
      return FALSE;

  return TRUE;
}
