#include "ui/learn/shk-puzzle-page.h"

#include <glib/gi18n.h>

#include "coach/puzzles/shk-puzzle-attempt.h"
#include "rules/shk-notation.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"

/* The verdict is known, so a short search for the reason will do. */
#define REFUTATION_NODES 40000

struct _ShkPuzzlePage
{
  ShkExercisePage parent_instance;

  gboolean picking;
  gboolean has_reported;

  const ShkPuzzle *puzzle;
  ShkPuzzleAttempt *attempt;
  gboolean is_daily;
  gboolean is_repeat;
  gboolean failed;
  /* The title that the puzzle ended with, and the sentence on the rating; NULL until known. */
  const char *result;
  char *rating_news;
};

G_DEFINE_FINAL_TYPE (ShkPuzzlePage, shk_puzzle_page, SHK_TYPE_EXERCISE_PAGE)

/* Puzzles go on without their progress, which is said once. */
static void
show_progress (ShkPuzzlePage *self, const ShkTraining *training, const GError *error)
{
  const char *title = self->is_daily ? _ ("Daily Puzzle") : _ ("Puzzles");

  if (training == NULL)
    {
      if (!self->has_reported)
        shk_report (self, _ ("Puzzle progress cannot be kept"), error);
      self->has_reported = TRUE;
      shk_page_set_title (self, title, NULL);
      return;
    }

  g_autofree char *rating = g_strdup_printf (_ ("Your rating: %d"), training->rating);
  gboolean still_trying = self->failed && self->result == NULL;

  shk_page_set_title (self, title,
                      self->is_daily && training->daily_done && !still_trying ? _ ("Done for today")
                                                                              : rating);
}

static char *
dup_summary (ShkPuzzlePage *self)
{
  g_autofree char *theme =
      g_strdup_printf (_ ("Theme: %s"), shk_puzzle_theme_get_name (self->puzzle->theme));
  g_autofree char *difficulty =
      g_strdup_printf (_ ("Computed difficulty: %u"), self->puzzle->rating);

  return g_strjoin ("\n", theme, difficulty, self->rating_news, NULL);
}

static char *
describe_rating (int change, int rating)
{
  if (change == 0)
    return g_strdup_printf (_ ("Your rating stays at %d"), rating);
  if (change > 0)
    /* Translators: the change, then the new rating. */
    return g_strdup_printf (_ ("Your rating is up %d, to %d"), change, rating);

  /* Translators: the change, then the new rating. */
  return g_strdup_printf (_ ("Your rating is down %d, to %d"), -change, rating);
}

static void
on_recorded (ShkPuzzlePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);

  show_progress (self, training, error);
  if (training == NULL)
    return;

  self->rating_news = describe_rating (training->rating_change, training->rating);

  g_autofree char *summary = dup_summary (self);

  if (self->result != NULL)
    shk_exercise_page_say (SHK_EXERCISE_PAGE (self), self->result, summary);
}

static void
fail (ShkPuzzlePage *self)
{
  if (!self->failed)
    shk_library_record_try_async (shk_page_get_library (self), self->puzzle, FALSE,
                                  SHK_ANSWER_TO (self, on_recorded));
  self->failed = TRUE;
}

static void
begin_puzzle (ShkPuzzlePage *self, const ShkPuzzle *puzzle)
{
  g_clear_pointer (&self->attempt, shk_puzzle_attempt_free);
  g_clear_pointer (&self->rating_news, g_free);
  self->puzzle = puzzle;
  self->attempt = shk_puzzle_attempt_new (puzzle);
  self->failed = FALSE;
  self->result = NULL;
  shk_exercise_page_begin (SHK_EXERCISE_PAGE (self), shk_puzzle_attempt_get_game (self->attempt),
                           FALSE);
}

static void
on_picked (ShkPuzzlePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);
  guint any = g_random_int_range (0, (int) shk_puzzles_get_count ());

  self->picking = self->is_daily = FALSE;
  self->is_repeat = training != NULL && training->is_repeat;
  show_progress (self, training, error);
  begin_puzzle (self, training != NULL ? training->puzzle : shk_puzzles_get (any));
}

static void
on_read_for_daily (ShkPuzzlePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);

  self->is_daily = TRUE;
  show_progress (self, training, error);
  begin_puzzle (self, shk_puzzles_get_daily (NULL));
}

static void
shk_puzzle_page_ask (ShkExercisePage *page)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (page);
  gboolean begun = shk_game_get_n_plies (shk_puzzle_attempt_get_game (self->attempt)) > 0;
  /* Translators: “Another Try” heads a puzzle that was failed before. */
  const char *title = self->is_repeat ? _ ("Another Try") : _ ("Your Move");

  shk_exercise_page_ask (page, begun ? _ ("Keep Going") : title,
                         shk_puzzle_get_goal (self->puzzle));
}

static void
finish (ShkPuzzlePage *self, const char *result, const ShkRoute *routes, guint length)
{
  g_autofree char *summary = dup_summary (self);

  self->result = result;
  shk_exercise_page_respond (
      SHK_EXERCISE_PAGE (self),
      &(ShkResponse){ SHK_RESPONSE_DONE, result, summary, routes, length, _ ("_Next Puzzle") });
}

static void
turn_down (ShkExercisePage *page, const char *reason, const ShkRoute *routes, guint length)
{
  shk_exercise_page_respond (
      page, &(ShkResponse){ SHK_RESPONSE_WRONG, _ ("Not Quite"), reason, routes, length });
}

static char *
describe_defense (const ShkSequel *defense)
{
  if (defense->length < 2)
    return g_strdup (_ ("That is not the solution."));

  g_autofree char *reply = shk_notation_format (&defense->routes[1]);

  /* Translators: the %s is a move, such as c3-d4. */
  return g_strdup_printf (defense->positions[1].turn == SHK_WHITE
                              ? _ ("That is not the solution: White answers %s.")
                              : _ ("That is not the solution: Black answers %s."),
                          reply);
}

static void
on_judged (ShkExercisePage *page, const ShkTrial *trial)
{
  const ShkExplanation *explanation = &trial->judgement.explanation;
  gboolean explains =
      shk_judgement_shows_played (&trial->judgement) && shk_explanation_is_concrete (explanation);
  g_autofree char *reason =
      explains ? shk_explanation_to_text (explanation) : describe_defense (&trial->defense);

  if (explains)
    turn_down (page, reason, explanation->routes, explanation->length);
  else
    turn_down (page, reason, trial->defense.routes, trial->defense.length);
}

static void
shk_puzzle_page_judge (ShkExercisePage *page, const ShkRoute *route)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (page);
  ShkPuzzleTry verdict = shk_puzzle_attempt_try (self->attempt, route);

  if (verdict == SHK_PUZZLE_TRY_WRONG)
    {
      fail (self);
      if (shk_get_flag (shk_page_get_session (self), "engine-help-allowed"))
        shk_exercise_page_start_trial (page, route, REFUTATION_NODES, on_judged);
      else
        turn_down (page, _ ("That is not the solution."), route, 1);
    }
  else if (verdict == SHK_PUZZLE_TRY_RIGHT)
    {
      ShkRoute routes[] = { *route, *shk_puzzle_attempt_advance (self->attempt) };

      shk_exercise_page_respond (
          page, &(ShkResponse){ SHK_RESPONSE_GO_ON, _ ("Good Move"), NULL, routes, 2 });
    }
  else
    {
      if (!self->failed)
        shk_library_record_try_async (shk_page_get_library (self), self->puzzle, TRUE,
                                      SHK_ANSWER_TO (self, on_recorded));
      finish (self, self->failed ? _ ("Puzzle Finished") : _ ("Solved!"), route, 1);
    }
}

static ShkRoute
shk_puzzle_page_take_hint (ShkExercisePage *page)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (page);

  fail (self);

  return *shk_puzzle_attempt_get_next (self->attempt);
}

static void
shk_puzzle_page_solve (ShkExercisePage *page)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (page);
  g_autoptr (GArray) rest = g_array_new (FALSE, FALSE, sizeof (ShkRoute));

  fail (self);
  while (shk_puzzle_attempt_get_next (self->attempt) != NULL)
    g_array_append_vals (rest, shk_puzzle_attempt_advance (self->attempt), 1);
  finish (self, _ ("Solution"), &g_array_index (rest, ShkRoute, 0), rest->len);
}

static void
shk_puzzle_page_next (ShkExercisePage *page)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (page);

  if (!self->picking)
    shk_library_pick_puzzle_async (shk_page_get_library (self), self->puzzle,
                                   SHK_ANSWER_TO (self, on_picked));
  self->picking = TRUE;
}

static void
shk_puzzle_page_finalize (GObject *object)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (object);

  g_clear_pointer (&self->attempt, shk_puzzle_attempt_free);
  g_free (self->rating_news);

  G_OBJECT_CLASS (shk_puzzle_page_parent_class)->finalize (object);
}

static void
shk_puzzle_page_class_init (ShkPuzzlePageClass *klass)
{
  ShkExercisePageClass *exercise_class = SHK_EXERCISE_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_puzzle_page_finalize;
  exercise_class->ask = shk_puzzle_page_ask;
  exercise_class->judge = shk_puzzle_page_judge;
  exercise_class->take_hint = shk_puzzle_page_take_hint;
  exercise_class->next = shk_puzzle_page_next;
  exercise_class->solve = shk_puzzle_page_solve;
}

static void
shk_puzzle_page_init (ShkPuzzlePage *self)
{
  shk_page_set_title (self, _ ("Puzzles"), NULL);
}

ShkPage *
shk_puzzle_page_new (ShkPlaySession *session, gboolean daily)
{
  ShkPuzzlePage *self = shk_page_new (SHK_TYPE_PUZZLE_PAGE, session);

  if (daily)
    shk_library_read_training_async (shk_page_get_library (self),
                                     SHK_ANSWER_TO (self, on_read_for_daily));
  else
    shk_puzzle_page_next (SHK_EXERCISE_PAGE (self));

  return SHK_PAGE (self);
}
