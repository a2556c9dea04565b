#pragma once

#include "engine/shk-score.h"
#include "rules/shk-game.h"

/* A position met in a search, with what the draw rules need to know of the way there. */
typedef struct
{
  ShkPosition position;
  /* Only its idle plies are kept up under standard rules, which need no more. */
  ShkDrawTally tally;
  int ply;
} ShkSearchNode;

/* The game's latest positions, followed by the line being searched. */
typedef struct
{
  gboolean tournament;
  /* The idle plies that draw. */
  guint idle_limit;
  guint64 keys[SHK_MAX_IDLE_PLIES + SHK_MAX_PLY + 1];
} ShkPath;

/* Returns the root. Past a draw every move draws, so search shk_game_dup_live() instead. */
ShkSearchNode shk_path_start (ShkPath *path, const ShkGame *game);

/* Whether a count is so near its end that it can hide the loss of a piece. The opponent may not
 * claim that draw, so of the moves that reach it a search picks the best for playing on. */
gboolean shk_path_nears_draw (const ShkPath *path, const ShkSearchNode *root);

/* Negative plies are the game's own past. */
static inline guint64 *
shk_path_key_at (ShkPath *path, int ply)
{
  return &path->keys[SHK_MAX_IDLE_PLIES + ply];
}

static inline void
shk_path_step (const ShkPath *path,
               const ShkSearchNode *node,
               const ShkMove *move,
               ShkSearchNode *restrict next)
{
  next->position = shk_position_after (&node->position, move);
  next->ply = node->ply + 1;

  if (G_UNLIKELY (path->tournament))
    next->tally = shk_draw_tally_after (&node->tally, &node->position, move);
  else
    next->tally = (ShkDrawTally){ .idle_plies = shk_position_is_idle_move (&node->position, move)
                                                    ? node->tally.idle_plies + 1
                                                    : 0 };
}

/* Whether a tournament count would draw the game within @plies. */
static inline gboolean
shk_path_runs_out_within (const ShkPath *path, const ShkSearchNode *node, int plies)
{
  if (G_LIKELY (!path->tournament))
    return FALSE;

  ShkDrawCount count =
      shk_draw_tally_get_nearest (&node->tally, &node->position, SHK_DRAW_RULES_TOURNAMENT);

  return count.ending != SHK_ENDING_NONE && (int) count.plies_left <= plies;
}

/* Puts a node on the path, and tells whether it is drawn. Ask only once the side to move is known
 * to have a move, because a win on the last counted move stands. */
static inline gboolean
shk_path_enter (ShkPath *path, const ShkSearchNode *node)
{
  guint64 key = shk_position_hash (&node->position);
  guint occurrences = 1;

  *shk_path_key_at (path, node->ply) = key;
  if (node->tally.idle_plies >= path->idle_limit || shk_path_runs_out_within (path, node, 0))
    return TRUE;

  for (int back = 4; back <= (int) node->tally.idle_plies; back += 2)
    {
      if (*shk_path_key_at (path, node->ply - back) != key)
        continue;

      /* What can be repeated once inside the search can be repeated again. */
      if (back < node->ply || ++occurrences == SHK_REPETITIONS_TO_DRAW)
        return TRUE;
    }

  return FALSE;
}
