#include "coach/review/shk-line-search.h"

#include "engine/shk-engine.h"
#include "engine/shk-score.h"

#define HASH_MEGABYTES 4

/* The far end of a search's line was hardly looked at, so only this much of it is used. */
#define TRUSTED_PLIES 8
#define TRUSTED_PLIES_OF_SMALL_SEARCH 3

struct _ShkLineSearch
{
  ShkGame *game;
  GCancellable *cancellable;
  ShkEngine *engine;
  ShkTablebase *tables;
};

ShkLineSearch *
shk_line_search_new (const ShkGame *game, GCancellable *cancellable)
{
  ShkLineSearch *line_search = g_new (ShkLineSearch, 1);

  *line_search =
      (ShkLineSearch){ shk_game_dup_live (game, shk_game_get_n_plies (game)), cancellable,
                       shk_engine_new (SHK_MAX_LEVEL, 0), shk_tablebase_new (NULL) };
  shk_engine_set_hash_size (line_search->engine, HASH_MEGABYTES);
  shk_engine_set_tablebase (line_search->engine, line_search->tables);

  return line_search;
}

void
shk_line_search_free (ShkLineSearch *line_search)
{
  shk_game_free (line_search->game);
  shk_engine_free (line_search->engine);
  shk_tablebase_unref (line_search->tables);
  g_free (line_search);
}

/* Adds up to @n_plies of best play to both @game and @sequel, and returns its score. */
static int
search_on (ShkLineSearch *line_search,
           ShkGame *game,
           ShkSequel *sequel,
           guint64 nodes,
           guint n_plies)
{
  ShkSearchResult result;

  shk_engine_choose_move (line_search->engine, game,
                          &(ShkRequest){ .nodes = nodes, .analysis = TRUE },
                          line_search->cancellable, &result);

  for (guint i = 0; i < MIN (n_plies, result.line.length) && sequel->length < SHK_MAX_LINE_LENGTH;
       i++)
    {
      shk_game_play_move (game, &result.line.moves[i]);
      shk_sequel_append (sequel, shk_game_get_last_route (game));
    }

  return result.score;
}

ShkProspect
shk_line_search_find_best (ShkLineSearch *line_search, guint64 nodes)
{
  g_autoptr (ShkGame) game = shk_game_copy (line_search->game);
  ShkProspect prospect = { .sequel.positions = { *shk_game_get_position (game) } };

  prospect.score = search_on (line_search, game, &prospect.sequel, nodes, TRUSTED_PLIES);

  return prospect;
}

ShkProspect
shk_line_search_try (ShkLineSearch *line_search, const ShkRoute *route, guint64 nodes)
{
  g_autoptr (ShkGame) game = shk_game_copy (line_search->game);
  ShkProspect prospect = { .sequel.positions = { *shk_game_get_position (game) } };

  shk_game_play (game, route);
  shk_sequel_append (&prospect.sequel, route);

  ShkResult result = shk_game_get_outcome (game).result;

  if (result != SHK_RESULT_NONE)
    prospect.score = result == SHK_RESULT_DRAW ? SHK_SCORE_DRAW : SHK_SCORE_WIN - 1;
  else
    {
      prospect.score = -search_on (line_search, game, &prospect.sequel, nodes, TRUSTED_PLIES);
      if (shk_score_is_decisive (prospect.score))
        prospect.score += prospect.score > 0 ? -1 : 1;
    }

  return prospect;
}

void
shk_line_search_extend (ShkLineSearch *line_search, ShkProspect *prospect, guint64 nodes)
{
  g_autoptr (ShkGame) game = shk_game_copy (line_search->game);
  ShkSequel *sequel = &prospect->sequel;
  ShkTablebaseValue value;

  for (guint ply = 0; ply < sequel->length; ply++)
    shk_game_play (game, &sequel->routes[ply]);

  while (sequel->length < SHK_MAX_LINE_LENGTH
         && shk_game_get_outcome (game).result == SHK_RESULT_NONE)
    search_on (line_search, game, sequel, nodes, TRUSTED_PLIES_OF_SMALL_SEARCH);

  prospect->ends_drawn =
      shk_game_get_outcome (game).result == SHK_RESULT_DRAW
      || (shk_tablebase_probe (line_search->tables, shk_game_get_position (game), &value)
          && value.result == SHK_TABLEBASE_DRAW);
}
