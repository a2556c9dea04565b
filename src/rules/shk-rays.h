#pragma once

#include "rules/shk-square.h"

/* The most squares that one king can reach. */
#define SHK_MAX_REACH 13

/* The empty squares in one direction from @from, and whatever square ends their run. */
static inline ShkBitboard
shk_square_look (ShkSquare from, int direction, ShkBitboard empty)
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

/* The same in all four directions. */
G_ALWAYS_INLINE static inline ShkBitboard
shk_square_look_around (ShkSquare from, ShkBitboard empty)
{
  ShkBitboard seen = 0;

  SHK_FOREACH_DIRECTION (direction)
    seen |= shk_square_look (from, direction, empty);

  return seen;
}

/* The squares that a flying king on @from can slide to. */
G_ALWAYS_INLINE static inline ShkBitboard
shk_square_get_reach (ShkSquare from, ShkBitboard empty)
{
  return shk_square_look_around (from, empty) & empty;
}
