#pragma once

#include "engine/shk-search.h"

#define SHK_MIN_LEVEL 1
#define SHK_CLASSIC_LEVEL 5
#define SHK_MAX_LEVEL 8

/* Both are translated. */
const char *shk_level_get_name (guint level);
const char *shk_level_get_description (guint level);

/* How the level searches the game's next move. The lower ones now and then lose concentration and
 * look less far, which gives mistakes that a person would make. */
ShkSearchOptions shk_level_plan_search (guint level, const ShkGame *game, GRand *rand);
