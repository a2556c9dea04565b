#include "engine/shk-engine.h"

#include "engine/shk-score.h"
#include "rules/shk-perft.h"

#define FORCED_MOVE_DEPTH 4
#define DRAW_OFFER_NODES 100000

/* With more pieces than this on the board, an equal game is still worth playing. */
#define FEW_PIECES 12
#define SMALL_EDGE (SHK_SCORE_MAN / 3)
#define CLEAR_DEFICIT (SHK_SCORE_MAN * 2 / 3)

struct _ShkEngine
{
  guint level;
  guint move_time;
  guint max_move_time;
  GRand *rand;
};

ShkEngine *
shk_engine_new (guint level, guint32 seed)
{
  g_return_val_if_fail (level >= SHK_MIN_LEVEL && level <= SHK_MAX_LEVEL, NULL);

  ShkEngine *engine = g_new0 (ShkEngine, 1);

  engine->level = level;
  engine->rand = g_rand_new_with_seed (seed);

  return engine;
}

void
shk_engine_free (ShkEngine *engine)
{
  g_rand_free (engine->rand);
  g_free (engine);
}

void
shk_engine_set_move_time (ShkEngine *engine, guint milliseconds)
{
  engine->move_time = milliseconds;
}

void
shk_engine_limit_move_time (ShkEngine *engine, guint milliseconds)
{
  engine->max_move_time = milliseconds;
}

gboolean
shk_engine_choose_move (ShkEngine *engine,
                        const ShkGame *game,
                        GCancellable *cancellable,
                        ShkSearchResult *result)
{
  ShkSearchOptions options = shk_level_plan_search (engine->level, game, engine->rand);

  if (engine->move_time != 0)
    options.milliseconds = engine->move_time;
  if (engine->max_move_time != 0
      && (options.milliseconds == 0 || options.milliseconds > engine->max_move_time))
    options.milliseconds = engine->max_move_time;

  /* An only move needs no more thought than gives it a rough score. */
  if (options.depth == 0 && shk_perft (shk_game_get_position (game), 1) == 1)
    options.depth = FORCED_MOVE_DEPTH;

  return shk_search (game, &options, engine->rand, cancellable, result);
}

gboolean
shk_engine_accepts_draw (ShkEngine *engine,
                         const ShkGame *game,
                         ShkSide side,
                         GCancellable *cancellable)
{
  const ShkPosition *position = shk_game_get_position (game);
  ShkSearchOptions options = { SHK_SEARCH_SELECTIVE, .nodes = DRAW_OFFER_NODES };
  ShkSearchResult result;

  if (!shk_search (game, &options, engine->rand, cancellable, &result))
    return FALSE;

  int score = position->turn == side ? result.score : -result.score;

  if (shk_bitboard_count (shk_position_occupied (position)) > FEW_PIECES)
    return score <= -CLEAR_DEFICIT;

  return score <= SMALL_EDGE;
}
