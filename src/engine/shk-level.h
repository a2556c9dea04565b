#pragma once

#include "rules/shk-game.h"

#define SHK_MIN_LEVEL 1
#define SHK_CLASSIC_LEVEL 5
#define SHK_MAX_LEVEL 8

/* Stands in a level's place for the opponent that adapts to the player. It has a name, a portrait
 * and a record, but no number to show, no next level and no plan of its own. */
#define SHK_MATCH_ME 9

/* How one move is chosen. */
typedef struct
{
  /* The learned evaluation with the selective search, the book and the endgame tables; without it,
   * the plain search to @depth with @whim. */
  gboolean learned;
  guint depth;
  guint whim;
  /* Whether the plain search gives way to the tables where they call the game won. */
  gboolean converts;
  /* Bounds of the selective search; one of them is set. */
  guint64 nodes;
  guint milliseconds;
} ShkPlan;

/* Both are translated, and take SHK_MATCH_ME too. */
const char *shk_level_get_name (guint level);
const char *shk_level_get_description (guint level);

/* The plan for the game's next move. Lower levels now and then lose concentration and look less
 * far, which gives mistakes that a person would make. */
ShkPlan shk_level_plan_move (guint level, const ShkGame *game, GRand *rand);
