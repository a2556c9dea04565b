#pragma once

#include "rules/shk-movegen.h"

/* Counting moves a board at a time, without listing them. Call it from a function marked
 * SHK_CPU_CLONES, where counting bits is one instruction. */

/* The slow way, for kings and for tangled captures. */
G_GNUC_PURE guint shk_position_count_by_listing (const ShkPosition *position);

/* Where the men on @from land after one jump. */
static inline ShkBitboard
shk_position_get_landings (const ShkPosition *position, ShkBitboard from)
{
  ShkBitboard landings = 0;

  SHK_FOREACH_DIRECTION (direction)
    landings |=
        shk_bitboard_shift (from & shk_position_get_takeoffs (position, direction), 2 * direction);

  return landings;
}

/* Whether the men that have jumped once, to @landings, all finish within another jump, with no
 * choice on the way and no crown. */
static inline gboolean
shk_position_jumps_end_simply (const ShkPosition *position, ShkBitboard landings)
{
  ShkBitboard takeoffs = 0;
  ShkBitboard forks = 0;

  SHK_FOREACH_DIRECTION (direction)
    {
      forks |= takeoffs & shk_position_get_takeoffs (position, direction);
      takeoffs |= shk_position_get_takeoffs (position, direction);
    }

  /* From a second landing the way back looks open, so any way on makes it a fork. */
  landings |= shk_position_get_landings (position, landings);

  return (landings & (forks | shk_side_crowning_row (position->turn))) == 0;
}

/* The length of the list from shk_position_list_moves(). */
static inline guint
shk_position_count_moves (const ShkPosition *position)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard landings = shk_position_get_landings (position, own);
  ShkBitboard unfinished = shk_side_crowning_row (position->turn);
  guint n_jumps = 0;
  guint n_steps = shk_bitboard_count (shk_position_get_steppers (position, own, FALSE))
                  + shk_bitboard_count (shk_position_get_steppers (position, own, TRUE));

  SHK_FOREACH_DIRECTION (direction)
    {
      unfinished |= shk_position_get_takeoffs (position, direction);
      n_jumps += shk_bitboard_count (own & shk_position_get_takeoffs (position, direction));
    }

  if (G_UNLIKELY (
          (own & position->kings) != 0
          || ((landings & unfinished) != 0 && !shk_position_jumps_end_simply (position, landings))))
    {
      ShkPosition copy = *position;

      return shk_position_count_by_listing (&copy);
    }

  /* Whether there is a capture is too hard to predict for a branch. */
  return n_jumps + n_steps * (n_jumps == 0);
}
