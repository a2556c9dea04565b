#include "tools/puzzles/oracle.h"

#include <string.h>

#include "rules/shk-movegen.h"

/* Cleared for every game and every proof, so that each repeats exactly. */
#define HASH_MEGABYTES 2

ShkEngine *
oracle_new (const char *folder)
{
  ShkEngine *oracle = shk_engine_new (SHK_MAX_LEVEL, 0);
  g_autoptr (ShkTablebase) tables = shk_tablebase_new (folder);

  shk_engine_set_hash_size (oracle, HASH_MEGABYTES);
  shk_engine_set_tablebase (oracle, tables);

  return oracle;
}

ShkSearchResult
oracle_search (ShkEngine *oracle, const ShkGame *game, guint64 nodes)
{
  ShkSearchResult result;

  shk_engine_choose_move (oracle, game, &(ShkRequest){ .nodes = nodes, .analysis = TRUE }, NULL,
                          &result);

  return result;
}

static void
keep_lines (const ShkSearchProgress *progress, gpointer data)
{
  Ranking *ranking = data;

  ranking->length = progress->n_lines;
  memcpy (ranking->lines, progress->lines, progress->n_lines * sizeof (ShkLine));
}

static Ranking
rank (ShkEngine *oracle, const ShkGame *game, guint64 nodes, guint n_lines)
{
  Ranking ranking = { 0 };
  ShkRequest request = { .nodes = nodes, .analysis = TRUE, .n_lines = n_lines };
  ShkSearchResult result;

  request.on_progress = keep_lines;
  request.progress_data = &ranking;
  shk_engine_choose_move (oracle, game, &request, NULL, &result);

  return ranking;
}

Ranking
oracle_rank_two (ShkEngine *oracle, const ShkGame *game, guint64 nodes)
{
  return rank (oracle, game, nodes, 2);
}

Ranking
oracle_rank_winners (ShkEngine *oracle, const ShkGame *game, guint64 nodes)
{
  Ranking ranking = oracle_rank_two (oracle, game, nodes);

  if (ranking_count_from (&ranking, LATER_MOVE_FAILS + 1) < 2
      || shk_position_count_moves (shk_game_get_position (game)) == 2)
    return ranking;

  return rank (oracle, game, 2 * nodes, G_N_ELEMENTS (ranking.lines));
}

guint
ranking_count_from (const Ranking *ranking, int score)
{
  guint count = 0;

  while (count < ranking->length && ranking->lines[count].score >= score)
    count++;

  return count;
}

gboolean
ranking_has_one_winner (const Ranking *ranking)
{
  return ranking_count_from (ranking, FIRST_MOVE_WINS) == 1
         && ranking_count_from (ranking, FIRST_MOVE_FAILS + 1) == 1;
}
