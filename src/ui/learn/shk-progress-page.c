#include "ui/learn/shk-progress-page.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "app/shk-settings.h"
#include "app/shk-training-phrases.h"
#include "coach/lessons/shk-course.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-day-watch.h"
#include "ui/learn/shk-rating-plot.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-ladder.h"
#include "ui/widgets/shk-overview.h"
#include "ui/widgets/shk-rule-set-row.h"

struct _ShkProgressPage
{
  ShkPage parent_instance;

  ShkRuleSetRow *rule_set_row;
  GtkWidget *puzzles_group;
  GtkLabel *rating;
  GtkLabel *solved;
  GtkWidget *plot;
  GtkWidget *no_plot;
  GtkWidget *streak_row;
  AdwActionRow *beginner_row;
  GtkProgressBar *beginner_bar;
  AdwActionRow *club_row;
  GtkProgressBar *club_bar;
  AdwActionRow *other_row;
  GtkProgressBar *other_bar;
  GtkWidget *purse_row;
  GtkWidget *ladder_group;
  GtkWidget *advice;
  ShkLadder *ladder;
};

G_DEFINE_FINAL_TYPE (ShkProgressPage, shk_progress_page, SHK_TYPE_PAGE)

static void
show_course (ShkCourseId id, AdwActionRow *row, GtkProgressBar *bar)
{
  g_auto (GStrv) finished = g_settings_get_strv (shk_settings_get (), "finished-lessons");
  g_autoptr (GPtrArray) course = shk_course_load (id);
  guint n_finished = shk_course_count_finished (course, finished);
  g_autofree char *count = shk_phrase_lessons_finished (n_finished, course->len);

  g_object_set (row, "title", shk_course_get_title (id), "subtitle", count, NULL);
  gtk_progress_bar_set_fraction (bar, (double) n_finished / course->len);
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  shk_course_get_title (id), -1);
}

/* A failure is the library's, and is reported with the statistics. */
static void
on_training_read (ShkProgressPage *self, GAsyncResult *result)
{
  const ShkTraining *training = shk_library_training_finish (result, NULL);
  gboolean has_history = training != NULL && training->history.n_points > 0;

  if (!has_history && gtk_widget_is_focus (self->plot))
    gtk_widget_grab_focus (GTK_WIDGET (self->beginner_row));
  gtk_widget_set_visible (self->plot, has_history);
  gtk_widget_set_visible (self->no_plot, !has_history);
  gtk_widget_set_visible (self->puzzles_group, training != NULL);
  gtk_widget_set_visible (self->streak_row, training != NULL && training->streak.best > 0);
  if (training == NULL)
    return;

  g_autofree char *rating = g_strdup_printf (_ ("Your rating: %d"), training->rating);
  g_autofree char *solved = g_strdup_printf (
      ngettext ("%u puzzle solved", "%u puzzles solved", training->n_solved), training->n_solved);
  g_autofree char *streak = shk_phrase_streak (&training->streak);
  g_autofree char *best = shk_phrase_best_streak (&training->streak);

  gtk_label_set_text (self->rating, rating);
  gtk_label_set_text (self->solved, solved);
  g_object_set (self->streak_row, "title", streak, "subtitle", best, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->plot), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  solved, -1);
  if (has_history)
    shk_rating_plot_show (SHK_RATING_PLOT (self->plot), &training->history);
}

static void
on_statistics_read (ShkProgressPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  ShkStatistics statistics;
  gboolean was_read = shk_library_statistics_finish (result, &statistics, NULL, &error);

  gtk_widget_set_visible (self->ladder_group, was_read);
  gtk_widget_set_visible (self->purse_row,
                          was_read && g_settings_get_boolean (shk_settings_get (), "candy"));
  if (!was_read)
    {
      shk_report (self, _ ("Library could not be read"), error);
      return;
    }

  g_autofree char *advice = shk_phrase_suggestion (&statistics);
  g_autofree char *purse =
      g_strdup_printf (ngettext ("%u candy", "%u candies", statistics.purse), statistics.purse);

  shk_ladder_show (self->ladder, &statistics);
  g_object_set (self->advice, "label", advice, "visible", advice != NULL, NULL);
  g_object_set (self->purse_row, "title", purse, NULL);
}

static void
read_progress (ShkProgressPage *self)
{
  ShkLibrary *library = shk_page_get_library (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  shk_library_read_training_async (library, shk_settings_get_study_rule_set (),
                                   SHK_ANSWER_TO (self, on_training_read));
  shk_library_read_statistics_async (library, shk_settings_get_study_rule_set (),
                                     SHK_ANSWER_TO (self, on_statistics_read));
}

static gboolean
shk_progress_page_grab_focus (GtkWidget *widget)
{
  ShkProgressPage *self = SHK_PROGRESS_PAGE (widget);

  return gtk_widget_grab_focus (
      gtk_widget_get_visible (self->plot) ? self->plot : GTK_WIDGET (self->beginner_row));
}

static void
shk_progress_page_class_init (ShkProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = shk_progress_page_grab_focus;

  g_type_ensure (SHK_TYPE_COLUMNS);
  g_type_ensure (SHK_TYPE_LADDER);
  g_type_ensure (SHK_TYPE_OVERVIEW);
  g_type_ensure (SHK_TYPE_RATING_PLOT);
  g_type_ensure (SHK_TYPE_RULE_SET_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, rule_set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, puzzles_group);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, rating);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, solved);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, plot);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, no_plot);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, streak_row);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, beginner_row);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, beginner_bar);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, club_row);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, club_bar);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, other_row);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, other_bar);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, purse_row);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, ladder_group);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, advice);
  gtk_widget_class_bind_template_child (widget_class, ShkProgressPage, ladder);
}

static void
shk_progress_page_init (ShkProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Your Progress"), NULL);

  /* Lessons share this page's place, so none is finished while it is open. */
  show_course (SHK_COURSE_BEGINNER, self->beginner_row, self->beginner_bar);
  show_course (SHK_COURSE_CLUB, self->club_row, self->club_bar);
  show_course (SHK_COURSE_OTHER_RULES, self->other_row, self->other_bar);
  shk_rule_set_row_bind_to_study (self->rule_set_row);
  shk_follow (self->rule_set_row, "notify::selected", read_progress, self);
  g_signal_connect (self, "map", G_CALLBACK (read_progress), NULL);
  shk_follow (shk_settings_get (), "changed::candy", read_progress, self);
  shk_watch_day (self, G_CALLBACK (read_progress));
}
