#include "coach/review/shk-hint.h"

#include <glib/gi18n.h>

#include "coach/review/shk-chances.h"
#include "engine/shk-score.h"
#include "rules/shk-movegen.h"

#define HINT_NODES 500000
#define EXTENSION_NODES 20000

/* Enough for any shot that a learner could see, and done before the move's animation ends. */
#define WARNING_NODES 30000

/* A hint names a gain only if it leaves these chances, and comes within these plies. */
#define GOOD_CHANCES 0.65
#define MAX_REASON_PLIES 12

typedef struct
{
  ShkRoute route;
  char *reason;
} Hint;

static void
hint_free (gpointer data)
{
  g_free (((Hint *) data)->reason);
  g_free (data);
}

static char *
tell_gain (const ShkFinding *finding)
{
  guint given = finding->n_given;

  switch (finding->motif)
    {
    case SHK_MOTIF_SHOT:
      return g_strdup_printf (ngettext ("It is a shot: give %u piece and take %u.",
                                        "It is a shot: give %u pieces and take %u.", given),
                              given, finding->n_taken);
    case SHK_MOTIF_SHOT_TO_KING:
      return g_strdup_printf (ngettext ("It is a shot: give %u piece and get a king.",
                                        "It is a shot: give %u pieces and get a king.", given),
                              given);
    case SHK_MOTIF_HANGING_PIECE:
    case SHK_MOTIF_EXCHANGE:
      return g_strdup (_ ("It takes more than it gives back."));
    case SHK_MOTIF_ATTACK:
    case SHK_MOTIF_PRESSURE:
      return g_strdup (_ ("It leads to winning a piece."));
    case SHK_MOTIF_TRAPPED_KING:
      return g_strdup (_ ("It leads to trapping the king."));
    case SHK_MOTIF_BREAKTHROUGH:
      return g_strdup_printf (_ ("It leads to a king on %s."),
                              shk_square_get_name (finding->square));
    default:
      return g_strdup (_ ("Your opponent will run out of safe moves."));
    }
}

static gboolean
parries_threat (const ShkSequel *sequel)
{
  return shk_position_is_threatened (&sequel->positions[0])
         && shk_position_get_capturers (&sequel->positions[1]) == 0;
}

static char *
tell_reason (const ShkProspect *best)
{
  ShkFinding finding = shk_sequel_find_motif (&best->sequel, 0);

  if (shk_position_count_moves (&best->sequel.positions[0]) == 1)
    return g_strdup (_ ("It is the only legal move."));
  if (best->score == SHK_SCORE_WIN - 1)
    return g_strdup (_ ("It wins the game."));
  if (finding.motif != SHK_MOTIF_NONE && finding.end_ply <= MAX_REASON_PLIES
      && shk_chances_from_score (best->score) >= GOOD_CHANCES)
    return tell_gain (&finding);
  if (best->score > 0 && shk_score_is_decisive (best->score))
    return g_strdup (_ ("It wins by force."));
  if (parries_threat (&best->sequel))
    return g_strdup (_ ("It stops the capture that your opponent threatens."));

  return NULL;
}

static void
find_hint (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  g_autoptr (ShkLineSearch) line_search = shk_line_search_new (game, cancellable);
  ShkProspect best = shk_line_search_find_best (line_search, HINT_NODES);
  Hint *hint = g_new (Hint, 1);

  shk_line_search_extend (line_search, &best, EXTENSION_NODES);
  *hint = (Hint){ best.sequel.routes[0], tell_reason (&best) };
  g_task_return_pointer (task, hint, hint_free);
}

static void
find_warning (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  ShkRoute route = *shk_game_get_last_route (game);
  ShkJudgement judgement;
  ShkExplanation *warning = NULL;

  shk_game_truncate (game, shk_game_get_n_plies (game) - 1);
  if (shk_judge_move (game, &route, WARNING_NODES, cancellable, &judgement)
      && judgement.verdict >= SHK_VERDICT_MISTAKE
      && shk_explanation_is_tactical (&judgement.explanation))
    warning = g_memdup2 (&judgement.explanation, sizeof (ShkExplanation));

  g_task_return_pointer (task, warning, g_free);
}

static void
think (GTaskThreadFunc work,
       const ShkGame *game,
       GCancellable *cancellable,
       GAsyncReadyCallback done,
       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);

  g_task_set_task_data (task, shk_game_copy (game), (GDestroyNotify) shk_game_free);
  g_task_run_in_thread (task, work);
}

void
shk_hint_find_async (const ShkGame *game,
                     GCancellable *cancellable,
                     GAsyncReadyCallback done,
                     gpointer data)
{
  g_return_if_fail (shk_position_can_move (shk_game_get_position (game)));

  think (find_hint, game, cancellable, done, data);
}

gboolean
shk_hint_find_finish (GAsyncResult *result, ShkRoute *route, char **reason)
{
  g_autofree Hint *hint = g_task_propagate_pointer (G_TASK (result), NULL);

  if (hint == NULL)
    return FALSE;

  *route = hint->route;
  *reason = hint->reason;
  return TRUE;
}

void
shk_warning_find_async (const ShkGame *game,
                        GCancellable *cancellable,
                        GAsyncReadyCallback done,
                        gpointer data)
{
  g_return_if_fail (shk_game_get_n_plies (game) > 0);

  think (find_warning, game, cancellable, done, data);
}

ShkExplanation *
shk_warning_find_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
