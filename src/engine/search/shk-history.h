#pragma once

#include "rules/shk-position.h"

#define SHK_MAX_MERIT 8192
#define SHK_SHAPE_BITS 14

/* Only the strangest positions have more moves, and the rest of those are left as they are. */
#define SHK_MAX_SORTED_MOVES 48

/* How well moves have done lately, to try the promising ones first. */
typedef struct
{
  gint16 by_squares[SHK_N_SIDES][SHK_N_DARK_SQUARES][SHK_N_DARK_SQUARES];
  gint16 by_shape[1 << SHK_SHAPE_BITS];
} ShkHistory;

static inline gint16 *
shk_history_by_squares (ShkHistory *history, const ShkPosition *position, const ShkMove *move)
{
  return &history->by_squares[position->turn][move->from / 2][move->to / 2];
}

/* The same step is a blunder or a shot according to the pieces next to where it lands. */
static inline gint16 *
shk_history_by_shape (ShkHistory *history, const ShkPosition *position, const ShkMove *move)
{
  const guint64 odd = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  ShkBitboard near = 0;

  SHK_FOREACH_DIRECTION (direction)
    near |= shk_bitboard_shift (shk_square_bit (move->to), direction);

  guint64 shape =
      (position->pieces[SHK_WHITE] & near) | __builtin_bswap64 (position->pieces[SHK_BLACK] & near);

  shape += (guint64) (move->from << 7 | move->to << 1 | position->turn) * odd;

  return &history->by_shape[shape * odd >> (64 - SHK_SHAPE_BITS)];
}

/* Sorts the moves from @first on, the likeliest first, and notes each one's merit in its place. */
static inline void
shk_history_sort (ShkHistory *history,
                  const ShkPosition *position,
                  ShkMoveList *list,
                  guint first,
                  int merits[SHK_MAX_SORTED_MOVES])
{
  for (guint i = first; i < MIN (list->length, SHK_MAX_SORTED_MOVES); i++)
    {
      ShkMove move = list->moves[i];
      int merit = *shk_history_by_squares (history, position, &move)
                  + *shk_history_by_shape (history, position, &move)
                  + SHK_MAX_MERIT * shk_bitboard_count (move.taken);
      guint place = i;

      for (; place > first && merits[place - 1] < merit; place--)
        {
          merits[place] = merits[place - 1];
          list->moves[place] = list->moves[place - 1];
        }

      merits[place] = merit;
      list->moves[place] = move;
    }
}

/* Old merit fades as new comes in, so that it stays within SHK_MAX_MERIT. */
static inline void
shk_merit_add (gint16 *merit, int change)
{
  *merit += change - *merit * ABS (change) / SHK_MAX_MERIT;
}

/* Credits the move at @refutation and debits those tried in vain before it. */
static inline void
shk_history_learn (ShkHistory *history,
                   const ShkPosition *position,
                   const ShkMoveList *list,
                   guint refutation,
                   int depth)
{
  int credit = 200 * MIN (depth, 10);

  for (guint i = 0; i <= refutation; i++)
    {
      int change = i == refutation ? credit : -credit;

      shk_merit_add (shk_history_by_squares (history, position, &list->moves[i]), change / 2);
      shk_merit_add (shk_history_by_shape (history, position, &list->moves[i]), change);
    }
}
