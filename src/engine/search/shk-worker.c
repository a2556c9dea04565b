#include "engine/search/shk-worker.h"

#include <string.h>

#include "engine/search/shk-endgame.h"
#include "engine/search/shk-move-order.h"
#include "engine/search/shk-selection.h"
#include "engine/shk-evaluate.h"
#include "rules/shk-cpu.h"
#include "rules/shk-movegen.h"

#define NODES_BETWEEN_HELPER_CHECKS 256

SHK_CPU_CLONES static int
search_selectively (ShkWorker *worker, const ShkSearchNode *node, int depth, int alpha, int beta);

static void
check_limits (ShkWorker *worker)
{
  atomic_store_explicit (&worker->shared_nodes, worker->nodes, memory_order_relaxed);

  if (worker->limits != NULL)
    {
      worker->stopped |= shk_limits_are_reached (worker->limits, worker->nodes);
      worker->next_check = shk_limits_get_next_check (worker->limits, worker->nodes);
    }
  else
    {
      worker->stopped = atomic_load_explicit (worker->all_stop, memory_order_relaxed);
      worker->next_check = worker->nodes + NODES_BETWEEN_HELPER_CHECKS;
    }
}

/* Beside the plain evaluation, the network is needed only where it guides further search. */
static inline ShkEvaluation
evaluate (ShkWorker *worker, const ShkSearchNode *node, int depth)
{
  ShkEvaluation evaluation = { 0 };

  if (G_LIKELY (!worker->plain_evaluation) || depth > 0)
    evaluation = shk_network_evaluate (worker->network, worker->sums, &node->position);
  if (G_UNLIKELY (worker->plain_evaluation))
    evaluation.score = SHK_STEPS_PER_SCORE * shk_evaluate_simple (&node->position);

  /* An advantage is worth less as the draw by kings' moves comes nearer, and about half at the end.
   */
  if (G_UNLIKELY (node->tally.idle_plies > 0))
    evaluation.score = evaluation.score
                       * (64 - (int) (30 * node->tally.idle_plies / worker->path.idle_limit)) / 64;

  return evaluation;
}

static inline void
extend_line (ShkWorker *worker, const ShkSearchNode *node, const ShkMove *move)
{
  ShkLine *line = &worker->lines[node->ply];
  const ShkLine *rest = line + 1;

  line->length = MIN (rest->length + 1, SHK_MAX_LINE_LENGTH);
  line->moves[0] = *move;
  memcpy (line->moves + 1, rest->moves, (line->length - 1) * sizeof (ShkMove));
}

/* After the first move, proves with a null window that each is no better, and looks harder only
 * when that fails. */
static inline int
search_child (ShkWorker *worker,
              const ShkSearchNode *child,
              guint order,
              int depth,
              int reduction,
              int alpha,
              int beta)
{
  if (order > 0)
    {
      int plies_less = CLAMP (reduction / 100, 0, depth);
      int score = -search_selectively (worker, child, depth - plies_less, -alpha - 1, -alpha);

      if (score > alpha && plies_less > 0)
        score = -search_selectively (worker, child, depth, -alpha - 1, -alpha);
      if (score <= alpha || beta == alpha + 1)
        return score;
    }

  return -search_selectively (worker, child, depth, -beta, -alpha);
}

static inline int
search_moves (ShkWorker *worker, const ShkVisit *visit, ShkMoveList *list)
{
  const ShkSearchNode *node = visit->node;
  int lags[SHK_MAX_SORTED_MOVES];
  /* A capture costs no depth, since it was forced. */
  int depth = visit->capturing ? visit->depth : visit->depth - 1;
  int alpha = visit->alpha;
  int best = -SHK_SCORE_INFINITE;
  const ShkMove *best_move = NULL;

  shk_sort_moves (worker->network, worker->sums, visit, list, lags);
  for (guint i = 0; i < list->length && best < visit->beta; i++)
    {
      const ShkMove *move = &list->moves[i];
      ShkSearchNode child;

      shk_path_step (&worker->path, node, move, &child);

      int reduction = i > 0 ? shk_get_reduction (&worker->tuning, visit, &child, i,
                                                 lags[MIN (i, SHK_MAX_SORTED_MOVES - 1)])
                            : 0;

      if (shk_is_worth_skipping (&worker->tuning, visit, reduction, best))
        continue;

      int score = search_child (worker, &child, i, depth, reduction, alpha, visit->beta);

      if (worker->stopped)
        return SHK_SCORE_DRAW;

      best = MAX (best, score);
      if (score <= alpha)
        continue;

      alpha = score;
      best_move = move;
      if (visit->principal)
        extend_line (worker, node, move);
    }

  shk_visit_remember (visit, worker->hash_table, &worker->path, best, best_move);

  return best;
}

/* Tries every move at no cost in depth: captures past the horizon, and only moves anywhere. So a
 * sacrifice and its forced reply count as one ply. */
static inline int
play_out (ShkWorker *worker,
          const ShkSearchNode *node,
          const ShkMoveList *list,
          int depth,
          int alpha,
          int beta)
{
  int best = -SHK_SCORE_INFINITE;

  for (guint i = 0; i < list->length && best < beta; i++)
    {
      ShkSearchNode child;

      shk_path_step (&worker->path, node, &list->moves[i], &child);

      int score = -search_selectively (worker, &child, depth, -beta, -MAX (alpha, best));

      if (score > MAX (alpha, best) && beta > alpha + 1)
        extend_line (worker, node, &list->moves[i]);
      best = MAX (best, score);
    }

  return best;
}

/* A likely win is searched on, to see whether the tournament counts allow it. */
static inline gboolean
tables_settle (ShkWorker *worker, const ShkSearchNode *node, int depth, int *score)
{
  return shk_bitboard_count (shk_position_occupied (&node->position)) <= worker->table_pieces
         && shk_endgame_score (worker->tables, &worker->path, node, score)
         && (depth <= 0 || *score == SHK_SCORE_DRAW || shk_score_is_decisive (*score));
}

SHK_CPU_CLONES static int
search_selectively (ShkWorker *worker, const ShkSearchNode *node, int depth, int alpha, int beta)
{
  const ShkPosition *position = &node->position;
  ShkBitboard capturers = shk_position_get_capturers (position);
  int score;

  if (G_UNLIKELY (++worker->nodes >= worker->next_check))
    check_limits (worker);

  worker->lines[node->ply].length = 0;
  if (capturers == 0 && !shk_position_can_move (position))
    return shk_score_of_end (position, node->ply);
  if (shk_path_enter (&worker->path, node) || worker->stopped)
    return SHK_SCORE_DRAW;
  /* Most captures are only moves, which are not looked up. */
  if (depth > 0 && capturers == 0)
    shk_hash_table_prefetch (worker->hash_table, *shk_path_key_at (&worker->path, node->ply));

  /* No line from here can beat a shorter win that is already in hand. */
  if (alpha >= SHK_SCORE_WIN - node->ply - 1)
    return alpha;

  /* Playing a capture out is cheaper than probing it, but the root's moves need exact distances. */
  if ((capturers == 0 || node->ply == 1) && tables_settle (worker, node, depth, &score))
    return score;
  if ((capturers == 0 && depth <= 0) || node->ply >= SHK_MAX_PLY)
    return evaluate (worker, node, depth).score;

  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  if (capturers != 0)
    shk_position_list_captures (position, capturers, &list);
  else
    shk_position_list_quiet_moves (position, &list);

  if (depth <= 0 || list.length == 1)
    return play_out (worker, node, &list, depth, alpha, beta);

  ShkVisit visit = {
    node, depth, alpha, beta, .principal = beta > alpha + 1, .capturing = capturers != 0
  };

  /* Before the hash table, whose memory is meanwhile on its way. */
  if (!visit.capturing)
    visit.evaluation = evaluate (worker, node, depth);
  if (shk_visit_recall (&visit, worker->hash_table, &worker->path))
    return visit.known.score;
  if (shk_is_beyond_doubt (&worker->tuning, &visit))
    return (visit.estimate + (visit.estimate >= beta ? beta : alpha)) / 2;
  if (visit.known.from == visit.known.to && depth >= MAX (worker->tuning.unknown_depth, 2))
    visit.depth--;

  return search_moves (worker, &visit, &list);
}

int
shk_worker_search_move (ShkWorker *worker,
                        const ShkSearchNode *root,
                        const ShkMove *move,
                        guint order,
                        int depth,
                        int alpha,
                        int beta)
{
  ShkSearchNode child;

  shk_path_step (&worker->path, root, move, &child);

  int score = search_child (worker, &child, order, depth - 1,
                            shk_get_root_reduction (&worker->tuning, depth, order), alpha, beta);

  extend_line (worker, root, move);

  return score;
}
