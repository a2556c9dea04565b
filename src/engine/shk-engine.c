#include "engine/shk-engine.h"

#include "engine/search/shk-searcher.h"
#include "engine/shk-book.h"
#include "engine/shk-plain-search.h"
#include "engine/shk-score.h"
#include "rules/shk-movegen.h"

#define MEGABYTE ((gsize) 1024 * 1024)
#define LOWER_LEVEL_HASH_MEGABYTES 1

#define CONVERSION_NODES 2000
#define DRAW_OFFER_NODES 100000

/* With more pieces than this on the board, an equal game is still worth playing. */
#define FEW_PIECES 12
#define SMALL_EDGE (SHK_SCORE_MAN / 4)
#define CLEAR_DEFICIT (SHK_SCORE_MAN / 2)

struct _ShkEngine
{
  guint level;
  guint n_threads;
  guint hash_megabytes;
  gboolean use_book;
  gboolean plain_evaluation;
  ShkTablebase *tables;
  ShkTablebase *built_in_tables;
  GRand *rand;

  /* Made when first needed, for the rule set that was last asked about. */
  ShkRuleSet rule_set;
  ShkNetwork *network;
  ShkSearcher *searcher;
};

ShkEngine *
shk_engine_new (guint level, guint32 seed)
{
  g_return_val_if_fail (level >= SHK_MIN_LEVEL && level <= SHK_MAX_LEVEL, NULL);

  ShkEngine *engine = g_new0 (ShkEngine, 1);

  engine->level = level;
  engine->n_threads = 1;
  engine->hash_megabytes = SHK_DEFAULT_HASH_MEGABYTES;
  engine->use_book = TRUE;
  engine->built_in_tables = shk_tablebase_new (NULL);
  engine->tables = shk_tablebase_ref (engine->built_in_tables);
  engine->rand = g_rand_new_with_seed (seed);

  return engine;
}

void
shk_engine_free (ShkEngine *engine)
{
  g_clear_pointer (&engine->searcher, shk_searcher_free);
  g_clear_pointer (&engine->network, shk_network_free);
  g_clear_pointer (&engine->tables, shk_tablebase_unref);
  shk_tablebase_unref (engine->built_in_tables);
  g_rand_free (engine->rand);
  g_free (engine);
}

static void
reshape_searcher (ShkEngine *engine, guint *setting, guint value)
{
  if (*setting != value)
    g_clear_pointer (&engine->searcher, shk_searcher_free);
  *setting = value;
}

void
shk_engine_set_level (ShkEngine *engine, guint level)
{
  g_return_if_fail (level >= SHK_MIN_LEVEL && level <= SHK_MAX_LEVEL);

  reshape_searcher (engine, &engine->level, level);
}

void
shk_engine_set_threads (ShkEngine *engine, guint n_threads)
{
  g_return_if_fail (n_threads >= 1 && n_threads <= SHK_MAX_THREADS);

  reshape_searcher (engine, &engine->n_threads, n_threads);
}

void
shk_engine_use_spare_processors (ShkEngine *engine)
{
  /* More threads gain little in a search of one second. */
  const guint most = 4;

  shk_engine_set_threads (engine, CLAMP (g_get_num_processors () - 1, 1, most));
}

void
shk_engine_set_hash_size (ShkEngine *engine, guint megabytes)
{
  g_return_if_fail (megabytes >= 1 && megabytes <= SHK_MAX_HASH_MEGABYTES);

  reshape_searcher (engine, &engine->hash_megabytes, megabytes);
}

void
shk_engine_set_book (ShkEngine *engine, gboolean use_book)
{
  engine->use_book = use_book;
}

void
shk_engine_set_plain_evaluation (ShkEngine *engine, gboolean plain)
{
  engine->plain_evaluation = plain;
  shk_engine_forget (engine);
}

void
shk_engine_set_tablebase (ShkEngine *engine, ShkTablebase *tables)
{
  ShkTablebase *old = engine->tables;

  engine->tables = tables != NULL ? shk_tablebase_ref (tables) : NULL;
  g_clear_pointer (&old, shk_tablebase_unref);

  /* Scores from other tables stay true, so the hash table is dropped only when tables are turned
   * off. */
  if (tables == NULL)
    g_clear_pointer (&engine->searcher, shk_searcher_free);
}

static ShkTablebase *
get_tables (const ShkEngine *engine)
{
  return engine->tables == NULL || engine->level == SHK_MAX_LEVEL ? engine->tables
                                                                  : engine->built_in_tables;
}

static ShkSearcher *
ensure_searcher (ShkEngine *engine, ShkRuleSet rule_set)
{
  gboolean top = engine->level == SHK_MAX_LEVEL;

  if (engine->rule_set != rule_set)
    {
      g_clear_pointer (&engine->searcher, shk_searcher_free);
      g_clear_pointer (&engine->network, shk_network_free);
      engine->rule_set = rule_set;
    }

  if (engine->network == NULL)
    engine->network = shk_network_new_built_in (rule_set);
  if (engine->searcher == NULL)
    engine->searcher = shk_searcher_new (
        engine->network, (top ? engine->hash_megabytes : LOWER_LEVEL_HASH_MEGABYTES) * MEGABYTE,
        top ? engine->n_threads : 1);
  shk_searcher_set_plain_evaluation (engine->searcher, engine->plain_evaluation);

  return engine->searcher;
}

void
shk_engine_prepare (ShkEngine *engine, ShkRuleSet rule_set)
{
  /* Clearing touches every page of the hash table. */
  shk_searcher_forget (ensure_searcher (engine, rule_set));
}

void
shk_engine_forget (ShkEngine *engine)
{
  if (engine->searcher != NULL)
    shk_searcher_forget (engine->searcher);
}

static gboolean
play_from_book (ShkEngine *engine, const ShkGame *game, ShkSearchResult *result)
{
  ShkBookMove choice;

  if (!shk_book_choose (shk_game_get_position (game), engine->rand, &choice))
    return FALSE;

  *result =
      (ShkSearchResult){ .score = choice.score, .line = { choice.score, 1, { choice.move } } };
  return TRUE;
}

static ShkPlan
plan_move (ShkEngine *engine, const ShkGame *game)
{
  ShkPlan plan = shk_level_plan_move (engine->level, game, engine->rand);
  ShkTablebase *tables = get_tables (engine);
  ShkTablebaseValue value;

  if (plan.converts && tables != NULL
      && shk_tablebase_probe (tables, shk_game_get_position (game), &value)
      && value.result == SHK_TABLEBASE_WIN)
    return (ShkPlan){ .learned = TRUE, .nodes = CONVERSION_NODES };

  return plan;
}

static ShkRequest
bound_request (const ShkRequest *request, const ShkPlan *plan)
{
  ShkRequest bounded = request != NULL ? *request : (ShkRequest){ 0 };

  if (plan->nodes != 0 && (bounded.nodes == 0 || bounded.nodes > plan->nodes))
    bounded.nodes = plan->nodes;
  if (!bounded.endless && !shk_request_has_limit (&bounded))
    bounded.move_time = plan->milliseconds;

  return bounded;
}

gboolean
shk_engine_choose_move (ShkEngine *engine,
                        const ShkGame *game,
                        const ShkRequest *request,
                        GCancellable *cancellable,
                        ShkSearchResult *result)
{
  const ShkPosition *position = shk_game_get_position (game);

  g_return_val_if_fail (shk_position_can_move (position), FALSE);

  g_autoptr (ShkGame) live = shk_game_dup_live (game, shk_game_get_n_plies (game));
  ShkPlan plan = plan_move (engine, game);
  ShkRequest bounded = bound_request (request, &plan);
  ShkLimits limits;

  shk_limits_start (&limits, &bounded, cancellable);

  if (!plan.learned)
    shk_plain_search (live, plan.depth, plan.whim, engine->rand, &limits, result);
  else if (!engine->use_book || bounded.analysis || !play_from_book (engine, game, result))
    shk_searcher_search (ensure_searcher (engine, position->rule_set), live, get_tables (engine),
                         bounded.analysis ? NULL : engine->rand, &limits, result);

  result->route = shk_position_find_route (position, &result->line.moves[0]);

  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
shk_engine_accepts_draw (ShkEngine *engine,
                         const ShkGame *game,
                         ShkSide side,
                         GCancellable *cancellable)
{
  const ShkPosition *position = shk_game_get_position (game);

  g_return_val_if_fail (shk_position_can_move (position), FALSE);

  g_autoptr (ShkGame) live = shk_game_dup_live (game, shk_game_get_n_plies (game));
  ShkRequest request = { .nodes = DRAW_OFFER_NODES, .analysis = TRUE };
  ShkLimits limits;
  ShkSearchResult result;

  shk_limits_start (&limits, &request, cancellable);
  shk_searcher_search (ensure_searcher (engine, position->rule_set), live, get_tables (engine),
                       NULL, &limits, &result);

  int score = position->turn == side ? result.score : -result.score;

  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;
  if (shk_bitboard_count (shk_position_occupied (position)) > FEW_PIECES)
    return score <= -CLEAR_DEFICIT;

  return score <= SMALL_EDGE;
}
