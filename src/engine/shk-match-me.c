#include "engine/shk-match-me.h"

gboolean
shk_match_me_is_valid (ShkMatchMe match_me)
{
  return match_me.strength >= SHK_MIN_STRENGTH && match_me.strength <= SHK_MAX_STRENGTH
         && match_me.step >= SHK_MIN_STRENGTH_STEP && match_me.step <= SHK_MAX_STRENGTH_STEP
         && match_me.streak >= -SHK_MAX_STREAK && match_me.streak <= SHK_MAX_STREAK;
}

/* A win after a loss, or the reverse, shows that the player's strength is near, so the step halves.
 * A streak shows that it is not, as when the player improves or somebody else sits down. */
ShkMatchMe
shk_match_me_adapt (ShkMatchMe match_me, guint half_points, gboolean assisted)
{
  int direction = (int) half_points - 1;
  gboolean turns = direction * match_me.streak < 0;

  if (direction == 0)
    return match_me;

  match_me.streak =
      turns ? direction : CLAMP (match_me.streak + direction, -SHK_MAX_STREAK, SHK_MAX_STREAK);
  if (turns)
    match_me.step = MAX (match_me.step / 2, SHK_MIN_STRENGTH_STEP);
  else if (ABS (match_me.streak) == SHK_MAX_STREAK)
    match_me.step = MIN (match_me.step * 3 / 2, SHK_MAX_STRENGTH_STEP);

  match_me.strength += direction * match_me.step / (assisted && direction > 0 ? 2 : 1);
  match_me.strength = CLAMP (match_me.strength, SHK_MIN_STRENGTH, SHK_MAX_STRENGTH);

  return match_me;
}

guint
shk_match_me_pick_level (ShkMatchMe match_me, double chance)
{
  int level = (match_me.strength + (int) (chance * 100)) / 100;

  return CLAMP (level, SHK_MIN_LEVEL, SHK_MAX_LEVEL);
}

guint
shk_match_me_get_nearest_level (ShkMatchMe match_me)
{
  /* Halfway counts as the lower, so that a first game, at 250, has the warnings of level 2. */
  return CLAMP ((match_me.strength + 49) / 100, SHK_MIN_LEVEL, SHK_MAX_LEVEL);
}
