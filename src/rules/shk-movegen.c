#include "rules/shk-movegen.h"

#define N_DIRECTIONS 4

/* White's two forward directions, then Black's. */
static const int directions[N_DIRECTIONS] = { SHK_UP_LEFT, SHK_UP_RIGHT, SHK_DOWN_LEFT,
                                              SHK_DOWN_RIGHT };

/* The state of following one piece's captures. Exactly one of the two outputs is set. */
typedef struct
{
  /* Includes the starting square, and never the taken pieces: they block until the move ends. */
  ShkBitboard empty;
  ShkBitboard enemies;
  ShkBitboard crowning_row;
  gboolean started_as_king;
  ShkRoute route;
  ShkMoveList *moves;
  GArray *routes;
} Walk;

static inline int
forward (ShkSide side, int which)
{
  return directions[side * 2 + which];
}

/* The pieces among @enemies that a piece on @from can jump in one direction. */
static inline ShkBitboard
find_victims (ShkBitboard from,
              gboolean king,
              int direction,
              ShkBitboard enemies,
              ShkBitboard empty)
{
  ShkBitboard reach = king ? from | shk_bitboard_slide (from, direction, empty) : from;

  return shk_bitboard_step (reach, direction) & enemies & shk_bitboard_step (empty, -direction);
}

static void
finish_capture (Walk *walk, guint n_hops, ShkBitboard taken, gboolean king)
{
  ShkMove move = {
    .taken = taken,
    .from = walk->route.squares[0],
    .to = walk->route.squares[n_hops],
    .crowns = king && !walk->started_as_king,
  };

  if (walk->moves == NULL)
    {
      walk->route.move = move;
      walk->route.n_hops = n_hops;
      g_array_append_val (walk->routes, walk->route);
      return;
    }

  for (guint i = 0; i < walk->moves->length; i++)
    if (shk_move_equal (&walk->moves->moves[i], &move))
      return;
  shk_move_list_append (walk->moves, move);
}

/* Follows every capture onward from the route's landing number @hop; FALSE if there is none. */
static gboolean
continue_capture (Walk *walk, guint hop, ShkBitboard taken, gboolean king)
{
  ShkBitboard from = shk_square_bit (walk->route.squares[hop]);
  gboolean found = FALSE;

  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      int direction = directions[i];
      ShkBitboard victim =
          find_victims (from, king, direction, walk->enemies & ~taken, walk->empty);

      if (victim == 0)
        continue;

      ShkBitboard landings = king ? shk_bitboard_slide (victim, direction, walk->empty)
                                  : shk_bitboard_step (victim, direction);
      gboolean lands_as_king = king || (landings & walk->crowning_row) != 0;
      gboolean goes_on = FALSE;

      found = TRUE;
      walk->route.victims[hop] = shk_bitboard_first (victim);

      SHK_FOREACH_SQUARE (landing, landings)
        {
          walk->route.squares[hop + 1] = landing;
          goes_on |= continue_capture (walk, hop + 1, taken | victim, lands_as_king);
        }

      /* The piece may stop only when no landing lets it go on. */
      SHK_FOREACH_SQUARE (landing, goes_on ? 0 : landings)
        {
          walk->route.squares[hop + 1] = landing;
          finish_capture (walk, hop + 1, taken | victim, lands_as_king);
        }
    }

  return found;
}

static void
list_captures (const ShkPosition *position,
               ShkBitboard capturers,
               ShkMoveList *moves,
               GArray *routes)
{
  Walk walk = {
    .enemies = position->pieces[shk_side_opponent (position->turn)],
    .crowning_row = shk_side_crowning_row (position->turn),
    .moves = moves,
    .routes = routes,
  };

  SHK_FOREACH_SQUARE (from, capturers)
    {
      walk.empty = shk_position_empty (position) | shk_square_bit (from);
      walk.started_as_king = shk_bitboard_has (position->kings, from);
      walk.route.squares[0] = from;
      continue_capture (&walk, 0, 0, walk.started_as_king);
    }
}

static void
list_quiet_moves (const ShkPosition *position, ShkMoveList *list)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard empty = shk_position_empty (position);
  ShkBitboard crowning_row = shk_side_crowning_row (position->turn);

  for (int i = 0; i < 2; i++)
    {
      int direction = forward (position->turn, i);

      SHK_FOREACH_SQUARE (to, shk_bitboard_step (own & ~position->kings, direction) & empty)
        shk_move_list_append (
            list, (ShkMove){ 0, to - direction, to, shk_bitboard_has (crowning_row, to) });
    }

  SHK_FOREACH_SQUARE (from, own & position->kings)
    for (int i = 0; i < N_DIRECTIONS; i++)
      SHK_FOREACH_SQUARE (to, shk_bitboard_slide (shk_square_bit (from), directions[i], empty))
        shk_move_list_append (list, (ShkMove){ 0, from, to, FALSE });
}

ShkBitboard
shk_position_get_capturers (const ShkPosition *position)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard own_kings = own & position->kings;
  ShkBitboard enemies = position->pieces[shk_side_opponent (position->turn)];
  ShkBitboard empty = shk_position_empty (position);
  ShkBitboard capturers = 0;

  /* Works backwards, from the pieces with a free square behind them to whoever can reach them. */
#pragma GCC unroll 4
  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      int back = directions[i];
      ShkBitboard exposed = shk_bitboard_step (empty, back) & enemies;

      capturers |= shk_bitboard_step (exposed, back) & own;
      if (own_kings != 0)
        capturers |=
            shk_bitboard_step (shk_bitboard_slide (exposed, back, empty), back) & own_kings;
    }

  return capturers;
}

gboolean
shk_position_can_move (const ShkPosition *position)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard steps = 0;

  for (int i = 0; i < 2; i++)
    {
      int direction = forward (position->turn, i);

      steps |= shk_bitboard_step (own, direction)
               | shk_bitboard_step (own & position->kings, -direction);
    }

  return (steps & shk_position_empty (position)) != 0 || shk_position_get_capturers (position) != 0;
}

void
shk_position_list_moves (const ShkPosition *position, ShkMoveList *list)
{
  ShkBitboard capturers = shk_position_get_capturers (position);

  if (capturers != 0)
    list_captures (position, capturers, list, NULL);
  else
    list_quiet_moves (position, list);
}

GArray *
shk_position_list_routes (const ShkPosition *position)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (ShkRoute));
  ShkBitboard capturers = shk_position_get_capturers (position);
  g_auto (ShkMoveList) quiet;

  shk_move_list_init (&quiet);
  if (capturers != 0)
    list_captures (position, capturers, NULL, routes);
  else
    list_quiet_moves (position, &quiet);

  for (guint i = 0; i < quiet.length; i++)
    {
      ShkMove move = quiet.moves[i];
      ShkRoute route = { .move = move, .n_hops = 1, .squares = { move.from, move.to } };

      g_array_append_val (routes, route);
    }

  g_array_sort (routes, (GCompareFunc) shk_route_compare);

  return routes;
}

ShkRoute
shk_position_find_route (const ShkPosition *position, const ShkMove *move)
{
  g_autoptr (GArray) routes = shk_position_list_routes (position);

  for (guint i = 0; i < routes->len; i++)
    if (shk_move_equal (&g_array_index (routes, ShkRoute, i).move, move))
      return g_array_index (routes, ShkRoute, i);

  g_return_val_if_reached ((ShkRoute){ 0 });
}
