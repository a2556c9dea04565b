#pragma once

#include "rules/shk-route.h"

/* Fills an empty list with the legal moves. Routes with the same start, end and victims are one
 * move. */
void shk_position_list_moves (const ShkPosition *position, ShkMoveList *list);

/* Every legal route, as an array of ShkRoute in alphabetical order. */
GArray *shk_position_list_routes (const ShkPosition *position);

/* The alphabetically first route of a legal move. */
ShkRoute shk_position_find_route (const ShkPosition *position, const ShkMove *move);

/* The pieces of the side to move that can capture, one of which therefore must. */
ShkBitboard shk_position_get_capturers (const ShkPosition *position);

gboolean shk_position_can_move (const ShkPosition *position);
