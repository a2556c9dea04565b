#pragma once

#include "engine/shk-path.h"
#include "engine/tablebase/shk-tablebase.h"

/* The endgame tables, read in the light of a game's own draw rules and counts. */

/* What the tables say of a node that is not already drawn; FALSE if they do not cover it. Under
 * tournament rules a later count may yet undo a win, so its score is high but not decisive. */
gboolean shk_endgame_score (ShkTablebase *tables,
                            const ShkPath *path,
                            const ShkSearchNode *node,
                            int *score);

/* Cuts @moves down to those that keep the best result, whose score it sets; in a draw, to those
 * that also do best if nobody claims it, and leave the fewest replies that hold. The first
 * @n_surest of them are sure to make progress, or in a loss to resist longest. FALSE, with nothing
 * changed, if the tables do not cover every move, or if a tournament count might change the result.
 */
gboolean shk_endgame_sift_moves (ShkTablebase *tables,
                                 ShkPath *path,
                                 const ShkSearchNode *root,
                                 ShkMoveList *moves,
                                 guint *n_surest,
                                 int *score);
