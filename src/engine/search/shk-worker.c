#include "engine/search/shk-worker.h"

#include <string.h>

#include "engine/search/shk-endgame.h"
#include "rules/shk-cpu.h"
#include "rules/shk-movegen.h"

#define NO_EVALUATION G_MININT16
#define MAX_SORTED_MOVES 48
#define NODES_BETWEEN_HELPER_CHECKS 256

/* One visit to a node that has moves to choose from. */
typedef struct
{
  const ShkNode *node;
  int depth;
  int alpha;
  int beta;
  gboolean principal;
  gboolean capturing;
  /* The network's own opinion, and that corrected by the counts and by earlier searches. */
  int evaluation;
  int estimate;
  gboolean is_known;
  ShkHashEntry known;
} Visit;

SHK_CPU_CLONES static int
search_selectively (ShkWorker *worker, const ShkNode *node, int depth, int alpha, int beta);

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

/* An advantage is worth less as the 15-move draw comes nearer. */
static inline int
fade (int evaluation, const ShkNode *node)
{
  return evaluation * (64 - (int) node->tally.idle_plies) / 64;
}

static inline void
extend_line (ShkWorker *worker, const ShkNode *node, const ShkMove *move)
{
  ShkLine *line = &worker->lines[node->ply];
  const ShkLine *rest = line + 1;

  line->length = MIN (rest->length + 1, SHK_MAX_LINE_LENGTH);
  line->moves[0] = *move;
  memcpy (line->moves + 1, rest->moves, (line->length - 1) * sizeof (ShkMove));
}

/* The table counts a win's plies from the position itself, the search from the root. */
static inline int
shift_decisive (int score, int plies)
{
  if (!shk_score_is_decisive (score))
    return score;

  return score > 0 ? score + plies : score - plies;
}

/* Whether the known score was found under counts that make no difference here. */
static inline gboolean
counts_agree (const ShkWorker *worker, const Visit *visit)
{
  const ShkHashEntry *known = &visit->known;
  guint idle_plies = visit->node->tally.idle_plies;

  if (known->count_in_sight || shk_path_runs_out_within (&worker->path, visit->node, known->depth))
    return FALSE;
  if (known->idle_plies == idle_plies)
    return TRUE;
  if (shk_score_is_decisive (known->score))
    return known->idle_plies > idle_plies;

  return MAX ((guint) known->idle_plies, idle_plies) + known->depth < SHK_IDLE_PLIES_TO_DRAW;
}

/* Looks the node up; TRUE if what is known settles it, with the score in known.score. */
static inline gboolean
recall (ShkWorker *worker, Visit *visit)
{
  ShkHashEntry *known = &visit->known;

  visit->is_known = shk_hash_table_lookup (
      worker->hash_table, *shk_path_key_at (&worker->path, visit->node->ply), known);
  if (!visit->is_known)
    {
      *known = (ShkHashEntry){ .evaluation = NO_EVALUATION };
      return FALSE;
    }

  known->score = shift_decisive (known->score, -visit->node->ply);
  if (!counts_agree (worker, visit))
    known->bounds = 0;

  return !visit->principal && known->depth >= visit->depth
         && (known->bounds & (known->score >= visit->beta ? SHK_BOUND_LOWER : SHK_BOUND_UPPER));
}

static inline void
remember (ShkWorker *worker, const Visit *visit, int score, const ShkMove *best)
{
  const ShkNode *node = visit->node;

  shk_hash_table_store (
      worker->hash_table, *shk_path_key_at (&worker->path, node->ply),
      (ShkHashEntry){
          .score = shift_decisive (score, node->ply),
          .evaluation = visit->evaluation,
          .from = best != NULL ? best->from : visit->known.from,
          .to = best != NULL ? best->to : visit->known.to,
          .depth = visit->depth,
          .bounds = (score > visit->alpha ? SHK_BOUND_LOWER : 0)
                    | (score < visit->beta ? SHK_BOUND_UPPER : 0),
          .idle_plies = node->tally.idle_plies,
          .count_in_sight = shk_path_runs_out_within (
              &worker->path, node, shk_score_is_decisive (score) ? SHK_MAX_PLY : visit->depth),
      });
}

static inline void
estimate (ShkWorker *worker, Visit *visit)
{
  const ShkHashEntry *known = &visit->known;

  visit->evaluation =
      known->evaluation != NO_EVALUATION
          ? known->evaluation
          : shk_network_evaluate (worker->network, worker->sums, &visit->node->position);
  visit->estimate = fade (visit->evaluation, visit->node);

  if (known->bounds & (known->score > visit->estimate ? SHK_BOUND_LOWER : SHK_BOUND_UPPER))
    visit->estimate = known->score;
}

static inline gboolean
is_threatened (const ShkPosition *position)
{
  ShkPosition passed = *position;

  passed.turn = shk_side_opponent (position->turn);

  return shk_position_get_capturers (&passed) != 0;
}

/* Whether the node is so far above beta that a cheaper look will do; then sets @score. There is no
 * null move here: in draughts, having to move is too often the trouble. */
static inline gboolean
is_clearly_enough (ShkWorker *worker, const Visit *visit, int *score)
{
  int depth = visit->depth;

  if (visit->principal || shk_score_is_decisive (visit->beta))
    return FALSE;

  if (!visit->capturing && depth <= P (RFP_D, 6) && !shk_score_is_decisive (visit->estimate)
      && visit->estimate >= visit->beta + P (RFP_B, 20) + P (RFP_M, 55) * depth
      && (!P (RFP_T, 1) || !is_threatened (&visit->node->position)))
    {
      *score = (visit->estimate + visit->beta) / 2;
      return TRUE;
    }

  if (depth >= P (PC_D, 4) && (visit->capturing || visit->estimate >= visit->beta + P (PC_E, 0)))
    {
      int margin = P (PC_B, 60) + P (PC_M, 5) * depth;
      int raised = visit->beta + margin;

      *score =
          search_selectively (worker, visit->node, depth * P (PC_F, 40) / 100, raised - 1, raised);
      if (*score >= raised)
        {
          *score -= shk_score_is_decisive (*score) ? 0 : margin;
          return TRUE;
        }
    }

  return FALSE;
}

/* Sorts the moves from @first on, the likeliest first. */
static inline void
sort_moves (ShkWorker *worker,
            const Visit *visit,
            ShkMoveList *list,
            guint first,
            int merits[MAX_SORTED_MOVES])
{
  for (guint i = first; i < MIN (list->length, MAX_SORTED_MOVES); i++)
    {
      ShkMove move = list->moves[i];
      int merit = shk_history_get_merit (&worker->history, &visit->node->position, &move)
                  + SHK_MAX_MERIT * shk_bitboard_count (move.taken);
      guint place = i;

      if (visit->depth >= P (ORD_D, 99) && !visit->capturing)
        {
          ShkNode child;
          shk_path_step (&worker->path, visit->node, &move, &child);
          int v = -search_selectively (worker, &child, 0, -visit->beta - 200, -visit->alpha + 200);
          merit += CLAMP (v - visit->evaluation, -200, 100) * P (ORD_M, 40) + P (ORD_B, 1000);
        }

      for (; place > first && merits[place - 1] < merit; place--)
        {
          merits[place] = merits[place - 1];
          list->moves[place] = list->moves[place - 1];
        }

      merits[place] = merit;
      list->moves[place] = move;
    }
}

static inline gboolean
pick_known_move (const Visit *visit, ShkMoveList *list)
{
  for (guint i = 0; visit->is_known && i < list->length; i++)
    {
      if (list->moves[i].from == visit->known.from && list->moves[i].to == visit->known.to)
        {
          shk_move_list_swap (list, 0, i);
          return TRUE;
        }
    }

  return FALSE;
}

/* Credits the move at @refutation and debits those tried in vain before it. */
static inline void
learn_from_cutoff (ShkWorker *worker, const Visit *visit, const ShkMoveList *list, guint refutation)
{
  int change = MIN (P (HB, 200) * visit->depth, P (HMAX, 2000));

  for (guint i = 0; i <= refutation; i++)
    shk_history_credit (&worker->history, &visit->node->position, &list->moves[i],
                        i == refutation ? change : -change);
}

/* How many plies less an unpromising move gets at first. */
static inline int
reduce (const Visit *visit, const ShkNode *child, guint order, int merit)
{
  /* Ten times the natural logarithm. */
  static const guint8 logs[] = { 0,  0,  7,  11, 14, 16, 18, 19, 21, 22, 23, 24, 25,
                                 26, 26, 27, 28, 28, 29, 29, 30, 30, 31, 31, 32 };
  const guint last = G_N_ELEMENTS (logs) - 1;

  if (visit->depth < 2 || (visit->capturing && !P (LMR_CAP, 0)))
    return 0;

  int hundredths =
      P (LMR_B, 50)
      + logs[MIN ((guint) visit->depth, last)] * logs[MIN (order + 1, last)] * P (LMR_M, 50) / 100
      - (visit->principal ? P (LMR_PV, 100) : 0) - merit * P (LMR_H, 150) / SHK_MAX_MERIT;

  if (!visit->capturing)
    hundredths += CLAMP ((visit->alpha - visit->estimate) * P (LMR_E, 0) / 100, -100, 200);

  if (P (LMR_S, 100) && shk_position_get_capturers (&child->position))
    hundredths += P (LMR_S, 100);
  if (P (LMR_T, 0) && is_threatened (&child->position))
    hundredths += P (LMR_T, 0);
  if (P (LMR_K, 100) && child->tally.idle_plies > 0)
    hundredths += P (LMR_K, 100);
  return CLAMP (hundredths / 100, 0, visit->depth - 1);
}

/* After the first move, proves with a null window that each is no better, and looks harder only
 * when that fails. */
static inline int
search_child (ShkWorker *worker,
              const ShkNode *child,
              guint order,
              int depth,
              int reduction,
              int alpha,
              int beta)
{
  if (order > 0)
    {
      int score = -search_selectively (worker, child, depth - reduction, -alpha - 1, -alpha);

      if (score > alpha && reduction > 0)
        score = -search_selectively (worker, child, depth, -alpha - 1, -alpha);
      if (score <= alpha || beta == alpha + 1)
        return score;
    }

  return -search_selectively (worker, child, depth, -beta, -alpha);
}

/* Whether every move but the known one, which is first in @list, falls well short of it. */
static inline gboolean
is_singular (ShkWorker *worker, const Visit *visit, const ShkMoveList *list)
{
  const ShkHashEntry *known = &visit->known;

  if (visit->depth < P (SE_D, 99) || !(known->bounds & SHK_BOUND_LOWER)
      || known->depth + 3 < visit->depth || shk_score_is_decisive (known->score)
      || visit->node->tally.idle_plies > 4 || visit->node->ply > 40)
    return FALSE;

  int bar = known->score - P (SE_M, 40);

  for (guint i = 1; i < list->length; i++)
    {
      ShkNode child;

      shk_path_step (&worker->path, visit->node, &list->moves[i], &child);

      if (-search_selectively (worker, &child, visit->depth / 2 - 1, -bar, -bar + 1) >= bar)
        return FALSE;
    }

  return TRUE;
}

static inline int
search_moves (ShkWorker *worker, const Visit *visit, ShkMoveList *list)
{
  const ShkNode *node = visit->node;
  gboolean have_first = pick_known_move (visit, list);
  int extension = have_first && is_singular (worker, visit, list);
  int alpha = visit->alpha;
  int best = -SHK_SCORE_INFINITE;
  const ShkMove *best_move = NULL;
  int merits[MAX_SORTED_MOVES];

  for (guint i = 0; i < list->length; i++)
    {
      /* The known move often makes sorting needless. */
      if (i == (have_first ? 1 : 0))
        sort_moves (worker, visit, list, i, merits);

      int merit = i > 0 && i < MAX_SORTED_MOVES ? merits[i] : 0;
      const ShkMove *move = &list->moves[i];
      ShkNode child;

      shk_path_step (&worker->path, node, move, &child);

      if (i > 0 && !visit->principal && !visit->capturing && !shk_score_is_decisive (best))
        {
          if (visit->depth <= P (FUT_D, 0)
              && visit->estimate + P (FUT_B, 20) + P (FUT_M, 40) * visit->depth <= alpha
              && (P (FUT_ALL, 0) || shk_position_get_capturers (&child.position) == 0))
            continue;
          if (visit->depth <= P (LMP_D, 0)
              && i >= (guint) (P (LMP_B, 2) + visit->depth * P (LMP_M, 1)) && merit < P (LMP_H, 0))
            break;
        }

      int score = search_child (worker, &child, i,
                                visit->depth - 1 + (i == 0 ? extension : 0)
                                    + (P (CAP_X, 0) && visit->capturing),
                                i > 0 ? reduce (visit, &child, i, merit) : 0, alpha, visit->beta);

      if (worker->stopped)
        return SHK_SCORE_DRAW;

      best = MAX (best, score);
      if (score <= alpha)
        continue;

      alpha = score;
      best_move = move;
      if (visit->principal)
        extend_line (worker, node, move);
      if (score >= visit->beta)
        {
          learn_from_cutoff (worker, visit, list, i);
          break;
        }
    }

  remember (worker, visit, best, best_move);

  return best;
}

/* Tries every move at no cost in depth: captures past the horizon, and only moves anywhere. So a
 * sacrifice and its forced reply count as one ply. */
static inline int
play_out (ShkWorker *worker,
          const ShkNode *node,
          const ShkMoveList *list,
          int depth,
          int alpha,
          int beta)
{
  int best = -SHK_SCORE_INFINITE;

  for (guint i = 0; i < list->length && best < beta; i++)
    {
      ShkNode child;

      shk_path_step (&worker->path, node, &list->moves[i], &child);

      int score = -search_selectively (worker, &child, depth, -beta, -MAX (alpha, best));

      if (score > MAX (alpha, best) && beta > alpha + 1)
        extend_line (worker, node, &list->moves[i]);
      best = MAX (best, score);
    }

  return best;
}

SHK_CPU_CLONES static int
search_selectively (ShkWorker *worker, const ShkNode *node, int depth, int alpha, int beta)
{
  const ShkPosition *position = &node->position;
  ShkBitboard capturers = shk_position_get_capturers (position);
  int score;

  if (G_UNLIKELY (++worker->nodes >= worker->next_check))
    check_limits (worker);

  worker->lines[node->ply].length = 0;
  if (capturers == 0 && !shk_position_can_move (position))
    return -SHK_SCORE_WIN + node->ply;
  if (shk_path_enter (&worker->path, node) || worker->stopped)
    return SHK_SCORE_DRAW;
  if (depth > 0)
    shk_hash_table_prefetch (worker->hash_table, *shk_path_key_at (&worker->path, node->ply));

  /* No line from here can beat a shorter win that is already in hand. */
  if (alpha >= SHK_SCORE_WIN - node->ply - 1)
    return alpha;

  if (capturers == 0
      && shk_bitboard_count (shk_position_occupied (position)) <= worker->table_pieces
      && shk_endgame_score (worker->tables, &worker->path, node, &score)
      && (depth <= 0 || score == SHK_SCORE_DRAW || shk_score_is_decisive (score)))
    return score;

  if (capturers == 0 && depth == 0 && P (QT, 0) && is_threatened (position)
      && beta > alpha + P (QT_PV, 0))
    depth = 1;

  if (P (QS, 0) && capturers == 0 && depth == 0 && node->ply < SHK_MAX_PLY)
    {
      int best = fade (shk_network_evaluate (worker->network, worker->sums, position), node);
      if (best >= beta || best + P (QS_M, 999) < alpha)
        return best;
      g_auto (ShkMoveList) l;
      shk_move_list_init (&l);
      shk_position_list_quiet_moves (position, &l);
      for (guint i = 0; i < l.length && best < beta; i++)
        {
          ShkNode child;
          shk_path_step (&worker->path, node, &l.moves[i], &child);
          if (shk_position_get_capturers (&child.position) == 0
              || shk_history_get_merit (&worker->history, position, &l.moves[i]) < P (QS_H, -99998))
            continue;
          int s = -search_selectively (worker, &child, P (QS, 0) == 1 ? -1 : 0, -beta,
                                       -MAX (alpha, best));
          best = MAX (best, s);
        }
      return best;
    }

  if ((capturers == 0 && depth <= 0) || node->ply >= SHK_MAX_PLY)
    return fade (shk_network_evaluate (worker->network, worker->sums, position), node);

  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  if (capturers != 0)
    shk_position_list_captures (position, capturers, &list);
  else
    shk_position_list_quiet_moves (position, &list);

  if (depth <= 0 || list.length == 1)
    return play_out (worker, node, &list, depth, alpha, beta);

  Visit visit = { node,
                  MIN (depth, SHK_MAX_DEPTH),
                  alpha,
                  beta,
                  .principal = beta > alpha + 1,
                  .capturing = capturers != 0,
                  .evaluation = NO_EVALUATION };

  if (recall (worker, &visit))
    return visit.known.score;
  if (!visit.capturing)
    estimate (worker, &visit);
  if (is_clearly_enough (worker, &visit, &score))
    return score;

  if (depth >= P (IIR, 99) && visit.known.from == visit.known.to)
    visit.depth--;

  return search_moves (worker, &visit, &list);
}

int
shk_worker_search_move (ShkWorker *worker,
                        const ShkNode *root,
                        const ShkMove *move,
                        guint order,
                        int depth,
                        int alpha,
                        int beta)
{
  ShkNode child;

  shk_path_step (&worker->path, root, move, &child);

  int reduction = P (ROOT_LMR, 0) && order >= 2 && depth >= 4 && move->taken == 0
                      ? 1 + (order >= 4 && depth >= 8)
                      : 0;
  int score = search_child (worker, &child, order, depth - 1, reduction, alpha, beta);

  extend_line (worker, root, move);

  return score;
}
