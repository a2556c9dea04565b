#include "coach/analysis/shk-assessment.h"

#include "engine/search/shk-endgame.h"

/* For a table win that a repetition may spoil. */
#define LIKELY_WIN (5 * SHK_SCORE_MAN)

static ShkResult
get_winner (ShkSide mover, int score)
{
  return shk_result_win_for (score > 0 ? mover : shk_side_opponent (mover));
}

static guint
count_occurrences (const ShkGame *game, guint first_ply, const ShkPosition *position)
{
  guint count = 0;

  for (guint ply = first_ply; ply <= shk_game_get_n_plies (game); ply++)
    count += shk_position_equal (position, shk_game_get_position_before (game, ply));

  return count;
}

/* The tables' way to win comes nearer with every move, so it repeats nothing of its own. It can
 * only run into a nearer position that the game has already had twice. */
static gboolean
repetition_may_save (const ShkGame *game, ShkTablebase *tables)
{
  guint n_plies = shk_game_get_n_plies (game);
  guint first_ply = n_plies - shk_game_get_idle_plies (game);
  ShkTablebaseValue now;

  if (!shk_tablebase_probe (tables, shk_game_get_position (game), &now))
    return FALSE;

  for (guint ply = first_ply; ply < n_plies; ply++)
    {
      const ShkPosition *position = shk_game_get_position_before (game, ply);
      ShkTablebaseValue then;

      if (count_occurrences (game, first_ply, position) >= SHK_REPETITIONS_TO_DRAW - 1
          && shk_tablebase_probe (tables, position, &then) && then.result != SHK_TABLEBASE_DRAW
          && then.plies < now.plies)
        return TRUE;
    }

  return FALSE;
}

ShkResult
shk_prove_result (const ShkGame *game, ShkTablebase *tables)
{
  ShkResult result = shk_game_get_outcome (game).result;
  ShkPath path;
  ShkSearchNode root = shk_path_start (&path, game);
  int score;

  if (result != SHK_RESULT_NONE || !shk_endgame_score (tables, &path, &root, &score))
    return result;
  if (score == SHK_SCORE_DRAW)
    return SHK_RESULT_DRAW;

  return shk_score_is_decisive (score) && !repetition_may_save (game, tables)
             ? get_winner (root.position.turn, score)
             : SHK_RESULT_NONE;
}

ShkAssessment
shk_assess_move (const ShkGame *game, const ShkRoute *route, int score, ShkTablebase *tables)
{
  ShkSide mover = shk_game_get_position (game)->turn;
  int for_white = mover == SHK_WHITE ? score : -score;
  g_autoptr (ShkGame) after = shk_game_copy (game);

  shk_game_play (after, route);

  if (shk_score_is_finish (score))
    return (ShkAssessment){ for_white, get_winner (mover, score),
                            (SHK_SCORE_WIN - ABS (score) + 1) / 2 };
  if (shk_prove_result (after, tables) == SHK_RESULT_DRAW)
    return (ShkAssessment){ SHK_SCORE_DRAW, SHK_RESULT_DRAW };
  if (shk_score_is_decisive (score) && !repetition_may_save (after, tables))
    return (ShkAssessment){ for_white, get_winner (mover, score) };

  return (ShkAssessment){ shk_score_is_decisive (score) ? CLAMP (for_white, -LIKELY_WIN, LIKELY_WIN)
                                                        : for_white };
}

gboolean
shk_look_up_move (const ShkGame *game,
                  const ShkRoute *route,
                  ShkTablebase *tables,
                  ShkAssessment *assessment)
{
  ShkSide mover = shk_game_get_position (game)->turn;
  g_autoptr (ShkGame) after = shk_game_copy (game);
  ShkTablebaseValue reply;

  shk_game_play (after, route);
  if (!shk_tablebase_probe (tables, shk_game_get_position (after), &reply))
    return FALSE;

  ShkResult result = shk_prove_result (after, tables);
  int sign = mover == SHK_WHITE ? -reply.result : reply.result;

  /* Only a search can tell whether one of those counts runs out first. */
  if (result == SHK_RESULT_NONE && shk_game_has_endgame_counts (game))
    return FALSE;

  if (result == SHK_RESULT_DRAW)
    *assessment = (ShkAssessment){ SHK_SCORE_DRAW, result };
  else
    *assessment = (ShkAssessment){
      sign * (result != SHK_RESULT_NONE ? SHK_SCORE_TABLEBASE_WIN : LIKELY_WIN),
      result,
      .distance = 1 + (shk_game_get_idle_plies (after) > 0 ? reply.plies : 0),
    };

  return TRUE;
}
