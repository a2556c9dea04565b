#pragma once

#include "rules/shk-position.h"

#define SHK_MOVE_COUNTER_SIZE 128

/* Adds up the legal moves of many positions, mostly without listing them. Start it with the
 * @turn and @rule_set that they all have, and the rest zero. */
typedef struct
{
  /* Positions wait field by field, so that several can be worked on at once. */
  ShkBitboard white[SHK_MOVE_COUNTER_SIZE];
  ShkBitboard black[SHK_MOVE_COUNTER_SIZE];
  ShkBitboard kings[SHK_MOVE_COUNTER_SIZE];
  ShkSide turn;
  ShkRuleSet rule_set;
  guint n_waiting;
  guint64 total;
} ShkMoveCounter;

/* Counts the positions that are waiting, and returns the total so far. */
guint64 shk_move_counter_flush (ShkMoveCounter *counter);

static inline void
shk_move_counter_add (ShkMoveCounter *counter, const ShkPosition *position)
{
  guint i = counter->n_waiting++;

  counter->white[i] = position->pieces[SHK_WHITE];
  counter->black[i] = position->pieces[SHK_BLACK];
  counter->kings[i] = position->kings;
  if (G_UNLIKELY (counter->n_waiting == SHK_MOVE_COUNTER_SIZE))
    shk_move_counter_flush (counter);
}
