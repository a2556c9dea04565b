#include "rules/shk-movegen.h"

#include "rules/shk-cpu.h"

#define ALWAYS_INLINE inline __attribute__ ((always_inline))

/* The state of following one piece's captures. */
typedef struct
{
  /* Includes the starting square, and never the taken pieces: they block until the move ends. */
  ShkBitboard empty;
  ShkBitboard enemies;
  ShkBitboard crowning_row;
  ShkSquare start;
  gboolean started_as_king;

  /* Either moves are wanted, */
  ShkMoveList *moves;

  /* or routes, and then this is the one being followed. */
  GArray *routes;
  ShkRoute *route;
} Walk;

/* The empty squares in one direction from @from, and whatever square ends their run. */
static inline ShkBitboard
look (ShkSquare from, int direction, ShkBitboard empty)
{
  int stride = ABS (direction);
  /* Seven bits, a stride apart. Past the side edge comes a light square, which is never empty. */
  ShkBitboard comb = (shk_square_bit (7 * stride) - 1) / (shk_square_bit (stride) - 1);

  if (direction > 0)
    {
      ShkBitboard ray = comb << stride << from;
      ShkBitboard blockers = ray & ~empty;

      return ray & (blockers ^ (blockers - 1));
    }

  ShkBitboard ray = comb << (63 - 7 * stride) >> (63 - from);

  return ray & G_MAXUINT64 << shk_bitboard_last ((ray & ~empty) | 1);
}

/* The squares that a king on @from can slide to. */
static ALWAYS_INLINE ShkBitboard
find_reach (ShkSquare from, ShkBitboard empty)
{
  ShkBitboard seen = 0;

  SHK_FOREACH_DIRECTION (direction)
    seen |= look (from, direction, empty);

  return seen & empty;
}

/* The pieces not yet @taken that a piece on @from can jump. */
static ALWAYS_INLINE ShkBitboard
find_victims (const Walk *walk, ShkSquare from, ShkBitboard taken, gboolean king)
{
  ShkBitboard victims = 0;

  SHK_FOREACH_DIRECTION (direction)
    {
      ShkBitboard seen = king ? look (from, direction, walk->empty)
                              : shk_bitboard_shift (shk_square_bit (from), direction);

      victims |= seen & shk_bitboard_shift (walk->empty, -direction);
    }

  return victims & walk->enemies & ~taken;
}

static ALWAYS_INLINE void
note_hop (Walk *walk, ShkBitboard taken, ShkSquare victim, ShkSquare landing)
{
  if (G_LIKELY (walk->moves != NULL))
    return;

  walk->route->n_hops = shk_bitboard_count (taken);
  walk->route->victims[walk->route->n_hops - 1] = victim;
  walk->route->squares[walk->route->n_hops] = landing;
}

static inline gboolean
has_four (ShkBitboard squares)
{
  squares &= squares - 1;
  squares &= squares - 1;
  return (squares & (squares - 1)) != 0;
}

static ALWAYS_INLINE void
finish_capture (Walk *walk, ShkSquare to, ShkBitboard taken, gboolean king)
{
  ShkMove move = { taken, walk->start, to, king && !walk->started_as_king };

  if (G_UNLIKELY (walk->moves == NULL))
    {
      walk->route->move = move;
      g_array_append_vals (walk->routes, walk->route, 1);
      return;
    }

  /* A man has two ways over the same victims only round a loop, which takes four. */
  if (king || G_UNLIKELY (has_four (taken)))
    for (guint i = 0; i < walk->moves->length; i++)
      if (shk_move_equal (&walk->moves->moves[i], &move))
        return;

  shk_move_list_append (walk->moves, move);
}

/* Follows a king that jumps each of @victims from @from, to the end of every capture. */
static void
jump_as_king (Walk *walk, ShkSquare from, ShkBitboard victims, ShkBitboard taken_before)
{
  ShkBitboard in_front = find_reach (from, walk->empty);

  SHK_FOREACH_SQUARE (victim, victims)
    {
      ShkBitboard taken = taken_before | shk_square_bit (victim);
      ShkBitboard landings =
          find_reach (from, walk->empty | shk_square_bit (victim)) & walk->empty & ~in_front;
      gboolean goes_on = FALSE;

      SHK_FOREACH_SQUARE (landing, landings)
        {
          ShkBitboard next_victims = find_victims (walk, landing, taken, TRUE);

          if (next_victims == 0)
            continue;

          goes_on = TRUE;
          note_hop (walk, taken, victim, landing);
          jump_as_king (walk, landing, next_victims, taken);
        }

      /* It may stop only when no landing lets it go on. */
      SHK_FOREACH_SQUARE (landing, goes_on ? 0 : landings)
        {
          note_hop (walk, taken, victim, landing);
          finish_capture (walk, landing, taken, TRUE);
        }
    }
}

/* The same for a man, which goes on as a king once it touches the far row. */
static void
jump_as_man (Walk *walk, ShkSquare from, ShkBitboard victims, ShkBitboard taken_before)
{
  SHK_FOREACH_SQUARE (victim, victims)
    {
      ShkBitboard taken = taken_before | shk_square_bit (victim);
      ShkSquare landing = 2 * victim - from;
      gboolean crowned = shk_bitboard_has (walk->crowning_row, landing);
      ShkBitboard next_victims = crowned ? find_victims (walk, landing, taken, TRUE)
                                         : find_victims (walk, landing, taken, FALSE);

      note_hop (walk, taken, victim, landing);
      if (next_victims == 0)
        finish_capture (walk, landing, taken, crowned);
      else if (crowned)
        jump_as_king (walk, landing, next_victims, taken);
      else
        jump_as_man (walk, landing, next_victims, taken);
    }
}

/* Follows the captures of the piece on @from that begin with one of @first_victims. */
G_GNUC_NO_INLINE static void
walk_captures (const ShkPosition *position,
               ShkSquare from,
               ShkBitboard first_victims,
               ShkMoveList *moves,
               GArray *routes)
{
  ShkRoute route;
  Walk walk = {
    .empty = shk_position_empty (position) | shk_square_bit (from),
    .enemies = position->pieces[shk_side_opponent (position->turn)],
    .crowning_row = shk_side_crowning_row (position->turn),
    .start = from,
    .started_as_king = shk_bitboard_has (position->kings, from),
    .moves = moves,
    .routes = routes,
  };

  if (moves == NULL)
    {
      route = (ShkRoute){ .squares[0] = from };
      walk.route = &route;
    }

  if (walk.started_as_king)
    jump_as_king (&walk, from, find_victims (&walk, from, 0, TRUE) & first_victims, 0);
  else
    jump_as_man (&walk, from, find_victims (&walk, from, 0, FALSE) & first_victims, 0);
}

SHK_CPU_CLONES static void
generate_captures (const ShkPosition *position, ShkBitboard capturers, ShkMoveList *list)
{
  ShkBitboard men = capturers & ~position->kings;
  ShkBitboard unfinished = shk_side_crowning_row (position->turn);
  ShkBitboard jumps = 0;

  /* A victim is jumped along either diagonal in one direction at most, so its square and the
   * light one beside it can stand for every first jump, and one loop lists them all. */
  SHK_FOREACH_DIRECTION (direction)
    {
      ShkBitboard takeoffs = shk_position_get_takeoffs (position, direction);

      unfinished |= takeoffs;
      jumps |= shk_bitboard_shift (men & takeoffs, direction + (ABS (direction) == SHK_UP_RIGHT));
    }

  SHK_FOREACH_SQUARE (jump, jumps)
    {
      int beside = !shk_square_is_dark (jump);
      ShkSquare victim = jump - beside;
      int upward = SHK_UP_LEFT + 2 * beside;
      int direction = upward - 2 * upward * shk_bitboard_has (men, victim + upward);
      ShkMove move = { shk_square_bit (victim), victim - direction, victim + direction, FALSE };

      /* Most captures are one man's single jump, which needs no walk. */
      if (G_UNLIKELY (shk_bitboard_has (unfinished, move.to)))
        walk_captures (position, move.from, move.taken, list, NULL);
      else
        shk_move_list_append (list, move);
    }

  SHK_FOREACH_SQUARE (king, capturers ^ men)
    walk_captures (position, king, SHK_DARK_SQUARES, list, NULL);
}

void
shk_position_list_captures (const ShkPosition *position, ShkBitboard capturers, ShkMoveList *list)
{
  generate_captures (position, capturers, list);
}

/* A step needs a man and an empty square, and the scarcer of the two has two steps at most. */
G_STATIC_ASSERT (SHK_MOVE_LIST_INLINE_SIZE >= SHK_N_DARK_SQUARES);

static inline void
list_steps (const ShkPosition *position, ShkBitboard men, ShkMoveList *list)
{
  /* Steps to the right wait on the light square beside their man, so that one loop, with one
   * mispredicted end, lists both kinds. */
  ShkBitboard steps = shk_position_get_steppers (position, men, FALSE)
                      | shk_position_get_steppers (position, men, TRUE) << 1;
  ShkBitboard crowning_row = shk_side_crowning_row (position->turn);
  int left = position->turn == SHK_WHITE ? SHK_UP_LEFT : SHK_DOWN_LEFT;
  ShkMove *move = list->moves;

  SHK_FOREACH_SQUARE (step, steps)
    {
      int right = !shk_square_is_dark (step);
      ShkSquare to = step + left + right;

      *move++ = (ShkMove){ 0, step - right, to, shk_bitboard_has (crowning_row, to) };
    }

  list->length = move - list->moves;
}

/* The most squares that one king can reach. */
#define MAX_REACH 13

G_GNUC_NO_INLINE static void
list_slides (ShkBitboard kings, ShkBitboard empty, ShkMoveList *list)
{
  SHK_FOREACH_SQUARE (from, kings)
    {
      if (G_UNLIKELY (list->length + MAX_REACH > list->capacity))
        shk_move_list_grow (list);

      ShkMove *move = list->moves + list->length;

      SHK_FOREACH_SQUARE (to, find_reach (from, empty))
        *move++ = (ShkMove){ 0, from, to, FALSE };

      list->length = move - list->moves;
    }
}

SHK_CPU_CLONES static void
generate_quiet_moves (const ShkPosition *position, ShkMoveList *list)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard kings = own & position->kings;

  list_steps (position, own ^ kings, list);
  if (kings != 0)
    list_slides (kings, shk_position_empty (position), list);
}

void
shk_position_list_quiet_moves (const ShkPosition *position, ShkMoveList *list)
{
  generate_quiet_moves (position, list);
}

ShkBitboard
shk_position_get_capturing_kings (const ShkPosition *position)
{
  ShkBitboard empty = shk_position_empty (position);
  ShkBitboard takeoffs = 0;

  /* Works backwards, from the pieces that can be jumped to whoever can reach them. */
  SHK_FOREACH_DIRECTION (direction)
    {
      ShkBitboard near = shk_position_get_takeoffs (position, direction);
      ShkBitboard runways = near & empty;

      runways |= shk_bitboard_slide (runways, -direction, empty);
      takeoffs |= near | shk_bitboard_shift (runways, -direction);
    }

  return takeoffs & position->pieces[position->turn] & position->kings;
}

GArray *
shk_position_list_routes (const ShkPosition *position)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (ShkRoute));
  ShkBitboard capturers = shk_position_get_capturers (position);
  g_auto (ShkMoveList) quiet;

  shk_move_list_init (&quiet);
  SHK_FOREACH_SQUARE (from, capturers)
    walk_captures (position, from, SHK_DARK_SQUARES, NULL, routes);
  if (capturers == 0)
    shk_position_list_quiet_moves (position, &quiet);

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
