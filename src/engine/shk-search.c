#include "engine/shk-search.h"

#include <string.h>

#include "engine/shk-evaluate.h"
#include "engine/shk-hash-table.h"
#include "engine/shk-score.h"
#include "rules/shk-movegen.h"

#define PLAIN_TABLE_BYTES ((gsize) 256 * 1024)
#define SELECTIVE_TABLE_BYTES ((gsize) 16 * 1024 * 1024)

/* Well under a millisecond of searching. */
#define NODES_BETWEEN_POLLS 1024

#define MAX_MERIT (1 << 14)

typedef struct
{
  ShkPosition position;
  /* Only its idle plies are kept up under standard rules, which need no more. */
  ShkDrawTally tally;
  int ply;
} Node;

typedef struct
{
  ShkMove move;
  int bonus;
  int score;
} RootMove;

typedef struct
{
  const ShkSearchOptions *options;
  gboolean selective;
  gboolean tournament;
  ShkEvaluateFunc evaluate;
  ShkHashTable *table;
  GCancellable *cancellable;
  gint64 deadline;
  guint64 nodes;
  gboolean stopped;

  /* The game's latest positions and then the line being searched; see key_at(). */
  guint64 keys[SHK_IDLE_PLIES_TO_DRAW + SHK_MAX_PLY + 1];

  /* How often a move from one square to another has been the refutation lately. */
  gint16 merit[SHK_N_SIDES][SHK_N_SQUARES][SHK_N_SQUARES];
} Search;

static int search_node (Search *search, const Node *node, int depth, int alpha, int beta);

/* Negative plies are the game's own past. */
static inline guint64 *
key_at (Search *search, int ply)
{
  return &search->keys[SHK_IDLE_PLIES_TO_DRAW + ply];
}

static inline gint16 *
merit_of (Search *search, const Node *node, const ShkMove *move)
{
  return &search->merit[node->position.turn][move->from][move->to];
}

static inline Node
node_after (const Search *search, const Node *node, const ShkMove *move)
{
  Node next = { .position = shk_position_after (&node->position, move), .ply = node->ply + 1 };

  if (search->tournament)
    next.tally = shk_draw_tally_after (&node->tally, &node->position, move);
  else if (shk_position_is_idle_move (&node->position, move))
    next.tally.idle_plies = node->tally.idle_plies + 1;

  return next;
}

/* Whether a tournament count would draw the game within @plies. */
static inline gboolean
runs_out_within (const Search *search, const Node *node, int plies)
{
  if (!search->tournament)
    return FALSE;

  ShkDrawCount count =
      shk_draw_tally_get_nearest (&node->tally, &node->position, SHK_DRAW_RULES_TOURNAMENT);

  return count.ending != SHK_ENDING_NONE && (int) count.plies_left <= plies;
}

static void
count_node (Search *search)
{
  if (++search->nodes % NODES_BETWEEN_POLLS != 0)
    return;

  if (g_cancellable_is_cancelled (search->cancellable)
      || (search->options->nodes != 0 && search->nodes >= search->options->nodes)
      || (search->deadline != 0 && g_get_monotonic_time () >= search->deadline))
    search->stopped = TRUE;
}

static gboolean
is_drawn (Search *search, const Node *node)
{
  guint occurrences = 1;

  if (node->tally.idle_plies >= SHK_IDLE_PLIES_TO_DRAW || runs_out_within (search, node, 0))
    return TRUE;

  for (int back = 4; back <= (int) node->tally.idle_plies; back += 2)
    {
      if (*key_at (search, node->ply - back) != *key_at (search, node->ply))
        continue;

      /* What can be repeated once inside the search can be repeated again. */
      if (back < node->ply || ++occurrences == SHK_REPETITIONS_TO_DRAW)
        return TRUE;
    }

  return FALSE;
}

/* The table counts a win's plies from the position itself, the search from the root. */
static inline int
shift_decisive (int score, int plies)
{
  if (!shk_score_is_decisive (score))
    return score;

  return score > 0 ? score + plies : score - plies;
}

static gboolean
entry_settles (const Search *search,
               const ShkHashEntry *entry,
               const Node *node,
               int depth,
               int alpha,
               int beta)
{
  int score = shift_decisive (entry->score, -node->ply);

  /* A plain search looks exactly as far as it is told, so it borrows no deeper result. */
  if (search->selective ? entry->depth < depth : entry->depth != depth)
    return FALSE;

  /* An entry does not say where the tournament counts stood. */
  if (runs_out_within (search, node, entry->depth) || entry->count_in_sight)
    return FALSE;

  /* Another count matters only if the 15-move draw is within sight. */
  if (entry->idle_plies != node->tally.idle_plies
      && MAX (entry->idle_plies, node->tally.idle_plies) + entry->depth >= SHK_IDLE_PLIES_TO_DRAW)
    return FALSE;

  return ((entry->bounds & SHK_BOUND_LOWER) && score >= beta)
         || ((entry->bounds & SHK_BOUND_UPPER) && score <= alpha);
}

/* Brings the likeliest of the moves not yet tried to place @next. */
static void
pick_move (Search *search, const Node *node, ShkMoveList *list, guint next)
{
  guint best = next;
  int best_promise = G_MININT;

  for (guint i = next; i < list->length; i++)
    {
      const ShkMove *move = &list->moves[i];
      int gain = move->crowns + (move->taken != 0 ? shk_bitboard_count (move->taken) : 0);
      int promise = gain * MAX_MERIT + *merit_of (search, node, move);

      if (promise > best_promise)
        {
          best = i;
          best_promise = promise;
        }
    }

  shk_move_list_swap (list, next, best);
}

/* Credits the move at @refutation and debits those tried in vain before it. */
static void
learn_from_cutoff (Search *search,
                   const Node *node,
                   const ShkMoveList *list,
                   guint refutation,
                   int depth)
{
  int change = MIN (depth * depth * 8, MAX_MERIT / 4);

  for (guint i = 0; i <= refutation; i++)
    {
      gint16 *merit = merit_of (search, node, &list->moves[i]);

      *merit =
          (gint16) (*merit + (i == refutation ? change : -change) - *merit * change / MAX_MERIT);
    }
}

/* Searches the move tried in place @order: after the first, with a null window to begin with. */
static int
search_move (Search *search,
             const Node *node,
             const ShkMove *move,
             guint order,
             int depth,
             int alpha,
             int beta)
{
  Node child = node_after (search, node, move);

  if (order > 0)
    {
      gboolean unlikely =
          search->selective && depth >= 2 && order >= 2 && move->taken == 0 && !move->crowns;
      int reduction = unlikely ? 1 + (order >= 5 && depth >= 5) : 0;
      int score = -search_node (search, &child, depth - reduction, -alpha - 1, -alpha);

      if (score > alpha && reduction > 0)
        score = -search_node (search, &child, depth, -alpha - 1, -alpha);
      if (score <= alpha || score >= beta)
        return score;
    }

  return -search_node (search, &child, depth, -beta, -alpha);
}

/* Captures are compulsory, so past the horizon there is no standing pat before one. */
static int
play_out_captures (Search *search, const Node *node, int alpha, int beta)
{
  g_auto (ShkMoveList) list;
  int best = -SHK_SCORE_INFINITE;

  shk_move_list_init (&list);
  if (shk_position_get_capturers (&node->position) == 0)
    return search->evaluate (&node->position);

  shk_position_list_moves (&node->position, &list);
  for (guint i = 0; i < list.length && best < beta; i++)
    {
      Node child = node_after (search, node, &list.moves[i]);
      int score = -search_node (search, &child, 0, -beta, -MAX (alpha, best));

      best = MAX (best, score);
    }

  return best;
}

static int
search_moves (Search *search,
              const Node *node,
              const ShkHashEntry *known,
              int depth,
              int alpha,
              int beta)
{
  ShkHashEntry entry = { .key = *key_at (search, node->ply),
                         .depth = depth,
                         .idle_plies = node->tally.idle_plies };
  g_auto (ShkMoveList) list;
  int best = -SHK_SCORE_INFINITE;
  gboolean have_first = FALSE;

  shk_move_list_init (&list);
  shk_position_list_moves (&node->position, &list);

  for (guint i = 0; known != NULL && i < list.length && !have_first; i++)
    {
      have_first = list.moves[i].from == known->from && list.moves[i].to == known->to;
      if (have_first)
        shk_move_list_swap (&list, 0, i);
    }

  int child_depth = search->selective && list.length == 1 ? depth : depth - 1;

  for (guint i = 0; i < list.length && best < beta; i++)
    {
      if (i > 0 || !have_first)
        pick_move (search, node, &list, i);

      int score =
          search_move (search, node, &list.moves[i], i, child_depth, MAX (alpha, best), beta);

      if (search->stopped)
        return SHK_SCORE_DRAW;
      if (score > best)
        {
          best = score;
          entry.from = list.moves[i].from;
          entry.to = list.moves[i].to;
        }
      if (score >= beta)
        learn_from_cutoff (search, node, &list, i, depth);
    }

  entry.score = (gint16) shift_decisive (best, node->ply);
  entry.bounds = (best > alpha ? SHK_BOUND_LOWER : 0) | (best < beta ? SHK_BOUND_UPPER : 0);
  entry.count_in_sight = runs_out_within (search, node, depth);
  shk_hash_table_store (search->table, &entry);

  return best;
}

static int
search_node (Search *search, const Node *node, int depth, int alpha, int beta)
{
  count_node (search);

  /* First, because a win on the last counted move stands. */
  if (!shk_position_can_move (&node->position))
    return -SHK_SCORE_WIN + node->ply;

  *key_at (search, node->ply) = shk_position_hash (&node->position);
  if (search->stopped || is_drawn (search, node))
    return SHK_SCORE_DRAW;
  if (node->ply >= SHK_MAX_PLY || search->options->style == SHK_SEARCH_GLANCE)
    return search->evaluate (&node->position);
  if (depth <= 0)
    return play_out_captures (search, node, alpha, beta);

  const ShkHashEntry *known = shk_hash_table_lookup (search->table, *key_at (search, node->ply));

  if (known != NULL && entry_settles (search, known, node, depth, alpha, beta))
    return shift_decisive (known->score, -node->ply);

  return search_moves (search, node, known, depth, alpha, beta);
}

/* A bonus never outweighs a shorter win. */
static int
appeal_of (const RootMove *move)
{
  return shk_score_is_decisive (move->score) ? move->score : move->score + move->bonus;
}

/* Leaves the most appealing move first, even when it is stopped part of the way. */
static void
search_root (Search *search, const Node *root, RootMove *moves, guint n_moves, int depth)
{
  for (guint i = 0; i < n_moves; i++)
    {
      RootMove move = moves[i];
      int to_beat = i == 0 ? -SHK_SCORE_INFINITE : appeal_of (&moves[0]);
      int alpha = shk_score_is_decisive (to_beat) ? to_beat : to_beat - move.bonus;

      move.score =
          search_move (search, root, &move.move, MIN (i, 1), depth - 1, alpha, SHK_SCORE_INFINITE);
      if (search->stopped)
        return;

      if (move.score > alpha)
        {
          memmove (moves + 1, moves, i * sizeof (RootMove));
          moves[0] = move;
        }
    }
}

static RootMove *
list_root_moves (const ShkPosition *position, guint whim, GRand *rand, guint *n_moves)
{
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  shk_position_list_moves (position, &list);

  RootMove *moves = g_new0 (RootMove, list.length);

  /* Shuffled, so that equal moves take turns. */
  for (guint i = 0; i < list.length; i++)
    {
      shk_move_list_swap (&list, i, g_rand_int_range (rand, (int) i, (int) list.length));
      moves[i].move = list.moves[i];
      moves[i].bonus = whim > 0 ? g_rand_int_range (rand, 0, (int) whim) : 0;
    }

  *n_moves = list.length;
  return moves;
}

static Node
enter_game (Search *search, const ShkGame *game)
{
  guint n_plies = shk_game_get_n_plies (game);
  Node root = {
    .position = *shk_game_get_position (game),
    .tally = *shk_game_get_draw_tally (game),
  };

  root.tally.idle_plies = MIN (root.tally.idle_plies, SHK_IDLE_PLIES_TO_DRAW);

  for (guint back = 0; back <= root.tally.idle_plies; back++)
    *key_at (search, -(int) back) =
        shk_position_hash (shk_game_get_position_before (game, n_plies - back));

  return root;
}

gboolean
shk_search (const ShkGame *game,
            const ShkSearchOptions *options,
            GRand *rand,
            GCancellable *cancellable,
            ShkSearchResult *result)
{
  g_return_val_if_fail (shk_position_can_move (shk_game_get_position (game)), FALSE);

  gboolean selective = options->style == SHK_SEARCH_SELECTIVE;
  g_autoptr (ShkHashTable) table =
      shk_hash_table_new (selective ? SELECTIVE_TABLE_BYTES : PLAIN_TABLE_BYTES);
  Search search = {
    .options = options,
    .selective = selective,
    .tournament = shk_game_get_draw_rules (game) == SHK_DRAW_RULES_TOURNAMENT,
    .evaluate = selective ? shk_evaluate_full : shk_evaluate_simple,
    .table = table,
    .cancellable = cancellable,
    .deadline = options->milliseconds != 0
                    ? g_get_monotonic_time () + options->milliseconds * G_TIME_SPAN_MILLISECOND
                    : 0,
  };
  Node root = enter_game (&search, game);
  guint n_moves;
  g_autofree RootMove *moves = list_root_moves (&root.position, options->whim, rand, &n_moves);
  guint max_depth = options->depth != 0 ? MIN (options->depth, SHK_MAX_DEPTH) : SHK_MAX_DEPTH;

  result->depth = 0;
  while (result->depth < max_depth)
    {
      search_root (&search, &root, moves, n_moves, (int) result->depth + 1);
      if (search.stopped)
        break;

      result->depth++;

      /* Looking further cannot change a finish that lies within the depth searched. */
      if (SHK_SCORE_WIN - ABS (moves[0].score) <= (int) result->depth)
        break;
    }

  result->route = shk_position_find_route (&root.position, &moves[0].move);
  result->score = moves[0].score;
  result->nodes = search.nodes;

  return !g_cancellable_is_cancelled (cancellable);
}
