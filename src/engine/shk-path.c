#include "engine/shk-path.h"

#define NEAR_DRAW_PLIES 12

ShkSearchNode
shk_path_start (ShkPath *path, const ShkGame *game)
{
  guint n_plies = shk_game_get_n_plies (game);
  ShkSearchNode root = {
    .position = *shk_game_get_position (game),
    .tally = *shk_game_get_draw_tally (game),
  };

  path->tournament = shk_game_has_endgame_counts (game);
  path->idle_limit = shk_position_get_idle_limit (&root.position);
  root.tally.idle_plies = MIN (root.tally.idle_plies, path->idle_limit);

  for (guint back = 0; back <= root.tally.idle_plies; back++)
    *shk_path_key_at (path, -(int) back) =
        shk_position_hash (shk_game_get_position_before (game, n_plies - back));

  return root;
}

gboolean
shk_path_nears_draw (const ShkPath *path, const ShkSearchNode *root)
{
  return root->tally.idle_plies + NEAR_DRAW_PLIES >= path->idle_limit
         || shk_path_runs_out_within (path, root, NEAR_DRAW_PLIES);
}
