#include "engine/shk-evaluate.h"

#include "engine/shk-score.h"

#define KING_VALUE 300

/* c3, e3, d4, f4 and their mirror images. */
#define CENTRE G_GUINT64_CONSTANT (0x0000281428140000)
#define MAIN_ROAD G_GUINT64_CONSTANT (0x8040201008040201)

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

int
shk_evaluate_simple (const ShkPosition *position)
{
  return score_basics (position, position->turn)
         - score_basics (position, shk_side_opponent (position->turn));
}
