#include "rules/shk-perft.h"

#include "rules/shk-movegen.h"

guint64
shk_perft (const ShkPosition *position, guint depth)
{
  if (depth == 0)
    return 1;

  g_auto (ShkMoveList) list;
  guint64 leaves = 0;

  shk_move_list_init (&list);
  shk_position_list_moves (position, &list);
  if (depth == 1)
    return list.length;

  for (guint i = 0; i < list.length; i++)
    {
      ShkPosition next = shk_position_after (position, &list.moves[i]);

      leaves += shk_perft (&next, depth - 1);
    }

  return leaves;
}
