#pragma once

#include "rules/shk-position.h"

/* The number of move sequences of @depth plies, the draw rules aside. */
guint64 shk_perft (const ShkPosition *position, guint depth);
