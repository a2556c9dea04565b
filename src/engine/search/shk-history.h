#pragma once

#include "rules/shk-position.h"

#define SHK_MAX_MERIT 8192

/* Only the strangest positions have more moves, and the rest of those are left as they are. */
#define SHK_MAX_SORTED_MOVES 48

/* How well moves have done lately, to try the promising ones first. */
typedef struct
{
  gint16 merits[SHK_N_SIDES][SHK_N_DARK_SQUARES][SHK_N_DARK_SQUARES];

} ShkHistory;

static inline gint16 *
shk_history_merit_of (ShkHistory *history, const ShkPosition *position, const ShkMove *move)
{
  return &history->merits[position->turn][move->from / 2][move->to / 2];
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
      int merit = *shk_history_merit_of (history, position, &move)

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

/* Credits the move at @refutation and debits those tried in vain before it. */
static inline void
shk_history_learn (ShkHistory *history,
                   const ShkPosition *position,
                   const ShkMoveList *list,
                   guint refutation,
                   int depth)
{
  int credit = SHK_MAX_MERIT / 64 * MIN (depth, 10);

  for (guint i = 0; i <= refutation; i++)
    {
      gint16 *merit = shk_history_merit_of (history, position, &list->moves[i]);

      /* Old merit fades as new comes in, so that it stays within SHK_MAX_MERIT. */
      *merit += (i == refutation ? credit : -credit) - *merit * credit / SHK_MAX_MERIT;
    }
}
