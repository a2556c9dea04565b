#include "rules/shk-move.h"

#include <string.h>

void
shk_move_list_grow (ShkMoveList *list)
{
  ShkMove *moves = g_new (ShkMove, (gsize) list->capacity * 2);

  memcpy (moves, list->moves, list->length * sizeof (ShkMove));
  shk_move_list_clear (list);
  list->moves = moves;
  list->capacity *= 2;
}
