#pragma once

#include "rules/shk-position.h"

/* For the side to move: material, a little for advancing, the centre, the back row and free kings,
 * and much less where a king can hold the draw. */
int shk_evaluate_simple (const ShkPosition *position);
