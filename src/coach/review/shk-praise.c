#include "coach/review/shk-praise.h"

#include "coach/review/shk-material.h"
#include "coach/review/shk-verdict.h"
#include "rules/shk-movegen.h"

/* What the next best move must lose, with room for the search's error. */
#define ONLY_MOVE_GAP 0.32
#define SACRIFICE_GAP 0.2

/* A move that leaves less than this has saved nothing. */
#define LEAST_SCORE (-25)

/* Few moves pass a small search, and only those get the full one. */
#define SCREEN_SHARE 4
#define PROOF_FACTOR 12

static gboolean
differs (const ShkPosition *position, const ShkMove *move, gconstpointer other)
{
  return !shk_move_equal (move, other);
}

static guint
count_other_safe_moves (const ShkPosition *position, const ShkMove *chosen)
{
  g_auto (ShkMoveList) moves;
  guint count = 0;

  shk_move_list_init (&moves);
  shk_position_list_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    count += !shk_move_equal (&moves.moves[i], chosen)
             && (!shk_material_counts (position)
                 || shk_count_gain (position, &moves.moves[i], shk_count_piece_lead) >= 0);

  return count;
}

/* An even trade is no sacrifice, but a piece that is given to take more is one. */
static gboolean
is_sacrifice (const ShkPosition *position, const ShkMove *move)
{
  return shk_material_counts (position)
         && shk_count_gain (position, move, shk_count_piece_lead) != 0;
}

/* Only the first move of a combination is praised. */
static gboolean
continues_sacrifice (const ShkGame *game)
{
  guint n_plies = shk_game_get_n_plies (game);

  return n_plies >= 2 && shk_route_is_capture (shk_game_get_last_route (game))
         && !shk_route_is_capture (shk_game_get_route (game, n_plies - 2));
}

static gboolean
stands_out (ShkLineSearch *search,
            const ShkGame *game,
            const ShkProspect *best,
            double gap,
            guint64 nodes)
{
  const ShkRoute *route = &best->sequel.routes[0];
  guint64 share = nodes / shk_position_count_moves (shk_game_get_position (game));
  ShkProspect second;

  /* Its own score may rest on hindsight, which the other moves do not have. */
  return shk_line_search_find_best_among (search, game, differs, &route->move, nodes, &second)
         && shk_measure_loss (route->rule_set, best->score, second.score) >= gap
         && shk_measure_loss (route->rule_set,
                              shk_line_search_try (search, game, route, share).score, second.score)
                >= gap;
}

ShkPraise
shk_find_praise (ShkLineSearch *search, const ShkGame *game, const ShkProspect *best, guint64 nodes)
{
  const ShkPosition *position = shk_game_get_position (game);
  const ShkMove *move = &best->sequel.routes[0].move;

  if (move->taken != 0 || move->crowns || best->score < LEAST_SCORE || continues_sacrifice (game))
    return SHK_PRAISE_NONE;

  gboolean sacrifice = is_sacrifice (position, move);
  double gap = sacrifice ? SACRIFICE_GAP : ONLY_MOVE_GAP;

  /* With too few other safe moves to choose from, the best one may be found by luck. */
  if (count_other_safe_moves (position, move) < (sacrifice ? 1 : 2)
      || !stands_out (search, game, best, gap, nodes / SCREEN_SHARE)
      || !stands_out (search, game, best, gap, nodes * PROOF_FACTOR))
    return SHK_PRAISE_NONE;

  return sacrifice ? SHK_PRAISE_SACRIFICE : SHK_PRAISE_ONLY_MOVE;
}
