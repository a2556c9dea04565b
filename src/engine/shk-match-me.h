#pragma once

#include "engine/shk-level.h"

/* A strength is in hundredths of a level. It runs on past both ends, where it plays as the end's
 * level does: otherwise each chance result would push a player who belongs there off it. */
#define SHK_MIN_STRENGTH (SHK_MIN_LEVEL * 100 - 100)
#define SHK_MAX_STRENGTH (SHK_MAX_LEVEL * 100 + 100)

#define SHK_MIN_STRENGTH_STEP 15
#define SHK_MAX_STRENGTH_STEP 100
#define SHK_MAX_STREAK 3

/* What the opponent that adapts has learnt of the player. It changes only between games. */
typedef struct
{
  int strength;
  /* How far the latest result moved it. */
  int step;
  /* The player's wins in a row, or losses if it is negative, up to SHK_MAX_STREAK. */
  int streak;
} ShkMatchMe;

#define SHK_MATCH_ME_AT_FIRST ((ShkMatchMe){ 250, SHK_MAX_STRENGTH_STEP, 0 })

gboolean shk_match_me_is_valid (ShkMatchMe match_me);

/* After a game in which the player earned @half_points. A win that was @assisted counts half. */
ShkMatchMe shk_match_me_adapt (ShkMatchMe match_me, guint half_points, gboolean assisted);

/* The level that plays one move, for a @chance from 0 up to 1: one of the two around the strength,
 * and more often the nearer. It is not told the position, so it cannot ease off when ahead. */
guint shk_match_me_pick_level (ShkMatchMe match_me, double chance);

guint shk_match_me_get_nearest_level (ShkMatchMe match_me);
