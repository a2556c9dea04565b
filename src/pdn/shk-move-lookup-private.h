#pragma once

#include "pdn/shk-move-pattern-private.h"

/* Finds the one move that the pattern can mean. */
gboolean shk_move_look_up (const ShkMovePattern *pattern,
                           const ShkPosition *position,
                           ShkRoute *route,
                           GError **error);

/* Finds the move that goes over the squares of @old, or failing that between its ends. */
gboolean shk_move_look_up_again (const ShkRoute *old, const ShkPosition *position, ShkRoute *route);
