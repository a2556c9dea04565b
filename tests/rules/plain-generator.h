#pragma once

#include "rules/shk-position.h"

/* The rules as a rule book gives them, on a grid of letters, sharing nothing with src/rules.
 * Returns a sorted "ROUTE>GRID" for each legal route, with the board as plain_describe() has it. */
GPtrArray *plain_list_routes (const ShkPosition *position);

/* 64 letters from a1 to h8: w and b for men, W and B for kings, and a dot for nothing. */
char *plain_describe (const ShkPosition *position);
