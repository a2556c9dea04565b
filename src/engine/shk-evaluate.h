#pragma once

#include "rules/shk-position.h"

/* Scores a position in which the side to move has nothing to capture. */
typedef int (*ShkEvaluateFunc) (const ShkPosition *position);

/* Material, and a little for advancing, the centre and the back row. */
int shk_evaluate_simple (const ShkPosition *position);

/* Adds structure, runaway men, the main road, trading when ahead and drawn endings. */
int shk_evaluate_full (const ShkPosition *position);
