#pragma once

#include "net/shk-table-state.h"

/* The table as a match. @online is taken over, and completed from the table. */
ShkMatchState *shk_table_state_to_match (const ShkTableState *table, ShkOnline *online);
