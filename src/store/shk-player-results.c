#include "store/shk-player-results.h"

static ShkTally *
find_tally (GArray *openings, const char *opening)
{
  guint i = 0;

  while (i < openings->len
         && !g_str_equal (g_array_index (openings, ShkOpeningTally, i).opening, opening))
    i++;
  if (i == openings->len)
    g_array_append_vals (openings, &(ShkOpeningTally){ opening }, 1);

  return &g_array_index (openings, ShkOpeningTally, i).tally;
}

/* The games with no named opening come last. */
static int
compare_openings (gconstpointer first, gconstpointer second)
{
  const ShkOpeningTally *a = first;
  const ShkOpeningTally *b = second;
  int unnamed = (*a->opening == '\0') - (*b->opening == '\0');

  return unnamed != 0 ? unnamed : (int) b->tally.n_games - (int) a->tally.n_games;
}

ShkPlayerResults
shk_player_results_count (ShkGameIndex *index,
                          const char *player,
                          ShkRuleSet rule_set,
                          ShkSide side)
{
  ShkGameFilter filter = { player, .color = side == SHK_WHITE ? SHK_COLOR_WHITE : SHK_COLOR_BLACK,
                           .rule_sets = 1U << rule_set };
  g_autoptr (GArray) positions = shk_game_index_filter (index, &filter, NULL);
  ShkPlayerResults results = { .openings = g_array_new (FALSE, FALSE, sizeof (ShkOpeningTally)) };

  for (guint i = 0; i < positions->len; i++)
    {
      const ShkGameSummary *game = shk_game_index_get (index, g_array_index (positions, guint, i));

      /* A game against the same name would be both a win and a loss. */
      if (side == SHK_BLACK && g_str_equal (game->white, game->black))
        continue;

      shk_tally_add (&results.tally, game->result);
      shk_tally_add (find_tally (results.openings, game->opening), game->result);
    }
  g_array_sort (results.openings, compare_openings);

  return results;
}

void
shk_player_results_clear (ShkPlayerResults *results)
{
  g_clear_pointer (&results->openings, g_array_unref);
}
