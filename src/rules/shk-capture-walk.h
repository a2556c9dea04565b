#pragma once

#include "rules/shk-route.h"

/* For the move generator: follows to their ends the captures of the piece on @from that begin with
 * one of @first_victims. Adds each new move to @moves or, if that is NULL, each route to @routes.
 */
void shk_walk_captures (const ShkPosition *position,
                        ShkSquare from,
                        ShkBitboard first_victims,
                        ShkMoveList *moves,
                        GArray *routes);
