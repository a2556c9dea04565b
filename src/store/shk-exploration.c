#include "store/shk-exploration.h"

#include "rules/shk-movegen.h"

#define RESULT_BITS 2
#define SQUARE_BITS 5
/* SQLite keeps 48 bits in six bytes. Of 50 million positions, another is taken for the one that is
 * asked about once in five million questions, and then its move has to be legal too. */
#define UNUSED_HASH_BITS 16

gint64
shk_visit_hash_position (const ShkPosition *position)
{
  return (gint64) shk_position_hash (position) >> UNUSED_HASH_BITS;
}

/* Its ends, and its place among the moves with those ends. Zero stands for no move. */
static guint
encode (const ShkPosition *position, const ShkMove *move)
{
  guint place = 0;
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  if (move->taken != 0)
    shk_position_list_moves (position, &list);

  for (guint i = 0; i < list.length; i++)
    place += list.moves[i].from == move->from && list.moves[i].to == move->to
             && list.moves[i].taken < move->taken;

  return 1 + ((place << SQUARE_BITS | move->from / 2) << SQUARE_BITS | move->to / 2);
}

static guint
get_sequel (const ShkNode *node, ShkResult result)
{
  const ShkNode *next = shk_node_get_first_child (node);
  guint code =
      next != NULL ? encode (shk_node_get_position (node), &shk_node_get_route (next)->move) : 0;

  return code << RESULT_BITS | result;
}

void
shk_visits_add_game (GArray *visits, const ShkRecord *record, guint key)
{
  ShkResult result = shk_record_get_result (record);

  for (const ShkNode *node = shk_record_get_root (record); node != NULL;
       node = shk_node_get_first_child (node))
    {
      ShkVisit visit = { shk_visit_hash_position (shk_node_get_position (node)), key,
                         get_sequel (node, result) };

      g_array_append_val (visits, visit);
    }
}

static int
compare_visits (gconstpointer first, gconstpointer second)
{
  const ShkVisit *a = first;
  const ShkVisit *b = second;

  if (a->position != b->position)
    return a->position < b->position ? -1 : 1;

  return (a->game > b->game) - (a->game < b->game);
}

void
shk_visits_sort (GArray *visits)
{
  g_array_sort (visits, compare_visits);
}

ShkExploration *
shk_exploration_new (const ShkPosition *position)
{
  ShkExploration *exploration = g_new (ShkExploration, 1);
  g_auto (ShkMoveList) list;

  *exploration = (ShkExploration){ *position, g_array_new (FALSE, FALSE, sizeof (ShkExploredMove)),
                                   g_array_new (FALSE, FALSE, sizeof (guint)) };
  shk_move_list_init (&list);
  shk_position_list_moves (position, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ShkExploredMove move = { shk_position_find_route (position, &list.moves[i]),
                               .code = encode (position, &list.moves[i]) };

      g_array_append_val (exploration->moves, move);
    }

  return exploration;
}

void
shk_exploration_free (ShkExploration *exploration)
{
  g_array_unref (exploration->moves);
  g_array_unref (exploration->games);
  g_free (exploration);
}

void
shk_exploration_add_visit (ShkExploration *exploration, guint game, guint sequel)
{
  GArray *games = exploration->games;
  guint code = sequel >> RESULT_BITS;
  gboolean is_possible = code == 0;

  for (guint i = 0; i < exploration->moves->len && !is_possible; i++)
    {
      ShkExploredMove *move = &g_array_index (exploration->moves, ShkExploredMove, i);

      is_possible = move->code == code;
      if (is_possible && move->last_game != game)
        {
          shk_tally_add (&move->tally, sequel % (1 << RESULT_BITS));
          move->last_game = game;
        }
    }

  if (is_possible && (games->len == 0 || g_array_index (games, guint, games->len - 1) != game))
    g_array_append_val (games, game);
}

void
shk_exploration_add_game (ShkExploration *exploration, const ShkRecord *record, guint key)
{
  for (const ShkNode *node = shk_record_get_root (record); node != NULL;
       node = shk_node_get_first_child (node))
    if (shk_position_equal (shk_node_get_position (node), &exploration->position))
      shk_exploration_add_visit (exploration, key,
                                 get_sequel (node, shk_record_get_result (record)));
}

static int
compare_moves (gconstpointer first, gconstpointer second)
{
  const ShkExploredMove *a = first;
  const ShkExploredMove *b = second;

  if (a->tally.n_games != b->tally.n_games)
    return a->tally.n_games > b->tally.n_games ? -1 : 1;

  return shk_route_compare (&a->route, &b->route);
}

void
shk_exploration_finish (ShkExploration *exploration)
{
  GArray *moves = exploration->moves;

  g_array_sort (moves, compare_moves);
  while (moves->len > 0
         && g_array_index (moves, ShkExploredMove, moves->len - 1).tally.n_games == 0)
    g_array_set_size (moves, moves->len - 1);
}
