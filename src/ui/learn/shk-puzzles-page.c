#include "ui/learn/shk-puzzles-page.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "app/shk-training-phrases.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-day-watch.h"
#include "ui/learn/shk-failed-page.h"
#include "ui/learn/shk-link-card.h"
#include "ui/learn/shk-practice-group.h"
#include "ui/learn/shk-puzzle-page.h"
#include "ui/learn/shk-streak-card.h"
#include "ui/shk-answer.h"
#include "ui/widgets/shk-overview.h"
#include "ui/widgets/shk-rule-set-row.h"
#include "ui/widgets/shk-small-board.h"
#include "ui/widgets/shk-styling.h"

struct _ShkPuzzlesPage
{
  ShkPage parent_instance;

  GtkLabel *date;
  ShkSmallBoard *board;
  GtkLabel *goal;
  GtkWidget *daily_button;
  ShkStreakCard *streak;
  GtkWidget *yesterday_card;
  GtkWidget *rated_card;
  GtkWidget *failed_card;
  ShkRuleSetRow *rule_set_row;
  ShkPracticeGroup *practice;
};

G_DEFINE_FINAL_TYPE (ShkPuzzlesPage, shk_puzzles_page, SHK_TYPE_PAGE)

static void
open_daily (ShkPuzzlesPage *self)
{
  shk_page_push (self, shk_puzzle_page_new_daily (shk_page_get_session (self), shk_get_today ()));
}

static void
open_yesterday (ShkPuzzlesPage *self)
{
  shk_page_push (self,
                 shk_puzzle_page_new_daily (shk_page_get_session (self), shk_get_today () - 1));
}

void
shk_puzzles_page_open_rated (ShkPuzzlesPage *self)
{
  shk_page_push (self,
                 shk_puzzle_page_new_rated (shk_page_get_session (self),
                                            SHK_ANY_PUZZLE (shk_settings_get_study_rule_set ())));
}

static void
open_practice (ShkPuzzlesPage *self, const ShkPuzzleFilter *filter)
{
  shk_page_push (self, shk_puzzle_page_new_rated (shk_page_get_session (self), *filter));
}

static void
open_failed (ShkPuzzlesPage *self)
{
  shk_page_push (self, shk_page_new (SHK_TYPE_FAILED_PAGE, shk_page_get_session (self)));
}

static void
show_daily (ShkPuzzlesPage *self, guint32 day, gboolean played, gboolean solved)
{
  const ShkPuzzle *puzzle = shk_puzzles_get_daily (shk_settings_get_study_rule_set (), day);
  g_autofree char *date = shk_phrase_short_date (day);
  const char *outcome = solved ? _ ("Solved! A new one comes at midnight.")
                               : _ ("Played today. A new one comes at midnight.");

  gtk_label_set_text (self->date, date);
  shk_small_board_set_position (self->board, &puzzle->position, puzzle->position.turn == SHK_BLACK);
  gtk_label_set_text (self->goal, played ? outcome : shk_puzzle_get_goal (puzzle));
  gtk_button_set_label (GTK_BUTTON (self->daily_button),
                        played ? _ ("Play I_t Again") : _ ("Play _Today’s Puzzle"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->daily_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->goal), -1);
  shk_widget_set_style (self->daily_button, "suggested-action", !played);
}

static void
show_failed_card (ShkPuzzlesPage *self, gboolean visible)
{
  if (!visible && gtk_widget_is_focus (self->failed_card))
    gtk_widget_grab_focus (self->rated_card);
  gtk_widget_set_visible (self->failed_card, visible);
}

/* Trouble with the file is reported where it matters, on a puzzle's own page. */
static void
on_progress_read (ShkPuzzlesPage *self, GAsyncResult *result)
{
  const ShkTraining *training = shk_library_training_finish (result, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->streak), training != NULL);
  gtk_widget_set_visible (self->yesterday_card, training != NULL && training->streak.at_risk > 0);
  show_failed_card (self, training != NULL && training->n_failed > 0);
  if (training == NULL)
    {
      show_daily (self, shk_get_today (), FALSE, FALSE);
      return;
    }

  g_autofree char *progress =
      g_strdup_printf (ngettext ("Your rating: %d, with %u puzzle solved",
                                 "Your rating: %d, with %u puzzles solved", training->n_solved),
                       training->rating, training->n_solved);
  g_autofree char *failed = g_strdup_printf (
      ngettext ("%u puzzle to try again", "%u puzzles to try again", training->n_failed),
      training->n_failed);

  show_daily (self, training->streak.today, training->streak.played[0], training->daily_solved);
  shk_streak_card_show (self->streak, &training->streak);
  g_object_set (self->rated_card, "subtitle", progress, NULL);
  g_object_set (self->failed_card, "subtitle", failed, NULL);
  shk_practice_group_show (self->practice, training);
}

static void
read_progress (ShkPuzzlesPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  shk_library_read_training_async (shk_page_get_library (self), shk_settings_get_study_rule_set (),
                                   SHK_ANSWER_TO (self, on_progress_read));
}

static gboolean
shk_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SHK_PUZZLES_PAGE (widget)->daily_button);
}

static void
shk_puzzles_page_class_init (ShkPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SHK_PAGE_CLASS (klass)->is_root = TRUE;
  widget_class->grab_focus = shk_puzzles_page_grab_focus;

  g_type_ensure (SHK_TYPE_COLUMNS);
  g_type_ensure (SHK_TYPE_LINK_CARD);
  g_type_ensure (SHK_TYPE_OVERVIEW);
  g_type_ensure (SHK_TYPE_PRACTICE_GROUP);
  g_type_ensure (SHK_TYPE_SMALL_BOARD);
  g_type_ensure (SHK_TYPE_STREAK_CARD);
  g_type_ensure (SHK_TYPE_RULE_SET_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, rule_set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, date);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, board);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, goal);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, daily_button);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, streak);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, yesterday_card);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, rated_card);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, failed_card);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, practice);
  gtk_widget_class_bind_template_callback (widget_class, open_daily);
  gtk_widget_class_bind_template_callback (widget_class, open_failed);
  gtk_widget_class_bind_template_callback (widget_class, open_practice);
  gtk_widget_class_bind_template_callback (widget_class, open_yesterday);
  gtk_widget_class_bind_template_callback (widget_class, shk_puzzles_page_open_rated);
}

static void
shk_puzzles_page_init (ShkPuzzlesPage *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Puzzles"), NULL);

  /* People reach for the pieces. The keyboard has the button below. */
  g_signal_connect_swapped (click, "released", G_CALLBACK (open_daily), self);
  shk_widget_add_gesture (GTK_WIDGET (self->board), click);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->board), "pointer");

  shk_rule_set_row_bind_to_study (self->rule_set_row);
  shk_follow (self->rule_set_row, "notify::selected", read_progress, self);
  g_signal_connect (self, "map", G_CALLBACK (read_progress), NULL);
  shk_watch_day (self, G_CALLBACK (read_progress));
}
