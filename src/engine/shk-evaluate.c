#include "engine/shk-evaluate.h"

#include "engine/shk-score.h"

#define KING_VALUE 300

/* c3, e3, d4, f4 and their mirror images. */
#define CENTRE G_GUINT64_CONSTANT (0x0000281428140000)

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
         + 7 * count (men & row (side, 0) & ~SHK_MAIN_ROAD) + 3 * count (men & row (side, 4))
         + 10 * count (men & row (side, 5)) + 25 * count (men & row (side, 6));
}

static int
score_kings (const ShkPosition *position, ShkSide side)
{
  ShkBitboard kings = position->pieces[side] & position->kings;
  ShkBitboard reach = 0;

  SHK_FOREACH_DIRECTION (direction)
    reach |= shk_bitboard_slide (kings, direction, shk_position_empty (position));

  return ((kings & SHK_MAIN_ROAD) != 0 ? 40 : 0) + 2 * count (reach);
}

/* A king holds out against two pieces, and against three while it keeps the main road. */
static gboolean
holds_the_draw (const ShkPosition *position, ShkSide defender)
{
  ShkBitboard kings = position->pieces[defender] & position->kings;
  ShkBitboard attackers = position->pieces[shk_side_opponent (defender)];

  return kings != 0
         && (count (attackers) <= 2
             || (count (attackers) == 3 && (kings & SHK_MAIN_ROAD) != 0
                 && (attackers & position->kings & SHK_MAIN_ROAD) == 0));
}

int
shk_evaluate_simple (const ShkPosition *position)
{
  ShkSide us = position->turn;
  ShkSide them = shk_side_opponent (us);
  int score = score_basics (position, us) - score_basics (position, them);

  if (position->kings == 0)
    return score;

  /* Without these, a search of a few plies lets many won endings slip. */
  score += score_kings (position, us) - score_kings (position, them);

  return holds_the_draw (position, score > 0 ? them : us) ? score / 8 : score;
}
