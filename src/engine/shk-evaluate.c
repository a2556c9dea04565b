#include "engine/shk-evaluate.h"

#include "engine/shk-score.h"

#define KING_VALUE 300

/* c3, e3, d4, f4 and their mirror images. */
#define CENTRE G_GUINT64_CONSTANT (0x0000281428140000)
#define MAIN_ROAD G_GUINT64_CONSTANT (0x8040201008040201)
#define SIDE_EDGES G_GUINT64_CONSTANT (0x8181818181818181)
#define QUEEN_SIDE G_GUINT64_CONSTANT (0x0F0F0F0F0F0F0F0F)

static inline int
count (ShkBitboard squares)
{
  return shk_bitboard_count (squares);
}

/* The row that lies @steps from the side's own back row. */
static inline ShkBitboard
row (ShkSide side, int steps)
{
  return SHK_RANK (side == SHK_WHITE ? steps : 7 - steps);
}

static inline ShkBitboard
step_forward (ShkBitboard squares, ShkSide side)
{
  if (side == SHK_WHITE)
    return shk_bitboard_step (squares, SHK_UP_LEFT) | shk_bitboard_step (squares, SHK_UP_RIGHT);
  return shk_bitboard_step (squares, SHK_DOWN_LEFT) | shk_bitboard_step (squares, SHK_DOWN_RIGHT);
}

static int
score_basics (const ShkPosition *position, ShkSide side)
{
  ShkBitboard men = position->pieces[side] & ~position->kings;
  ShkBitboard kings = position->pieces[side] & position->kings;

  /* The corner man guards nothing, so it does not count for the back row. */
  return SHK_SCORE_MAN * count (men) + KING_VALUE * count (kings) + 5 * count (men & CENTRE)
         + 7 * count (men & row (side, 0) & ~MAIN_ROAD) + 3 * count (men & row (side, 4))
         + 10 * count (men & row (side, 5)) + 25 * count (men & row (side, 6));
}

/* Men near the far row with no defender anywhere in front of them. */
static int
score_runaways (const ShkPosition *position, ShkSide side)
{
  ShkSide opponent = shk_side_opponent (side);
  ShkBitboard men = position->pieces[side] & ~position->kings;
  ShkBitboard guarded = position->pieces[opponent];

  if (guarded & position->kings)
    return 0;

  for (int i = 0; i < 3; i++)
    guarded |= step_forward (guarded, opponent);
  men &= ~guarded;

  return 90 * count (men & row (side, 6)) + 70 * count (men & row (side, 5))
         + 40 * count (men & row (side, 4));
}

static int
score_structure (const ShkPosition *position, ShkSide side)
{
  ShkBitboard men = position->pieces[side] & ~position->kings;
  ShkBitboard kings = position->pieces[side] & position->kings;
  ShkBitboard ahead = step_forward (men, side);
  int lopsidedness = ABS (count (men & QUEEN_SIDE) - count (men & ~QUEEN_SIDE));

  return 2 * count (men & ahead) + 2 * count (ahead & shk_position_empty (position))
         - 3 * count (men & SIDE_EDGES) - 2 * lopsidedness + ((kings & MAIN_ROAD) != 0 ? 20 : 0)
         - 50 * MAX (count (kings) - 1, 0);
}

/* A king holds out against two pieces, and against three while it keeps the main road. */
static gboolean
holds_the_draw (const ShkPosition *position, ShkSide defender)
{
  ShkBitboard kings = position->pieces[defender] & position->kings;
  ShkBitboard attackers = position->pieces[shk_side_opponent (defender)];

  return kings != 0
         && (count (attackers) <= 2
             || (count (attackers) == 3 && (kings & MAIN_ROAD) != 0
                 && (attackers & position->kings & MAIN_ROAD) == 0));
}

int
shk_evaluate_simple (const ShkPosition *position)
{
  return score_basics (position, position->turn)
         - score_basics (position, shk_side_opponent (position->turn));
}

int
shk_evaluate_full (const ShkPosition *position)
{
  ShkSide us = position->turn;
  ShkSide them = shk_side_opponent (us);
  int lead = count (position->pieces[us]) - count (position->pieces[them]);
  int traded = 2 * SHK_MAX_PIECES - count (shk_position_occupied (position));
  int score = shk_evaluate_simple (position) + score_structure (position, us)
              - score_structure (position, them) + score_runaways (position, us)
              - score_runaways (position, them) + 2 * lead * traded;

  return holds_the_draw (position, score > 0 ? them : us) ? score / 16 : score;
}
