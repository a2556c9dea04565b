#include "tools/table-checks.h"

#include "rules/shk-game.h"
#include "rules/shk-movegen.h"

static gboolean
is_possible (const ShkPosition *position)
{
  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    if (position->pieces[side] == 0
        || (position->pieces[side] & ~position->kings & shk_side_crowning_row (side)) != 0)
      return FALSE;

  return TRUE;
}

typedef struct
{
  /* A kind for each piece. Like kinds are neighbours. */
  ShkPiece kinds[SHK_MAX_TABLEBASE_PIECES];
  guint n_pieces;
  ShkPosition empty;
  PositionFunc func;
  gpointer data;
} Walk;

/* Puts down the pieces from number @next on, that one within @room. */
static void
place_pieces (const Walk *walk, const ShkPosition *position, guint next, ShkBitboard room)
{
  if (next == walk->n_pieces)
    {
      if (is_possible (position))
        walk->func (position, walk->data);
      return;
    }

  gboolean like_follows = next + 1 < walk->n_pieces && walk->kinds[next + 1] == walk->kinds[next];

  SHK_FOREACH_SQUARE (square, room)
    {
      ShkPosition fuller = *position;

      room &= ~shk_square_bit (square);
      shk_position_set_piece (&fuller, square, walk->kinds[next]);
      place_pieces (walk, &fuller, next + 1,
                    like_follows ? room : SHK_DARK_SQUARES & ~shk_position_occupied (&fuller));
    }
}

/* A material at a time, with the men changing slowest, so that the pages in use fit the cache. */
static void
choose_kinds (Walk *walk, guint next, guint first_choice)
{
  static const ShkPiece order[] = { SHK_WHITE_MAN, SHK_BLACK_MAN, SHK_BLACK_KING, SHK_WHITE_KING };

  if (next == walk->n_pieces)
    {
      place_pieces (walk, &walk->empty, 0, SHK_DARK_SQUARES);
      return;
    }

  for (guint choice = first_choice; choice < G_N_ELEMENTS (order); choice++)
    {
      walk->kinds[next] = order[choice];
      choose_kinds (walk, next + 1, choice);
    }
}

void
for_each_position (ShkRuleSet rule_set, guint n_pieces, PositionFunc func, gpointer data)
{
  Walk walk = { .n_pieces = n_pieces, .empty.rule_set = rule_set, .func = func, .data = data };

  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    {
      walk.empty.turn = side;
      choose_kinds (&walk, 0, 0);
    }
}

ShkPosition
pick_position (GRand *rand, ShkRuleSet rule_set, guint n_pieces)
{
  ShkPosition position;

  do
    {
      position =
          (ShkPosition){ .turn = g_rand_int_range (rand, 0, SHK_N_SIDES), .rule_set = rule_set };
      for (guint i = 0; i < n_pieces; i++)
        {
          int number = g_rand_int_range (rand, 1, SHK_N_DARK_SQUARES + 1);

          shk_position_set_piece (&position, shk_square_from_number (number),
                                  g_rand_int_range (rand, 0, SHK_N_PIECES));
        }
    }
  while (!is_possible (&position)
         || shk_bitboard_count (shk_position_occupied (&position)) != (int) n_pieces);

  return position;
}

/* Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss. */
static int
rate (ShkTablebaseValue value)
{
  return value.result * (SHK_MAX_IDLE_PLIES + 1 - (int) value.plies);
}

/* FALSE if the tables lack a position. @best_move is left alone if there is no move. */
static gboolean
find_best (ShkTablebase *tables,
           const ShkPosition *position,
           ShkTablebaseValue *best,
           ShkMove *best_move)
{
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  shk_position_list_moves (position, &list);
  *best = shk_tablebase_value_of_end (position);

  for (guint i = 0; i < list.length; i++)
    {
      ShkPosition next = shk_position_after (position, &list.moves[i]);
      ShkTablebaseValue value;

      if (!shk_tablebase_probe (tables, &next, &value))
        return FALSE;

      value.result = -value.result;
      value.plies = shk_position_is_idle_move (position, &list.moves[i]) ? value.plies + 1 : 1;
      if (value.result == SHK_TABLEBASE_DRAW
          || value.plies > shk_position_get_idle_limit (position))
        value = (ShkTablebaseValue){ SHK_TABLEBASE_DRAW, 0 };

      if (i == 0 || rate (value) > rate (*best))
        {
          *best = value;
          *best_move = list.moves[i];
        }
    }

  return TRUE;
}

gboolean
agrees_with_moves (ShkTablebase *tables, const ShkPosition *position)
{
  ShkTablebaseValue stored;
  ShkTablebaseValue best;
  ShkMove move;

  return shk_tablebase_probe (tables, position, &stored)
         && find_best (tables, position, &best, &move) && stored.result == best.result
         && stored.plies == best.plies;
}

gboolean
is_converted (ShkTablebase *tables, const ShkPosition *position)
{
  g_autoptr (ShkGame) game = shk_game_new (position);
  guint n_quiet_plies = 0;
  ShkTablebaseValue promise;

  if (!shk_tablebase_probe (tables, position, &promise))
    return FALSE;

  while (shk_game_get_outcome (game).result == SHK_RESULT_NONE)
    {
      ShkTablebaseValue value;
      ShkMove move;

      if (!find_best (tables, shk_game_get_position (game), &value, &move))
        return FALSE;

      if (shk_game_get_idle_plies (game) == shk_game_get_n_plies (game))
        n_quiet_plies++;
      shk_game_play_move (game, &move);
    }

  ShkSide winner =
      promise.result == SHK_TABLEBASE_WIN ? position->turn : shk_side_opponent (position->turn);

  return shk_game_get_outcome (game).result == shk_result_win_for (winner)
         && n_quiet_plies == promise.plies;
}
