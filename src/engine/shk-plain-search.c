#include "engine/shk-plain-search.h"

#include <string.h>

#include "engine/shk-evaluate.h"
#include "engine/shk-path.h"
#include "rules/shk-movegen.h"

typedef struct
{
  ShkMove move;
  int bonus;
  int score;
} RootMove;

typedef struct
{
  ShkLimits *limits;
  ShkPath path;
  gboolean sees_replies;
  guint64 nodes;
  guint64 next_check;
  gboolean stopped;
  /* The latest refutation at each ply, which is tried first. */
  ShkMove killers[SHK_MAX_PLY];
} Search;

static int search_node (Search *search, const ShkSearchNode *node, int depth, int alpha, int beta);

static int
search_moves (Search *search, const ShkSearchNode *node, int depth, int alpha, int beta)
{
  ShkMove *killer = &search->killers[node->ply];
  g_auto (ShkMoveList) list;
  int best = -SHK_SCORE_INFINITE;

  shk_move_list_init (&list);
  shk_position_list_moves (&node->position, &list);

  for (guint i = 1; i < list.length; i++)
    if (shk_move_equal (&list.moves[i], killer))
      shk_move_list_swap (&list, 0, i);

  for (guint i = 0; i < list.length && best < beta && !search->stopped; i++)
    {
      ShkSearchNode child;

      shk_path_step (&search->path, node, &list.moves[i], &child);

      int score = -search_node (search, &child, depth - 1, -beta, -MAX (alpha, best));

      best = MAX (best, score);
      if (score >= beta)
        *killer = list.moves[i];
    }

  return best;
}

static int
search_node (Search *search, const ShkSearchNode *node, int depth, int alpha, int beta)
{
  if (++search->nodes >= search->next_check)
    {
      search->stopped = shk_limits_are_reached (search->limits, search->nodes);
      search->next_check = shk_limits_get_next_check (search->limits, search->nodes);
    }

  if (!shk_position_can_move (&node->position))
    return shk_score_of_end (&node->position, node->ply);
  if (shk_path_enter (&search->path, node))
    return SHK_SCORE_DRAW;

  /* Captures are compulsory, so past the horizon there is no standing pat before one. */
  if (!search->sees_replies || (depth <= 0 && shk_position_get_capturers (&node->position) == 0))
    return shk_evaluate_simple (&node->position);

  return search_moves (search, node, depth, alpha, beta);
}

/* A bonus never outweighs a shorter win. */
static int
appeal_of (const RootMove *move)
{
  return shk_score_is_decisive (move->score) ? move->score : move->score + move->bonus;
}

/* Leaves the most appealing move first, even when it is stopped part of the way. */
static void
search_root (Search *search, const ShkSearchNode *root, RootMove *moves, guint n_moves, int depth)
{
  for (guint i = 0; i < n_moves; i++)
    {
      RootMove move = moves[i];
      ShkSearchNode child;

      shk_path_step (&search->path, root, &move.move, &child);

      int to_beat = i == 0 ? -SHK_SCORE_INFINITE : appeal_of (&moves[0]);
      int alpha = shk_score_is_decisive (to_beat) ? to_beat : to_beat - move.bonus;

      move.score = -search_node (search, &child, depth - 1, -SHK_SCORE_INFINITE, -alpha);
      if (search->stopped)
        return;

      if (move.score > alpha)
        {
          memmove (moves + 1, moves, i * sizeof (RootMove));
          moves[0] = move;
        }
    }
}

/* Of the moves that draw, puts first the one that is best if the game goes on. */
static void
choose_among_draws (Search *search,
                    const ShkSearchNode *root,
                    RootMove *moves,
                    guint n_moves,
                    int depth)
{
  guint n_draws = 1;

  for (guint i = 1; i < n_moves; i++)
    {
      ShkSearchNode child;

      shk_path_step (&search->path, root, &moves[i].move, &child);

      int score = -search_node (search, &child, depth - 1, SHK_SCORE_DRAW, SHK_SCORE_DRAW + 1);

      if (search->stopped)
        return;
      if (score >= SHK_SCORE_DRAW)
        moves[n_draws++] = moves[i];
    }

  search_root (search, &(ShkSearchNode){ root->position }, moves, n_draws, depth);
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

void
shk_plain_search (const ShkGame *game,
                  guint depth,
                  guint whim,
                  GRand *rand,
                  ShkLimits *limits,
                  ShkSearchResult *result)
{
  Search search = { .limits = limits,
                    .sees_replies = depth > 0,
                    .next_check = shk_limits_get_next_check (limits, 0) };
  ShkSearchNode root = shk_path_start (&search.path, game);
  guint n_moves;
  g_autofree RootMove *moves = list_root_moves (&root.position, whim, rand, &n_moves);

  result->depth = 0;
  do
    {
      search_root (&search, &root, moves, n_moves, (int) result->depth + 1);
      result->line = (ShkLine){ moves[0].score, .length = 1, .moves = { moves[0].move } };
      if (search.stopped)
        break;

      shk_limits_report (limits, ++result->depth, search.nodes, &result->line, 1);
    }
  /* Looking further cannot change a finish that lies within the depth searched. */
  while (result->depth < depth && SHK_SCORE_WIN - ABS (moves[0].score) > (int) result->depth
         && shk_limits_allow_deeper (limits, result->depth, 1));

  result->score = moves[0].score;
  if (result->score == SHK_SCORE_DRAW && !search.stopped
      && shk_path_nears_draw (&search.path, &root))
    {
      choose_among_draws (&search, &root, moves, n_moves, (int) result->depth);
      result->line.moves[0] = moves[0].move;
    }
  result->nodes = search.nodes;
}
