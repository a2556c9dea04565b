#pragma once

#include "rules/shk-square.h"

/* What a move does to the position, whichever way the piece went. */
typedef struct
{
  ShkBitboard taken;
  guint8 from;
  guint8 to;
  guint8 crowns;
} ShkMove;

#define SHK_MOVE_LIST_INLINE_SIZE 32

/* Ordinary positions fit the inline room; stranger ones spill to the heap, so none can overflow.
 * Declare it with g_auto, call shk_move_list_init() at once, and never copy it. */
typedef struct
{
  ShkMove *moves;
  guint length;
  guint capacity;
  ShkMove inline_moves[SHK_MOVE_LIST_INLINE_SIZE];
} ShkMoveList;

void shk_move_list_grow (ShkMoveList *list);

static inline gboolean
shk_move_equal (const ShkMove *a, const ShkMove *b)
{
  return a->from == b->from && a->to == b->to && a->taken == b->taken;
}

static inline void
shk_move_list_init (ShkMoveList *list)
{
  list->moves = list->inline_moves;
  list->length = 0;
  list->capacity = SHK_MOVE_LIST_INLINE_SIZE;
}

static inline void
shk_move_list_clear (ShkMoveList *list)
{
  if (G_UNLIKELY (list->moves != list->inline_moves))
    g_free (list->moves);
}

static inline void
shk_move_list_append (ShkMoveList *list, ShkMove move)
{
  if (G_UNLIKELY (list->length == list->capacity))
    shk_move_list_grow (list);
  list->moves[list->length++] = move;
}

static inline void
shk_move_list_swap (ShkMoveList *list, guint a, guint b)
{
  ShkMove move = list->moves[a];

  list->moves[a] = list->moves[b];
  list->moves[b] = move;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShkMoveList, shk_move_list_clear)
