/* Lets each level play the part of a new player against Match Me, and shows how the score settles.
 */

#include "engine/shk-engine.h"
#include "engine/shk-match-me.h"
#include "tools/tool.h"

/* Scores are summed over this many games, and there are so many such spans in a series. */
#define SPAN 5
#define N_SPANS 4

typedef struct
{
  /* One for each level, shared by both players. */
  ShkEngine *engines[SHK_MAX_LEVEL + 1];
  guint64 top_nodes;
  GRand *rand;
} Players;

static void
play_move (Players *players, guint level, ShkGame *game)
{
  ShkRequest request = { .nodes = level == SHK_MAX_LEVEL ? players->top_nodes : 0 };
  ShkSearchResult result;

  /* The players share the engines, so neither may profit from the other's search. */
  shk_engine_forget (players->engines[level]);
  shk_engine_choose_move (players->engines[level], game, &request, NULL, &result);
  shk_game_play (game, &result.route);
}

/* Returns the half points of @level. */
static guint
play_game (Players *players, guint level, ShkSide side, ShkMatchMe match_me)
{
  g_autoptr (ShkGame) game = shk_game_new_initial (SHK_DEFAULT_RULE_SET);

  while (shk_game_get_outcome (game).result == SHK_RESULT_NONE)
    play_move (players,
               shk_game_get_position (game)->turn == side
                   ? level
                   : shk_match_me_pick_level (match_me, g_rand_double (players->rand)),
               game);

  return shk_result_get_half_points (shk_game_get_outcome (game).result, side);
}

static void
measure (Players *players, guint level, int n_series)
{
  guint half_points[N_SPANS] = { 0 };
  double strength_after_ten = 0;
  int n_even = 0;

  for (int series = 0; series < n_series; series++)
    {
      ShkMatchMe match_me = SHK_MATCH_ME_AT_FIRST;
      guint late = 0;

      for (int i = 0; i < SPAN * N_SPANS; i++)
        {
          guint earned = play_game (players, level, (series + i) % 2, match_me);

          half_points[i / SPAN] += earned;
          late += i >= 10 ? earned : 0;
          match_me = shk_match_me_adapt (match_me, earned, FALSE);
          if (i == 9)
            strength_after_ten += match_me.strength / 100.0 / n_series;
        }

      n_even += late >= 8 && late <= 12;
    }

  g_print ("%u\t%s", level, shk_level_get_name (level));
  for (int span = 0; span < N_SPANS; span++)
    g_print ("\t%.0f%%", 50.0 * half_points[span] / (SPAN * n_series));
  g_print ("\t%.1f\t%d of %d\n", strength_after_ten, n_even, n_series);
}

int
main (int argc, char **argv)
{
  int n_series = 50;
  int first = SHK_MIN_LEVEL;
  int last = SHK_MAX_LEVEL;
  int top_nodes = 0;
  const GOptionEntry entries[] = {
    { "series", 0, 0, G_OPTION_ARG_INT, &n_series, "Series of 20 games for each level", "N" },
    { "from", 0, 0, G_OPTION_ARG_INT, &first, "The lowest level to measure", "LEVEL" },
    { "to", 0, 0, G_OPTION_ARG_INT, &last, "The highest level to measure", "LEVEL" },
    { "top-nodes", 0, 0, G_OPTION_ARG_INT, &top_nodes,
      "Give the top level these nodes in place of its second, on both sides", "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!tool_parse_options (NULL, entries, &argc, &argv))
    return SHK_EXIT_BAD_USAGE;
  if (n_series < 1 || first < SHK_MIN_LEVEL || last > SHK_MAX_LEVEL)
    return tool_fail (SHK_EXIT_BAD_USAGE, "Levels run from 1 to 8, series from 1");

  g_print ("level\tplayer\t1-5\t6-10\t11-15\t16-20\tstrength after 10\t40-60%% in 11-20\n");
  for (int level = first; level <= last; level++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (level);
      Players players = { .top_nodes = MAX (top_nodes, 0), .rand = rand };

      for (guint i = SHK_MIN_LEVEL; i <= SHK_MAX_LEVEL; i++)
        players.engines[i] = shk_engine_new (i, g_rand_int (rand));
      /* Clearing the usual table would take longer than so short a search. */
      if (top_nodes > 0)
        shk_engine_set_hash_size (players.engines[SHK_MAX_LEVEL], 1);

      measure (&players, level, n_series);
      for (guint i = SHK_MIN_LEVEL; i <= SHK_MAX_LEVEL; i++)
        shk_engine_free (players.engines[i]);
    }

  return 0;
}
