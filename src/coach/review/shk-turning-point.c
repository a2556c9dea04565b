#include "coach/review/shk-turning-point.h"

#include <glib/gi18n.h>

#include "coach/review/shk-chances.h"
#include "pdn/shk-move-text.h"

/* From these chances up the game is still level, and below these it is lost. */
#define LEVEL_CHANCES 0.4
#define LOST_CHANCES 0.25

/* Most of a lost game's moves come when nothing is left to lose, which a small search can tell. */
#define GLANCE_NODES 20000
#define END_NODES 250000
#define HOPELESS_CHANCES 0.02

typedef struct
{
  ShkGame *game;
  ShkSide loser;
  guint first_ply;
  GCancellable *cancellable;
} Search;

static void
search_free (gpointer data)
{
  shk_game_free (((Search *) data)->game);
  g_free (data);
}

/* The loser's, with best play from the end of @game. */
static double
measure_chances (const Search *search, const ShkGame *game, guint64 nodes)
{
  g_autoptr (ShkLineSearch) line_search = shk_line_search_new (search->cancellable);
  int score = shk_line_search_find_best (line_search, game, nodes).score;

  return shk_chances_from_score (shk_game_get_rule_set (search->game),
                                 shk_game_get_position (game)->turn == search->loser ? score
                                                                                     : -score);
}

/* A game can be resigned, or lost on time, in any position. */
static gboolean
ends_lost (const Search *search)
{
  return shk_game_get_outcome (search->game).result != SHK_RESULT_NONE
         || measure_chances (search, search->game, END_NODES) < LOST_CHANCES;
}

static ShkTurningPoint *
find_costliest_move (const Search *search)
{
  guint first_turn = shk_position_is_reply (shk_game_get_position_before (search->game, 0));
  int sign = search->loser == SHK_WHITE ? 1 : -1;
  ShkTurningPoint worst = { 0 };

  for (guint ply = shk_game_get_n_plies (search->game); ply-- > search->first_ply;)
    {
      if (shk_game_get_position_before (search->game, ply)->turn != search->loser)
        continue;

      g_autoptr (ShkGame) before = shk_game_dup_live (search->game, ply);
      ShkJudgement judgement;

      if (measure_chances (search, before, GLANCE_NODES) < HOPELESS_CHANCES)
        continue;
      if (!shk_judge_move (before, shk_game_get_route (search->game, ply), SHK_JUDGEMENT_NODES,
                           search->cancellable, &judgement))
        return NULL;

      if (judgement.chances_lost > worst.judgement.chances_lost
          && shk_chances_from_score (shk_game_get_rule_set (search->game),
                                     sign * judgement.score_after)
                 < LEVEL_CHANCES)
        worst = (ShkTurningPoint){ ply, (ply + first_turn) / 2 + 1, judgement };
      if (shk_chances_from_score (shk_game_get_rule_set (search->game),
                                  sign * judgement.score_before)
          >= LEVEL_CHANCES)
        break;
    }

  return worst.judgement.verdict >= SHK_VERDICT_INACCURACY ? g_memdup2 (&worst, sizeof worst)
                                                           : NULL;
}

static void
find (GTask *task, gpointer source, gpointer search, GCancellable *cancellable)
{
  g_task_return_pointer (task, ends_lost (search) ? find_costliest_move (search) : NULL, g_free);
}

void
shk_turning_point_find_async (const ShkGame *game,
                              ShkSide loser,
                              guint first_ply,
                              GCancellable *cancellable,
                              GAsyncReadyCallback done,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);
  Search *search = g_new (Search, 1);

  *search = (Search){ shk_game_copy (game), loser, first_ply, cancellable };
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, find);
}

ShkTurningPoint *
shk_turning_point_find_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Each says what the move allowed, which is true whether or not the opponent saw it. */
char *
shk_turning_point_to_text (const ShkTurningPoint *point)
{
  const ShkExplanation *explanation = &point->judgement.explanation;
  g_autofree char *move = shk_move_text_format (&explanation->start, &point->judgement.played);
  g_autofree char *better = shk_move_text_format (&explanation->start, &point->judgement.better);
  guint number = point->move_number;

  switch (explanation->finding.first_ply == 1 ? explanation->finding.motif : SHK_MOTIF_NONE)
    {
    case SHK_MOTIF_HANGING_PIECE:
      return g_strdup_printf (
          explanation->finding.n_taken == 1
              /* Translators: in these sentences the %u is a move's number, and each %s a move. */
              ? _ ("The game turned on move %u, when %s left a piece to be taken.")
              : _ ("The game turned on move %u, when %s left several pieces to be taken."),
          number, move);
    case SHK_MOTIF_TAKEN_KING:
      return g_strdup_printf (_ ("The game turned on move %u, when %s gave up your king."), number,
                              move);
    case SHK_MOTIF_EXCHANGE:
      return g_strdup_printf (_ ("The game turned on move %u, when %s allowed an uneven exchange."),
                              number, move);
    case SHK_MOTIF_SHOT:
    case SHK_MOTIF_SHOT_TO_KING:
      return g_strdup_printf (_ ("The game turned on move %u, when %s walked into a trap."), number,
                              move);
    case SHK_MOTIF_ATTACK:
    case SHK_MOTIF_NO_SAFE_MOVES:
    case SHK_MOTIF_CONCESSION:
      return g_strdup_printf (
          _ ("The game turned on move %u, when %s gave your opponent a way to win a piece."),
          number, move);
    case SHK_MOTIF_TRAPPED_KING:
      return g_strdup_printf (
          _ ("The game turned on move %u, when %s left your king open to a trap."), number, move);
    case SHK_MOTIF_BREAKTHROUGH:
      return g_strdup_printf (
          _ ("The game turned on move %u, when %s opened your opponent’s way to a king."), number,
          move);
    default:
      return g_strdup_printf (
          _ ("The game turned on move %u, when you played %s and %s was stronger."), number, move,
          better);
    }
}
