#pragma once

#include "engine/search/tune.h"
#include "rules/shk-position.h"

#define SHK_MAX_MERIT 8192
#define SHK_SHAPE_BITS 14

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

/* The same step is a blunder or a shot according to the pieces around where it lands. */
static inline gint16 *
shk_history_by_shape (ShkHistory *history, const ShkPosition *position, const ShkMove *move)
{
  /* Around e5, the squares within two steps; rotation brings them to the landing. */
  const guint64 around = P (SHAPE, 1) == 0 ? G_GUINT64_CONSTANT (0x0054284428540000)
                                           : G_GUINT64_CONSTANT (0x0000280028000000);
  guint shift = (move->to - 36) & 63;
  guint64 near = around << shift | around >> (-shift & 63);
  guint64 shape =
      (position->pieces[SHK_WHITE] & near) | __builtin_bswap64 (position->pieces[SHK_BLACK] & near);

  shape += (guint64) (move->from << 7 | move->to << 1 | position->turn)
           * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  return &history
              ->by_shape[shape * G_GUINT64_CONSTANT (0xD6E8FEB86659FD93) >> (64 - SHK_SHAPE_BITS)];
}

/* Within twice SHK_MAX_MERIT either way. */
static inline int
shk_history_get_merit (ShkHistory *history, const ShkPosition *position, const ShkMove *move)
{
  return *shk_history_by_squares (history, position, move)
         + (P (USE_SHAPE, 1) ? *shk_history_by_shape (history, position, move) : 0);
}

/* Old merit fades as new comes in, so that it stays in range. */
static inline void
shk_history_credit (ShkHistory *history,
                    const ShkPosition *position,
                    const ShkMove *move,
                    int change)
{
  gint16 *merits[] = { shk_history_by_squares (history, position, move),
                       shk_history_by_shape (history, position, move) };

  *merits[0] += change / P (HDIV, 2) - *merits[0] * ABS (change / P (HDIV, 2)) / SHK_MAX_MERIT;
  *merits[1] += change - *merits[1] * ABS (change) / SHK_MAX_MERIT;
}
