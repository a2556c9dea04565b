#include "engine/search/shk-deepening.h"

#include <string.h>

#define FIRST_DEPTH_WITH_WINDOW 4

void
shk_deepening_init (ShkDeepening *deepening,
                    ShkWorker *worker,
                    const ShkSearchNode *root,
                    const ShkMove *moves,
                    guint n_moves,
                    guint n_wanted)
{
  *deepening = (ShkDeepening){ worker, *root, g_new0 (ShkLine, n_moves), n_moves,
                               CLAMP (n_wanted, 1, n_moves) };

  for (guint i = 0; i < n_moves; i++)
    {
      deepening->lines[i].length = 1;
      deepening->lines[i].moves[0] = moves[i];
    }
}

void
shk_deepening_clear (ShkDeepening *deepening)
{
  g_clear_pointer (&deepening->lines, g_free);
}

static void
promote (ShkLine *lines, guint from, guint to)
{
  ShkLine line = lines[from];

  memmove (lines + to + 1, lines + to, (from - to) * sizeof (ShkLine));
  lines[to] = line;
}

/* Brings the best of the moves from @place on to that place, if any scores above @alpha. */
static int
search_window (ShkDeepening *deepening, guint place, int depth, int alpha, int beta)
{
  ShkWorker *worker = deepening->worker;
  ShkLine *lines = deepening->lines;
  int best = -SHK_SCORE_INFINITE;

  for (guint i = place; i < deepening->n_lines && best < beta; i++)
    {
      int score = shk_worker_search_move (worker, &deepening->root, &lines[i].moves[0], i - place,
                                          depth, MAX (alpha, best), beta);

      if (worker->stopped)
        break;

      if (score > MAX (alpha, best))
        {
          lines[i] = worker->lines[0];
          lines[i].score = score;
          promote (lines, i, place);
        }
      best = MAX (best, score);
    }

  return best;
}

/* Expects a score near the last one, and widens the window until the score is inside it. */
static void
search_place (ShkDeepening *deepening, guint place, int depth)
{
  int expected = deepening->lines[place].score;
  int reach = depth < FIRST_DEPTH_WITH_WINDOW || shk_score_is_decisive (expected)
                  ? 2 * SHK_SCORE_INFINITE
                  : MAX (deepening->worker->tuning.reach, 1) + ABS (expected) / 16;
  int alpha = MAX (expected - reach, -SHK_SCORE_INFINITE);
  int beta = MIN (expected + reach, SHK_SCORE_INFINITE);

  while (TRUE)
    {
      int score = search_window (deepening, place, depth, alpha, beta);

      if (deepening->worker->stopped || (score > alpha && score < beta))
        return;

      reach = MIN (2 * reach, 2 * SHK_SCORE_INFINITE);
      if (score <= alpha)
        alpha = MAX (score - reach, -SHK_SCORE_INFINITE);
      else
        beta = MIN (score + reach, SHK_SCORE_INFINITE);
    }
}

static void
follow_draw_order (ShkDeepening *deepening, int depth)
{
  ShkWorker *worker = deepening->worker;
  ShkLine *lines = deepening->lines;

  for (const ShkMove *move = deepening->draw_order; !shk_move_equal (move, lines[0].moves); move++)
    {
      int score = shk_worker_search_move (worker, &deepening->root, move, 0, depth,
                                          SHK_SCORE_DRAW - 1, SHK_SCORE_DRAW);
      guint place = 1;

      if (worker->stopped)
        return;
      if (score < SHK_SCORE_DRAW)
        continue;

      while (!shk_move_equal (move, lines[place].moves))
        place++;
      lines[place] = (ShkLine){ SHK_SCORE_DRAW, .length = 1, .moves = { *move } };
      promote (lines, place, 0);
      return;
    }
}

gboolean
shk_deepening_search (ShkDeepening *deepening, guint depth)
{
  ShkLine *lines = deepening->lines;

  for (guint place = 0; place < deepening->n_wanted; place++)
    {
      guint rank = place;

      search_place (deepening, place, (int) depth);
      if (deepening->worker->stopped)
        return FALSE;

      /* Pruning can let a later move come out above an earlier one. */
      while (rank > 0 && lines[rank - 1].score < lines[place].score)
        rank--;
      promote (lines, place, rank);
    }

  if (deepening->draw_order != NULL && lines[0].score == SHK_SCORE_DRAW)
    follow_draw_order (deepening, (int) depth);

  deepening->depth = depth;
  return TRUE;
}
