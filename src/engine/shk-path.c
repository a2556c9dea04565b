#include "engine/shk-path.h"

#define NEAR_DRAW_PLIES 12

ShkNode
shk_path_start (ShkPath *path, const ShkGame *game)
{
  guint n_plies = shk_game_get_n_plies (game);
  ShkNode root = {
    .position = *shk_game_get_position (game),
    .tally = *shk_game_get_draw_tally (game),
  };

  path->tournament = shk_game_get_draw_rules (game) == SHK_DRAW_RULES_TOURNAMENT;
  root.tally.idle_plies = MIN (root.tally.idle_plies, SHK_IDLE_PLIES_TO_DRAW);

  for (guint back = 0; back <= root.tally.idle_plies; back++)
    *shk_path_key_at (path, -(int) back) =
        shk_position_hash (shk_game_get_position_before (game, n_plies - back));

  return root;
}

gboolean
shk_path_nears_draw (const ShkPath *path, const ShkNode *root)
{
  return root->tally.idle_plies + NEAR_DRAW_PLIES >= SHK_IDLE_PLIES_TO_DRAW
         || shk_path_runs_out_within (path, root, NEAR_DRAW_PLIES);
}
