#pragma once

#include "rules/shk-position.h"

/* How men step and jump, a whole board at a time.
 *
 * A set of hops has two bits for each dark square: its own, and that of the light square on its
 * right. So one word holds every hop, to be counted at once or listed in a single loop. */

/* The squares, taken or not, from which a man of the side to move could jump in @direction. */
static inline ShkBitboard
shk_position_get_takeoffs (const ShkPosition *position, int direction)
{
  ShkBitboard exposed = position->pieces[shk_side_opponent (position->turn)]
                        & shk_bitboard_shift (shk_position_empty (position), -direction);

  return shk_bitboard_shift (exposed, -direction);
}

/* The steps of @men. One to the left, as White sees the board, is on the man's square, and one to
 * the right is beside it. */
static inline guint64
shk_position_get_steps (const ShkPosition *position, ShkBitboard men)
{
  ShkBitboard empty = shk_position_empty (position);
  gboolean white = position->turn == SHK_WHITE;
  ShkBitboard left = shk_bitboard_shift (empty, white ? -SHK_UP_LEFT : -SHK_DOWN_LEFT);
  ShkBitboard right = shk_bitboard_shift (empty, white ? -SHK_UP_RIGHT : -SHK_DOWN_RIGHT);

  return (men & left) | (men & right) << 1;
}

/* The jumps that begin the captures of @men. A victim can be jumped only one way along each
 * diagonal: a jump along the one that rises to the left is on its square, and the other beside. */
static inline guint64
shk_position_get_first_jumps (const ShkPosition *position, ShkBitboard men)
{
  guint64 jumps = 0;

  SHK_FOREACH_DIRECTION (direction)
    jumps |= shk_bitboard_shift (men & shk_position_get_takeoffs (position, direction),
                                 direction + (ABS (direction) == SHK_UP_RIGHT));

  return jumps;
}
