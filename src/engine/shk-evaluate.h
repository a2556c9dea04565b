#pragma once

#include "rules/shk-position.h"

/* For the side to move: material, and a little for advancing, the centre and the back row. */
int shk_evaluate_simple (const ShkPosition *position);
