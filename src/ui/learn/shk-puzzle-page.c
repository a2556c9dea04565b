#include "ui/learn/shk-puzzle-page.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "app/shk-training-phrases.h"
#include "coach/puzzles/shk-puzzle-attempt.h"
#include "rules/shk-notation.h"
#include "ui/learn/shk-day-watch.h"
#include "ui/online/shk-leaving.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"

/* The verdict is known, so a short search for the reason will do. */
#define REFUTATION_NODES 40000

struct _ShkPuzzlePage
{
  ShkExercisePage parent_instance;

  ShkPuzzleFilter filter;
  gboolean sets_failed;
  gboolean picking;
  gboolean has_reported;
  /* As last read; the rating is zero until then. */
  int rating;
  ShkStreak streak;
  /* Whether no puzzle but this one was in the list of failed ones when it was set. */
  gboolean is_last_failed;

  const ShkPuzzle *puzzle;
  ShkPuzzleAttempt *attempt;
  /* Whose daily puzzle it is, or zero. */
  guint32 day;
  gboolean is_repeat;
  gboolean failed;
  /* The title that the puzzle ended with, and the sentences on what it changed; NULL until known.
   */
  const char *result;
  char *outcome;
  char *rating_news;
  char *streak_news;
  guint32 finished_on;
};

G_DEFINE_FINAL_TYPE (ShkPuzzlePage, shk_puzzle_page, SHK_TYPE_EXERCISE_PAGE)

static char *
dup_title (ShkPuzzlePage *self)
{
  if (self->day != 0)
    return g_strdup (self->day + 1 == shk_get_today () ? _ ("Yesterday’s Puzzle")
                                                       : _ ("Daily Puzzle"));

  return self->sets_failed ? g_strdup (_ ("Failed Puzzles"))
                           : shk_puzzle_filter_dup_name (self->filter);
}

static void
show_title (ShkPuzzlePage *self)
{
  g_autofree char *title = dup_title (self);
  g_autofree char *rating = g_strdup_printf (_ ("Your rating: %d"), self->rating);

  shk_page_set_title (self, title, self->rating > 0 ? rating : NULL);
}

/* Puzzles go on without their progress, which is said once. */
static void
keep_progress (ShkPuzzlePage *self, const ShkTraining *training, const GError *error)
{
  if (training == NULL && !self->has_reported)
    shk_report (self, _ ("Puzzle progress cannot be kept"), error);

  self->has_reported |= training == NULL;
  self->rating = training != NULL ? training->rating : 0;
  if (training != NULL)
    self->streak = training->streak;
  show_title (self);
}

/* A narrow window has room for few lines. */
static char *
dup_summary (ShkPuzzlePage *self)
{
  g_autofree char *kind =
      /* Translators: a solved puzzle's theme and rating. It should fit one line on a phone. */
      g_strdup_printf (_ ("Theme: %s. Difficulty: %u"),
                       shk_puzzle_theme_get_name (self->puzzle->theme), self->puzzle->rating);

  return g_strjoin ("\n", self->outcome, kind, self->rating_news, self->streak_news, NULL);
}

static void
on_recorded (ShkPuzzlePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);
  ShkStreak before = self->streak;

  keep_progress (self, training, error);
  if (training == NULL)
    return;

  self->rating_news = shk_phrase_rating_change (training->rating_change, training->rating);
  self->streak_news = shk_phrase_streak_news (&before, &self->streak, self->day);

  g_autofree char *summary = self->result != NULL ? dup_summary (self) : NULL;

  if (summary != NULL)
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
  g_clear_pointer (&self->outcome, g_free);
  g_clear_pointer (&self->rating_news, g_free);
  g_clear_pointer (&self->streak_news, g_free);
  self->picking = FALSE;
  self->puzzle = puzzle;
  self->attempt = shk_puzzle_attempt_new (puzzle);
  self->failed = FALSE;
  self->result = NULL;
  show_title (self);
  shk_exercise_page_begin (SHK_EXERCISE_PAGE (self), shk_puzzle_attempt_get_game (self->attempt),
                           FALSE);
}

static void
on_picked (ShkPuzzlePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);
  const ShkPuzzle *puzzle =
      training != NULL ? training->puzzle : shk_puzzles_get_random (self->filter);

  self->day = 0;
  self->is_repeat = training != NULL && training->is_repeat;
  keep_progress (self, training, error);
  if (puzzle != NULL)
    begin_puzzle (self, puzzle);
  else
    shk_exercise_page_say (SHK_EXERCISE_PAGE (self), _ ("No Such Puzzles"),
                           _ ("Go back, and choose another theme or difficulty."));
}

static void
on_read_for_failed (ShkPuzzlePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);
  guint n_listed = training != NULL ? MIN (training->n_failed, SHK_MAX_LISTED_FAILURES) : 0;
  gboolean is_first = self->attempt == NULL;

  self->is_repeat = TRUE;
  self->is_last_failed = n_listed <= 1;
  keep_progress (self, training, error);
  /* The oldest, since one that is failed again goes to the front. */
  if (is_first || n_listed > 0)
    begin_puzzle (self, is_first ? self->puzzle : training->failed[n_listed - 1]);
  else
    shk_page_close (self);
}

static void
on_read_for_daily (ShkPuzzlePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);

  self->is_repeat = FALSE;
  keep_progress (self, training, error);
  begin_puzzle (self, shk_puzzles_get_daily (self->filter.rule_set, self->day));
}

static void
open_daily (ShkPuzzlePage *self, guint32 day)
{
  self->day = day;
  self->picking = TRUE;
  shk_library_read_training_async (shk_page_get_library (self), self->filter.rule_set,
                                   SHK_ANSWER_TO (self, on_read_for_daily));
}

/* A daily puzzle that is under way stays for as long as it counts. */
static void
on_new_day (ShkPuzzlePage *self)
{
  guint32 today = shk_get_today ();

  if (self->day == 0 || self->picking)
    return;

  if (self->result != NULL ? self->finished_on != today : today - self->day > 1)
    open_daily (self, today);
  else
    show_title (self);
}

/* After a daily puzzle: another day whose puzzle the streak is waiting for, or zero. */
static guint32
find_next_day (ShkPuzzlePage *self)
{
  guint32 today = shk_get_today ();

  if (self->day == today)
    return self->streak.today == today && self->streak.at_risk > 0 ? today - 1 : 0;

  return self->day != 0 && !shk_streak_has_day (&self->streak, today) ? today : 0;
}

static const char *
get_next_label (ShkPuzzlePage *self)
{
  if (self->is_last_failed)
    return _ ("_Done");
  if (find_next_day (self) != 0)
    return find_next_day (self) > self->day ? _ ("_Today’s Puzzle") : _ ("_Yesterday’s Puzzle");

  return self->day != 0 ? _ ("_More Puzzles") : _ ("_Next Puzzle");
}

static void
shk_puzzle_page_ask (ShkExercisePage *page)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (page);
  gboolean begun = shk_game_get_n_plies (shk_puzzle_attempt_get_game (self->attempt)) > 0;
  /* Translators: “Another Try” heads a puzzle that was failed before. */
  const char *title = self->is_repeat ? _ ("Another Try") : _ ("Your Move");
  gboolean is_rated = self->rating > 0 && !self->failed && !self->is_repeat
                      && !(self->day != 0 && shk_streak_has_day (&self->streak, self->day));
  g_autofree char *goal =
      shk_rule_set_qualify (self->puzzle->position.rule_set, shk_puzzle_get_goal (self->puzzle));
  g_autofree char *task =
      g_strjoin ("\n", goal,
                 is_rated && !begun ? _ ("For your rating, a hint counts as a miss.") : NULL, NULL);

  shk_exercise_page_ask (page, begun ? _ ("Keep Going") : title, task);
}

static void
finish (ShkPuzzlePage *self, const char *result)
{
  g_autoptr (ShkGame) asked = shk_exercise_page_dup_game (SHK_EXERCISE_PAGE (self));
  g_autoptr (GArray) rest =
      shk_puzzle_attempt_conclude (self->attempt, shk_game_get_n_plies (asked));
  const ShkGame *game = shk_puzzle_attempt_get_game (self->attempt);

  self->outcome = shk_puzzle_attempt_explain (self->attempt);
  self->result = result;
  self->finished_on = shk_get_today ();

  g_autofree char *summary = dup_summary (self);

  shk_exercise_page_respond (
      SHK_EXERCISE_PAGE (self),
      &(ShkResponse){ SHK_RESPONSE_DONE, result, summary, &g_array_index (rest, ShkRoute, 0),
                      rest->len, get_next_label (self), .is_triumph = !self->failed,
                      .can_play_out = shk_game_get_outcome (game).result == SHK_RESULT_NONE });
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

  g_autofree char *reply = shk_notation_display (&defense->routes[1]);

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
      finish (self, self->failed ? _ ("Puzzle Finished") : _ ("Solved!"));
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

  fail (self);
  finish (self, _ ("Solution"));
}

static void
on_play_out_confirmed (gpointer page, gboolean confirmed)
{
  ShkPuzzlePage *self = page;

  /* Midnight may have brought another puzzle meanwhile. */
  if (confirmed && self->result != NULL)
    shk_play_session_play_out (shk_page_get_session (self),
                               shk_puzzle_attempt_get_game (self->attempt),
                               self->puzzle->position.turn);
}

static void
shk_puzzle_page_play_out (ShkExercisePage *page)
{
  shk_confirm_leaving (shk_page_get_match (page), GTK_WIDGET (page), on_play_out_confirmed);
}

static void
shk_puzzle_page_next (ShkExercisePage *page)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (page);
  ShkLibrary *library = shk_page_get_library (self);

  if (self->picking)
    return;

  self->picking = TRUE;
  if (self->is_last_failed)
    shk_page_close (self);
  else if (self->sets_failed)
    shk_library_read_training_async (library, self->filter.rule_set,
                                     SHK_ANSWER_TO (self, on_read_for_failed));
  else if (find_next_day (self) != 0)
    open_daily (self, find_next_day (self));
  else
    shk_library_pick_puzzle_async (library, self->puzzle, self->filter,
                                   SHK_ANSWER_TO (self, on_picked));
}

static void
shk_puzzle_page_finalize (GObject *object)
{
  ShkPuzzlePage *self = SHK_PUZZLE_PAGE (object);

  g_clear_pointer (&self->attempt, shk_puzzle_attempt_free);
  g_free (self->outcome);
  g_free (self->rating_news);
  g_free (self->streak_news);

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
  exercise_class->play_out = shk_puzzle_page_play_out;
  exercise_class->solve = shk_puzzle_page_solve;
}

static void
shk_puzzle_page_init (ShkPuzzlePage *self)
{
  self->filter = SHK_ANY_PUZZLE (shk_settings_get_study_rule_set ());
  gtk_widget_add_css_class (GTK_WIDGET (self), "puzzle");
  shk_watch_day (self, G_CALLBACK (on_new_day));
}

ShkPage *
shk_puzzle_page_new_rated (ShkPlaySession *session, ShkPuzzleFilter filter)
{
  ShkPuzzlePage *self = shk_page_new (SHK_TYPE_PUZZLE_PAGE, session);

  self->filter = filter;
  shk_puzzle_page_next (SHK_EXERCISE_PAGE (self));
  show_title (self);

  return SHK_PAGE (self);
}

ShkPage *
shk_puzzle_page_new_failed (ShkPlaySession *session, const ShkPuzzle *first)
{
  ShkPuzzlePage *self = shk_page_new (SHK_TYPE_PUZZLE_PAGE, session);

  self->sets_failed = TRUE;
  self->filter.rule_set = first->position.rule_set;
  self->puzzle = first;
  shk_puzzle_page_next (SHK_EXERCISE_PAGE (self));
  show_title (self);

  return SHK_PAGE (self);
}

ShkPage *
shk_puzzle_page_new_daily (ShkPlaySession *session, guint32 day)
{
  ShkPuzzlePage *self = shk_page_new (SHK_TYPE_PUZZLE_PAGE, session);

  open_daily (self, day);
  show_title (self);

  return SHK_PAGE (self);
}
