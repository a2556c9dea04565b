#include "rules/shk-move-count.h"

guint
shk_position_count_by_listing (const ShkPosition *position)
{
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  shk_position_list_moves (position, &list);
  return list.length;
}
