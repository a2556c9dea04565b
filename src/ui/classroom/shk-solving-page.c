#include "ui/classroom/shk-solving-page.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "coach/puzzles/shk-puzzle-attempt.h"
#include "pdn/shk-move-text.h"
#include "ui/shk-answer.h"

#define MAX_TASK_SHOWN 200

struct _ShkSolvingPage
{
  ShkExercisePage parent_instance;

  ShkExerciseSet *set;
  char *solver;
  /* As they were at the start. */
  GPtrArray *exercises;

  guint index;
  ShkPuzzle *puzzle;
  ShkPuzzleAttempt *attempt;
  ShkRoute tried;
  gboolean has_missed;
};

G_DEFINE_FINAL_TYPE (ShkSolvingPage, shk_solving_page, SHK_TYPE_EXERCISE_PAGE)

static const ShkRecord *
get_exercise (ShkSolvingPage *self)
{
  return self->exercises->pdata[self->index];
}

/* The first from @index on that has a solution, or else the number of exercises. */
static guint
find_solvable (ShkSolvingPage *self, guint index)
{
  while (index < self->exercises->len
         && shk_node_get_first_child (shk_record_get_root (self->exercises->pdata[index])) == NULL)
    index++;

  return index;
}

static void
begin (ShkSolvingPage *self, guint index)
{
  g_clear_pointer (&self->attempt, shk_puzzle_attempt_free);
  g_clear_pointer (&self->puzzle, shk_puzzle_free);
  self->index = index;
  self->puzzle = shk_exercise_to_puzzle (get_exercise (self));
  self->attempt = shk_puzzle_attempt_new (self->puzzle);
  self->has_missed = FALSE;
  shk_exercise_page_begin (SHK_EXERCISE_PAGE (self), shk_puzzle_attempt_get_game (self->attempt),
                           FALSE);
}

static void
miss (ShkSolvingPage *self)
{
  if (!self->has_missed)
    shk_exercise_set_enter_result (self->set, self->solver, get_exercise (self), FALSE);
  self->has_missed = TRUE;
}

static void
shk_solving_page_ask (ShkExercisePage *page)
{
  ShkSolvingPage *self = SHK_SOLVING_PAGE (page);
  const char *words = shk_node_get_comment_after (shk_record_get_root (get_exercise (self)));
  gboolean begun = shk_game_get_n_plies (shk_puzzle_attempt_get_game (self->attempt)) > 0;
  g_autofree char *title =
      g_strdup_printf (_ ("Exercise %u of %u"), self->index + 1, self->exercises->len);
  g_autofree char *task =
      words != NULL ? g_strdelimit (shk_phrase_excerpt (words, MAX_TASK_SHOWN), "\n", ' ') : NULL;
  g_autofree char *goal = shk_exercise_describe_goal (get_exercise (self));
  g_autofree char *body = g_strjoin (" ", goal, task, NULL);

  shk_exercise_page_ask (page, begun ? _ ("Keep Going") : title, body);
}

/* The trainer's last words along the line that was played. */
static char *
dup_closing_words (ShkSolvingPage *self, const ShkGame *game)
{
  ShkNode *node = shk_record_get_root (get_exercise (self));
  const char *words = NULL;

  for (guint ply = 0; ply < shk_game_get_n_plies (game) && node != NULL; ply++)
    {
      node = shk_node_find_route (shk_node_get_first_child (node), shk_game_get_route (game, ply));
      if (node != NULL && shk_node_get_comment_after (node) != NULL)
        words = shk_node_get_comment_after (node);
    }

  return words != NULL ? shk_phrase_excerpt (words, MAX_TASK_SHOWN) : NULL;
}

static void
end_with (ShkSolvingPage *self, const char *title, const ShkRoute *routes, guint length)
{
  const ShkGame *game = shk_puzzle_attempt_get_game (self->attempt);
  g_autofree char *words = dup_closing_words (self, game);
  gboolean is_last = find_solvable (self, self->index + 1) == self->exercises->len;

  if (words == NULL)
    words = shk_move_text_format_game (game);

  shk_exercise_page_respond (SHK_EXERCISE_PAGE (self),
                             &(ShkResponse){ SHK_RESPONSE_DONE, title, words, routes, length,
                                             is_last ? _ ("_Done") : _ ("_Next Exercise"),
                                             .is_triumph = !self->has_missed });
}

static void
finish (ShkSolvingPage *self, const char *title)
{
  g_autoptr (ShkGame) asked = shk_exercise_page_dup_game (SHK_EXERCISE_PAGE (self));
  g_autoptr (GArray) rest =
      shk_puzzle_attempt_conclude (self->attempt, shk_game_get_n_plies (asked));

  end_with (self, title, &g_array_index (rest, ShkRoute, 0), rest->len);
}

/* Returns the title to end with. */
static const char *
succeed (ShkSolvingPage *self)
{
  shk_exercise_set_enter_result (self->set, self->solver, get_exercise (self), TRUE);

  return self->has_missed ? _ ("Exercise Finished") : _ ("Solved!");
}

static void
turn_down (ShkSolvingPage *self, gboolean works)
{
  if (!works)
    miss (self);

  shk_exercise_page_respond (
      SHK_EXERCISE_PAGE (self),
      &(ShkResponse){
          SHK_RESPONSE_WRONG, works ? _ ("That Works Too") : _ ("Not Quite"),
          works ? _ ("It is no miss, but the exercise has another move in mind. Can you find it?")
                : _ ("That is not the solution."),
          &self->tried, 1 });
}

/* Where a king stops after the last capture is no part of what is asked. */
static gboolean
is_other_landing (ShkSolvingPage *self)
{
  const ShkMove *expected = &shk_puzzle_attempt_get_next (self->attempt)->move;

  return shk_puzzle_attempt_is_at_last_move (self->attempt) && expected->taken != 0
         && expected->taken == self->tried.move.taken;
}

static void
on_tried (ShkSolvingPage *self, GAsyncResult *result)
{
  gboolean works = shk_goal_try_finish (result);

  if (works && is_other_landing (self))
    end_with (self, succeed (self), &self->tried, 1);
  else
    turn_down (self, works);
}

static void
shk_solving_page_judge (ShkExercisePage *page, const ShkRoute *route)
{
  ShkSolvingPage *self = SHK_SOLVING_PAGE (page);
  ShkPuzzleTry verdict = shk_puzzle_attempt_try (self->attempt, route);

  self->tried = *route;
  if (verdict == SHK_PUZZLE_TRY_RIGHT)
    {
      ShkRoute routes[] = { *route, *shk_puzzle_attempt_advance (self->attempt) };

      shk_exercise_page_respond (
          page, &(ShkResponse){ SHK_RESPONSE_GO_ON, _ ("Good Move"), NULL, routes, 2 });
    }
  else if (verdict == SHK_PUZZLE_TRY_SOLVED)
    finish (self, succeed (self));
  else if (shk_get_flag (shk_page_get_session (self), "engine-help-allowed"))
    {
      shk_exercise_page_say (page, _ ("Checking Your Move…"), NULL);
      shk_goal_try_async (shk_exercise_get_goal (get_exercise (self)),
                          shk_puzzle_attempt_get_game (self->attempt), route,
                          SHK_ANSWER_TO (self, on_tried));
    }
  else
    turn_down (self, FALSE);
}

static ShkRoute
shk_solving_page_take_hint (ShkExercisePage *page)
{
  ShkSolvingPage *self = SHK_SOLVING_PAGE (page);

  miss (self);

  return *shk_puzzle_attempt_get_next (self->attempt);
}

static void
shk_solving_page_solve (ShkExercisePage *page)
{
  miss (SHK_SOLVING_PAGE (page));
  finish (SHK_SOLVING_PAGE (page), _ ("Solution"));
}

static void
shk_solving_page_next (ShkExercisePage *page)
{
  ShkSolvingPage *self = SHK_SOLVING_PAGE (page);
  guint next = find_solvable (self, self->index + 1);

  if (next < self->exercises->len)
    begin (self, next);
  else
    shk_page_close (self);
}

static void
shk_solving_page_finalize (GObject *object)
{
  ShkSolvingPage *self = SHK_SOLVING_PAGE (object);

  g_object_unref (self->set);
  g_free (self->solver);
  g_ptr_array_unref (self->exercises);
  shk_puzzle_attempt_free (self->attempt);
  shk_puzzle_free (self->puzzle);

  G_OBJECT_CLASS (shk_solving_page_parent_class)->finalize (object);
}

static void
shk_solving_page_class_init (ShkSolvingPageClass *klass)
{
  ShkExercisePageClass *exercise_class = SHK_EXERCISE_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_solving_page_finalize;
  exercise_class->ask = shk_solving_page_ask;
  exercise_class->judge = shk_solving_page_judge;
  exercise_class->take_hint = shk_solving_page_take_hint;
  exercise_class->next = shk_solving_page_next;
  exercise_class->solve = shk_solving_page_solve;
}

static void
shk_solving_page_init (ShkSolvingPage *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "puzzle");
}

ShkPage *
shk_solving_page_new (ShkPlaySession *session, ShkExerciseSet *set, const char *solver, guint first)
{
  ShkSolvingPage *self = shk_page_new (SHK_TYPE_SOLVING_PAGE, session);

  self->set = g_object_ref (set);
  self->solver = g_strdup (solver);
  self->exercises = g_ptr_array_ref (shk_exercise_set_get_exercises (set));
  shk_page_set_title (self, shk_exercise_set_get_name (set), *solver != '\0' ? solver : NULL);
  begin (self, first);

  return SHK_PAGE (self);
}
