#pragma once

#include <glib.h>

/* Eight times the rank plus the file, both from zero: a1 is 0 and h8 is 63. */
typedef int ShkSquare;

/* A set of squares, one bit each. */
typedef guint64 ShkBitboard;

#define SHK_NO_SQUARE (-1)
#define SHK_N_SQUARES 64
#define SHK_N_DARK_SQUARES 32

#define SHK_DARK_SQUARES G_GUINT64_CONSTANT (0xAA55AA55AA55AA55)
#define SHK_RANK(rank) (G_GUINT64_CONSTANT (0xFF) << (8 * (rank)))

/* What one step adds to a square, as White sees the board. */
typedef enum
{
  SHK_UP_LEFT = 7,
  SHK_UP_RIGHT = 9,
  SHK_DOWN_LEFT = -9,
  SHK_DOWN_RIGHT = -7,
} ShkDirection;

#define SHK_FOREACH_SQUARE(square, squares)                                                        \
  for (ShkBitboard square##_rest = (squares); square##_rest != 0;                                  \
       square##_rest &= square##_rest - 1)                                                         \
    for (ShkSquare square = shk_bitboard_first (square##_rest); (square) != SHK_NO_SQUARE;         \
         (square) = SHK_NO_SQUARE)

static inline ShkSquare
shk_square_at (int file, int rank)
{
  return rank * 8 + file;
}

static inline int
shk_square_file (ShkSquare square)
{
  return square & 7;
}

static inline int
shk_square_rank (ShkSquare square)
{
  return square >> 3;
}

static inline ShkBitboard
shk_square_bit (ShkSquare square)
{
  return (ShkBitboard) 1 << square;
}

static inline gboolean
shk_bitboard_has (ShkBitboard squares, ShkSquare square)
{
  return (squares & shk_square_bit (square)) != 0;
}

static inline gboolean
shk_square_is_dark (ShkSquare square)
{
  return shk_bitboard_has (SHK_DARK_SQUARES, square);
}

static inline int
shk_bitboard_count (ShkBitboard squares)
{
  return __builtin_popcountll (squares);
}

/* The lowest square of a set that is not empty. */
static inline ShkSquare
shk_bitboard_first (ShkBitboard squares)
{
  return __builtin_ctzll (squares);
}

/* A step over the side edge wraps onto a light square, so one mask serves every direction. */
static inline ShkBitboard
shk_bitboard_step (ShkBitboard squares, int direction)
{
  return (direction > 0 ? squares << direction : squares >> -direction) & SHK_DARK_SQUARES;
}

/* The unbroken run of empty squares next to @from. */
static inline ShkBitboard
shk_bitboard_slide (ShkBitboard from, int direction, ShkBitboard empty)
{
  ShkBitboard run = 0;

  while ((from = shk_bitboard_step (from, direction) & empty) != 0)
    run |= from;

  return run;
}

/* The same squares with the board turned half way round. */
static inline ShkBitboard
shk_bitboard_rotate (ShkBitboard squares)
{
  const ShkBitboard left_fours = G_GUINT64_CONSTANT (0x0F0F0F0F0F0F0F0F);
  const ShkBitboard left_twos = G_GUINT64_CONSTANT (0x3333333333333333);
  const ShkBitboard left_ones = G_GUINT64_CONSTANT (0x5555555555555555);

  squares = (squares & left_fours) << 4 | (squares >> 4 & left_fours);
  squares = (squares & left_twos) << 2 | (squares >> 2 & left_twos);
  squares = (squares & left_ones) << 1 | (squares >> 1 & left_ones);

  return GUINT64_SWAP_LE_BE (squares);
}

/* "a1" to "h8". */
const char *shk_square_get_name (ShkSquare square);

/* Reads a letter and a digit at the start of @text; SHK_NO_SQUARE if they are not there. */
ShkSquare shk_square_parse (const char *text);

/* Numbers run from b8 = 1 to g1 = 32; SHK_NO_SQUARE for any other. */
ShkSquare shk_square_from_number (int number);
