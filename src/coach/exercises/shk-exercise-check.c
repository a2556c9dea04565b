#include "coach/exercises/shk-exercise-check.h"

#include <glib/gi18n.h>

#include "coach/puzzles/shk-plain-win.h"
#include "coach/review/shk-chances.h"
#include "coach/review/shk-line-search.h"
#include "pdn/shk-move-text.h"
#include "rules/shk-movegen.h"

#define NODES 200000
/* Nothing is said against an exercise until a search of this size agrees. */
#define CONFIRMING_NODES 2000000
#define MAX_NAMED_MOVES 3

/* Between reaching a goal and missing it lies a band of scores about which nothing is said. */
#define WINNING_SCORE 80
#define NOT_WINNING_SCORE 40
#define HOLDING_SCORE (-25)
#define LOSING_SCORE (-80)
#define AS_GOOD_LOSS 0.03
#define WORSE_LOSS 0.18

/* A position in which the solver is to move. */
typedef struct
{
  ShkLineSearch *search;
  const ShkGame *game;
  ShkGoal goal;
  /* The best move's. */
  int score;
} Question;

static double
count_loss (const Question *question, int score)
{
  ShkRuleSet rule_set = shk_game_get_rule_set (question->game);

  return shk_chances_from_score (rule_set, question->score)
         - shk_chances_from_score (rule_set, score);
}

static gboolean
reaches_goal (const Question *question, int score)
{
  if (question->goal == SHK_GOAL_BEST)
    return count_loss (question, score) <= AS_GOOD_LOSS;

  return score >= (question->goal == SHK_GOAL_WIN ? WINNING_SCORE : HOLDING_SCORE);
}

static gboolean
misses_goal (const Question *question, int score)
{
  if (question->goal == SHK_GOAL_BEST)
    return count_loss (question, score) >= WORSE_LOSS;

  return score < (question->goal == SHK_GOAL_WIN ? NOT_WINNING_SCORE : LOSING_SCORE);
}

static Question
ask (ShkLineSearch *search, const ShkGame *game, ShkGoal goal)
{
  return (Question){ search, game, goal, shk_line_search_find_best (search, game, NODES).score };
}

static gboolean
is_confirmed (const Question *question,
              const ShkRoute *route,
              gboolean (*test) (const Question *, int))
{
  return test (question, shk_line_search_try (question->search, question->game, route, NODES).score)
         && test (
             question,
             shk_line_search_try (question->search, question->game, route, CONFIRMING_NODES).score);
}

static gboolean
is_reached_by (ShkGoal goal, const ShkGame *game, const ShkRoute *route, GCancellable *cancellable)
{
  g_autoptr (ShkLineSearch) search = shk_line_search_new (cancellable);
  Question question = ask (search, game, goal);

  return is_confirmed (&question, route, reaches_goal);
}

static gboolean
is_unlisted (const ShkPosition *position, const ShkMove *move, gconstpointer data)
{
  const GArray *listed = data;

  for (guint i = 0; i < listed->len; i++)
    if (shk_move_equal (&g_array_index (listed, ShkMove, i), move))
      return FALSE;

  return TRUE;
}

/* A draw is a goal only if every other move loses. */
static ShkGoal
find_goal (ShkLineSearch *search, const ShkGame *game, const ShkProspect *best)
{
  g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (ShkMove));
  ShkProspect other;

  g_array_append_val (listed, best->sequel.routes[0].move);
  if (best->score >= WINNING_SCORE)
    return SHK_GOAL_WIN;

  return ABS (best->score) <= -HOLDING_SCORE
                 && shk_line_search_find_best_among (search, game, is_unlisted, listed, NODES,
                                                     &other)
                 && other.score < LOSING_SCORE
             ? SHK_GOAL_DRAW
             : SHK_GOAL_BEST;
}

static void
mark_failing_variations (ShkRecord *exercise, ShkLineSearch *search, GCancellable *cancellable)
{
  for (ShkNode *node = shk_record_get_root (exercise);
       node != NULL && !g_cancellable_is_cancelled (cancellable);
       node = shk_node_get_next_in_tree (node))
    {
      guint ply = shk_node_get_ply (node);

      if (ply % 2 == 0 || !shk_node_starts_variation (node) || !shk_exercise_accepts (node))
        continue;

      g_autoptr (ShkGame) game = shk_record_to_game (exercise, shk_node_get_parent (node));
      Question question = ask (search, game, shk_exercise_get_goal (exercise));

      if (is_confirmed (&question, shk_node_get_route (node), misses_goal))
        shk_node_set_mark (node, SHK_GLYPH_MISTAKE);
    }
}

void
shk_exercise_complete (ShkRecord *exercise, GCancellable *cancellable)
{
  ShkNode *root = shk_record_get_root (exercise);
  gboolean has_goal = shk_record_get_tag (exercise, SHK_TAG_EXERCISE) != NULL;
  gboolean has_solution = shk_node_get_first_child (root) != NULL;
  gboolean is_won = shk_record_get_result (exercise)
                    == shk_result_win_for (shk_record_get_start (exercise)->turn);

  if (has_goal && has_solution)
    return;

  g_autoptr (ShkLineSearch) search = shk_line_search_new (cancellable);
  g_autoptr (ShkGame) game = shk_record_to_game (exercise, root);
  ShkProspect best = { 0 };

  if (!has_solution || !is_won)
    best = shk_line_search_find_best (search, game, has_solution ? NODES : CONFIRMING_NODES);
  if (!has_goal)
    shk_exercise_set_goal (exercise, is_won ? SHK_GOAL_WIN : find_goal (search, game, &best));

  if (has_solution)
    mark_failing_variations (exercise, search, cancellable);
  else
    {
      shk_line_search_extend (search, game, &best.sequel, NODES / 10);
      shk_exercise_take_solution (exercise, &best.sequel);
    }
}

static char *
format_move (const ShkNode *from, const ShkRoute *route)
{
  return shk_move_text_format_numbered (shk_node_get_position (from),
                                        shk_node_get_next_number (from), route);
}

static char *
describe_fault (const Question *question, const ShkNode *from, const ShkRoute *route)
{
  ShkProspect best = shk_line_search_find_best (question->search, question->game, CONFIRMING_NODES);
  g_autofree char *written = format_move (from, route);
  g_autofree char *better = format_move (from, &best.sequel.routes[0]);

  if (question->goal != SHK_GOAL_BEST && !reaches_goal (question, best.score))
    return g_strdup_printf (question->goal == SHK_GOAL_WIN
                                /* Translators: the %s is a move with its number. */
                                ? _ ("The computer finds no win after %s.")
                                : _ ("The computer finds no draw after %s."),
                            written);

  /* Translators: both are moves with their numbers. */
  return g_strdup_printf (_ ("%s is a mistake: the computer finds %s much better."), written,
                          better);
}

/* Adds the accepted moves to @listed. NULL if all of them work. */
static char *
find_fault (const Question *question, const ShkNode *from, GArray *listed)
{
  for (const ShkNode *move = shk_node_get_first_child (from); move != NULL;
       move = shk_node_get_next_sibling (move))
    {
      if (!shk_exercise_accepts (move))
        continue;
      if (is_confirmed (question, shk_node_get_route (move), misses_goal))
        return describe_fault (question, from, shk_node_get_route (move));
      g_array_append_vals (listed, &shk_node_get_route (move)->move, 1);
    }

  return NULL;
}

/* Where a king stops after the last capture makes no other solution. */
static void
list_other_landings (const ShkNode *from, GArray *listed)
{
  const ShkNode *move = shk_node_get_first_child (from);
  ShkBitboard taken = shk_node_get_route (move)->move.taken;
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  if (taken != 0
      && shk_node_get_ply (shk_node_get_line_end ((ShkNode *) move)) <= shk_node_get_ply (move) + 1)
    shk_position_list_moves (shk_node_get_position (from), &list);

  for (guint i = 0; i < list.length; i++)
    if (list.moves[i].taken == taken)
      g_array_append_val (listed, list.moves[i]);
}

/* The moves that work as well and are not among @listed, or NULL. */
static char *
list_other_moves (const Question *question, const ShkNode *from, GArray *listed)
{
  GString *moves = g_string_new (NULL);
  ShkProspect other;

  list_other_landings (from, listed);
  for (guint i = 0; i < MAX_NAMED_MOVES
                    && shk_line_search_find_best_among (question->search, question->game,
                                                        is_unlisted, listed, NODES, &other)
                    && reaches_goal (question, other.score)
                    && is_confirmed (question, &other.sequel.routes[0], reaches_goal);
       i++)
    {
      g_autofree char *move = format_move (from, &other.sequel.routes[0]);

      g_string_append_printf (moves, "%s%s", i > 0 ? ", " : "", move);
      g_array_append_val (listed, other.sequel.routes[0].move);
    }

  return g_string_free (moves, moves->len == 0);
}

static char *
describe_others (const char *moves, gboolean is_first, ShkSoundness *soundness)
{
  *soundness = is_first ? SHK_EXERCISE_SECOND_SOLUTION : SHK_EXERCISE_LATER_CHOICE;

  /* Translators: the %s is one move or several, with their numbers. */
  return g_strdup_printf (is_first ? _ ("There is a second solution: %s.")
                                   : _ ("The first move is right. Later there is another way: %s."),
                          moves);
}

char *
shk_exercise_check (const ShkRecord *exercise, ShkSoundness *soundness, GCancellable *cancellable)
{
  g_autoptr (ShkLineSearch) search = shk_line_search_new (cancellable);
  const ShkNode *from = shk_record_get_root (exercise);
  g_autofree char *others = NULL;
  gboolean is_decided = FALSE;

  *soundness = SHK_EXERCISE_FAULTY;
  if (shk_node_get_first_child (from) == NULL)
    return g_strdup (_ ("It has no solution."));

  for (; from != NULL && !g_cancellable_is_cancelled (cancellable);
       from = shk_node_get_next_in_tree (from))
    {
      guint ply = shk_node_get_ply (from);

      if (ply % 2 == 1 || shk_node_get_first_child (from) == NULL || !shk_exercise_leads_to (from))
        continue;

      g_autoptr (ShkGame) game = shk_record_to_game (exercise, from);
      g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (ShkMove));
      Question question = ask (search, game, shk_exercise_get_goal (exercise));
      char *fault = find_fault (&question, from, listed);

      if (fault != NULL)
        {
          *soundness = SHK_EXERCISE_FAULTY;
          return fault;
        }

      /* Once the win is plain, many moves keep it. */
      if (others != NULL || is_decided || shk_node_get_variation_start (from) != NULL)
        continue;

      g_autofree char *moves = list_other_moves (&question, from, listed);

      others = moves != NULL ? describe_others (moves, ply == 0, soundness) : NULL;
      is_decided = shk_is_plain_win (shk_node_get_position (shk_node_get_first_child (from)));
    }

  if (others != NULL)
    return g_steal_pointer (&others);

  *soundness = SHK_EXERCISE_SOUND;
  return g_strdup (_ ("The solution works, and the computer finds no other."));
}

typedef struct
{
  ShkRecord *exercise;
  ShkSoundness soundness;
  ShkGame *game;
  ShkGoal goal;
  ShkRoute route;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->exercise, shk_record_free);
  g_clear_pointer (&job->game, shk_game_free);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (job->exercise != NULL)
    g_task_return_pointer (task, shk_exercise_check (job->exercise, &job->soundness, cancellable),
                           g_free);
  else
    g_task_return_boolean (task, is_reached_by (job->goal, job->game, &job->route, cancellable));
}

static void
start (const Job *job, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), job_free);
  g_task_run_in_thread (task, run_job);
}

void
shk_exercise_check_async (const ShkRecord *exercise,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  start (&(Job){ shk_record_copy (exercise) }, cancellable, callback, user_data);
}

char *
shk_exercise_check_finish (GAsyncResult *result, ShkSoundness *soundness)
{
  *soundness = ((const Job *) g_task_get_task_data (G_TASK (result)))->soundness;

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
shk_goal_try_async (ShkGoal goal,
                    const ShkGame *game,
                    const ShkRoute *route,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  start (&(Job){ .game = shk_game_copy (game), .goal = goal, .route = *route }, NULL, callback,
         user_data);
}

gboolean
shk_goal_try_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
