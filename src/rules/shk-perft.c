#include "rules/shk-perft.h"

#include "rules/shk-cpu.h"
#include "rules/shk-move-counter.h"
#include "rules/shk-movegen.h"

/* With @turn a constant, the loop need not ask whose move it is. */
G_ALWAYS_INLINE static inline void
add_children (ShkMoveCounter *counter, ShkPosition parent, ShkSide turn, const ShkMoveList *list)
{
  const ShkMove *end = list->moves + list->length;

  parent.turn = turn;
  for (const ShkMove *move = list->moves; move < end; move++)
    {
      ShkPosition child = shk_position_after (&parent, move);

      shk_move_counter_add (counter, &child);
    }
}

/* Hands @counter every position that is @depth plies away, at least one. */
SHK_CPU_CLONES static void
add_descendants (ShkMoveCounter *counter, const ShkPosition *position, guint depth)
{
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  shk_position_list_moves (position, &list);

  if (depth > 1)
    for (guint i = 0; i < list.length; i++)
      {
        ShkPosition child = shk_position_after (position, &list.moves[i]);

        add_descendants (counter, &child, depth - 1);
      }
  else if (position->turn == SHK_WHITE)
    add_children (counter, *position, SHK_WHITE, &list);
  else
    add_children (counter, *position, SHK_BLACK, &list);
}

guint64
shk_perft (const ShkPosition *position, guint depth)
{
  if (depth == 0)
    return 1;

  ShkMoveCounter counter = {
    .turn = depth % 2 == 1 ? position->turn : shk_side_opponent (position->turn),
    .rule_set = position->rule_set,
  };

  if (depth == 1)
    shk_move_counter_add (&counter, position);
  else
    add_descendants (&counter, position, depth - 1);

  return shk_move_counter_flush (&counter);
}
