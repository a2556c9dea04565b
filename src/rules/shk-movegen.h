#pragma once

#include "rules/shk-route.h"

/* What a search asks at every node is inline, since a call would cost as much as the answer. */

/* Fills an empty list with the captures of @capturers, from shk_position_get_capturers(). */
void
shk_position_list_captures (const ShkPosition *position, ShkBitboard capturers, ShkMoveList *list);

/* Fills an empty list with the moves that take nothing, which are legal if there is no capturer. */
void shk_position_list_quiet_moves (const ShkPosition *position, ShkMoveList *list);

/* Every legal route, as an array of ShkRoute in alphabetical order. */
GArray *shk_position_list_routes (const ShkPosition *position);

/* The alphabetically first route of a legal move. */
ShkRoute shk_position_find_route (const ShkPosition *position, const ShkMove *move);

/* The kings among shk_position_get_capturers(). */
G_GNUC_PURE ShkBitboard shk_position_get_capturing_kings (const ShkPosition *position);

/* The squares, taken or not, from which a man of the side to move could jump in @direction. */
static inline ShkBitboard
shk_position_get_takeoffs (const ShkPosition *position, int direction)
{
  ShkBitboard exposed = position->pieces[shk_side_opponent (position->turn)]
                        & shk_bitboard_shift (shk_position_empty (position), -direction);

  return shk_bitboard_shift (exposed, -direction);
}

/* Those of @pieces that can step forward, to the left or the right as White sees the board. */
static inline ShkBitboard
shk_position_get_steppers (const ShkPosition *position, ShkBitboard pieces, gboolean right)
{
  ShkBitboard empty = shk_position_empty (position);
  ShkBitboard up = shk_bitboard_shift (empty, right ? -SHK_UP_RIGHT : -SHK_UP_LEFT);
  ShkBitboard down = shk_bitboard_shift (empty, right ? -SHK_DOWN_RIGHT : -SHK_DOWN_LEFT);

  return pieces & (position->turn == SHK_WHITE ? up : down);
}

/* The pieces of the side to move that can capture, one of which therefore must. */
static inline ShkBitboard
shk_position_get_capturers (const ShkPosition *position)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard takeoffs = 0;

  SHK_FOREACH_DIRECTION (direction)
    takeoffs |= shk_position_get_takeoffs (position, direction);

  if ((own & position->kings) != 0)
    takeoffs |= shk_position_get_capturing_kings (position);

  return own & takeoffs;
}

static inline gboolean
shk_position_can_move (const ShkPosition *position)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard king_steps = 0;

  if (G_LIKELY ((shk_position_get_steppers (position, own, FALSE)
                 | shk_position_get_steppers (position, own, TRUE))
                != 0))
    return TRUE;

  SHK_FOREACH_DIRECTION (direction)
    king_steps |= shk_bitboard_shift (own & position->kings, direction);

  return (king_steps & shk_position_empty (position)) != 0
         || shk_position_get_capturers (position) != 0;
}

/* Fills an empty list with the legal moves. Routes with the same start, end and victims are one
 * move. */
static inline void
shk_position_list_moves (const ShkPosition *position, ShkMoveList *list)
{
  ShkBitboard capturers = shk_position_get_capturers (position);

  if (capturers != 0)
    shk_position_list_captures (position, capturers, list);
  else
    shk_position_list_quiet_moves (position, list);
}
