#pragma once

#include "engine/shk-level.h"

/* A computer opponent's mind. It has no global state, and serves one thread at a time. */
typedef struct _ShkEngine ShkEngine;

/* The same seed gives the same choices at every level that is not bounded by time. */
ShkEngine *shk_engine_new (guint level, guint32 seed);
void shk_engine_free (ShkEngine *engine);

/* Replaces the level's own time limit; zero restores it. */
void shk_engine_set_move_time (ShkEngine *engine, guint milliseconds);

/* Cuts the thinking short where it would take longer; zero lifts the limit. */
void shk_engine_limit_move_time (ShkEngine *engine, guint milliseconds);

/* The side to move must have a move. FALSE if it was cancelled. */
gboolean shk_engine_choose_move (ShkEngine *engine,
                                 const ShkGame *game,
                                 GCancellable *cancellable,
                                 ShkSearchResult *result);

/* Whether the engine, playing @side, would agree to a draw now. */
gboolean shk_engine_accepts_draw (ShkEngine *engine,
                                  const ShkGame *game,
                                  ShkSide side,
                                  GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkEngine, shk_engine_free)
