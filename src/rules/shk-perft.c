#include "rules/shk-perft.h"

#include "rules/shk-cpu.h"
#include "rules/shk-move-count.h"

/* With @turn a constant, nothing in the loop depends on the side. */
static inline guint64
count_replies (ShkPosition position, ShkSide turn, const ShkMoveList *list)
{
  guint64 replies = 0;

  position.turn = turn;
  for (guint i = 0; i < list->length; i++)
    {
      ShkPosition next = shk_position_after (&position, &list->moves[i]);

      replies += shk_position_count_moves (&next);
    }

  return replies;
}

SHK_CPU_CLONES static guint64
perft_from_two_plies (const ShkPosition *position, guint depth)
{
  g_auto (ShkMoveList) list;
  guint64 leaves = 0;

  shk_move_list_init (&list);
  shk_position_list_moves (position, &list);
  if (depth == 2)
    return position->turn == SHK_WHITE ? count_replies (*position, SHK_WHITE, &list)
                                       : count_replies (*position, SHK_BLACK, &list);

  for (guint i = 0; i < list.length; i++)
    {
      ShkPosition next = shk_position_after (position, &list.moves[i]);

      leaves += perft_from_two_plies (&next, depth - 1);
    }

  return leaves;
}

guint64
shk_perft (const ShkPosition *position, guint depth)
{
  if (depth >= 2)
    return perft_from_two_plies (position, depth);

  return depth == 1 ? shk_position_count_moves (position) : 1;
}
