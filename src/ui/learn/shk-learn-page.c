#include "ui/learn/shk-learn-page.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "app/shk-training-phrases.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-course-view.h"
#include "ui/learn/shk-lesson-page.h"
#include "ui/learn/shk-link-card.h"
#include "ui/widgets/shk-overview.h"

/* Shows a course's progress, and its lessons when it is pressed. */
typedef struct
{
  GtkToggleButton *button;
  GtkProgressBar *bar;
  GtkLabel *count;
} Tab;

struct _ShkLearnPage
{
  ShkPage parent_instance;

  ShkOverview *sheet;
  GtkWidget *next_button;
  ShkSmallBoard *next_board;
  GtkLabel *next_heading;
  GtkLabel *next_title;
  GtkLabel *next_course;
  GtkBox *tab_box;

  GPtrArray *courses[SHK_N_COURSES];
  Tab tabs[SHK_N_COURSES];
  /* Where the button for the next lesson leads. */
  ShkCourseId current;
  guint next;
};

G_DEFINE_FINAL_TYPE (ShkLearnPage, shk_learn_page, SHK_TYPE_PAGE)

static void
open_lesson (ShkLearnPage *self, ShkCourseId id, guint index)
{
  shk_page_push (self,
                 shk_lesson_page_new (shk_page_get_session (self), id, self->courses[id], index));
}

static void
open_next_lesson (ShkLearnPage *self)
{
  open_lesson (self, self->current, self->next);
}

static void
on_lesson_chosen (ShkLearnPage *self, guint index)
{
  ShkCourseId id = 0;

  while (!gtk_toggle_button_get_active (self->tabs[id].button))
    id++;

  open_lesson (self, id, index);
}

static void
show_next (ShkLearnPage *self, GStrv finished)
{
  self->current = shk_course_find_current (self->courses, finished);

  GPtrArray *course = self->courses[self->current];
  guint unfinished = shk_course_find_unfinished (course, finished);

  /* With all of them finished, that is the first again. */
  self->next = unfinished % course->len;

  const ShkLesson *lesson = course->pdata[self->next];
  const char *heading = unfinished < course->len ? _ ("Next Lesson") : _ ("Start Again");
  const char *course_title = shk_course_get_title (self->current);
  g_autofree char *spoken = g_strjoin (". ", lesson->title, course_title, NULL);

  shk_lesson_show_start (lesson, self->next_board);
  gtk_label_set_text (self->next_heading, heading);
  gtk_label_set_text (self->next_title, lesson->title);
  gtk_label_set_text (self->next_course, course_title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  heading, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
}

static void
show_progress (ShkLearnPage *self)
{
  g_auto (GStrv) finished = g_settings_get_strv (shk_settings_get (), "finished-lessons");

  show_next (self, finished);
  gtk_toggle_button_set_active (self->tabs[self->current].button, TRUE);

  for (ShkCourseId id = 0; id < SHK_N_COURSES; id++)
    {
      const Tab *tab = &self->tabs[id];
      guint n_lessons = self->courses[id]->len;
      guint n_finished = shk_course_count_finished (self->courses[id], finished);
      g_autofree char *count = shk_phrase_lessons_finished (n_finished, n_lessons);

      gtk_label_set_text (tab->count, count);
      gtk_progress_bar_set_fraction (tab->bar, (double) n_finished / n_lessons);
      gtk_accessible_update_property (GTK_ACCESSIBLE (tab->button),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, count, -1);
    }
}

static gboolean
shk_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SHK_LEARN_PAGE (widget)->next_button);
}

static void
shk_learn_page_finalize (GObject *object)
{
  ShkLearnPage *self = SHK_LEARN_PAGE (object);

  for (ShkCourseId id = 0; id < SHK_N_COURSES; id++)
    g_ptr_array_unref (self->courses[id]);

  G_OBJECT_CLASS (shk_learn_page_parent_class)->finalize (object);
}

static void
shk_learn_page_class_init (ShkLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_learn_page_finalize;
  SHK_PAGE_CLASS (klass)->is_root = TRUE;
  widget_class->grab_focus = shk_learn_page_grab_focus;

  g_type_ensure (SHK_TYPE_COLUMNS);
  g_type_ensure (SHK_TYPE_LINK_CARD);
  g_type_ensure (SHK_TYPE_OVERVIEW);
  g_type_ensure (SHK_TYPE_SMALL_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_board);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_heading);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_title);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_course);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, tab_box);
  gtk_widget_class_bind_template_callback (widget_class, open_next_lesson);
}

static GtkLabel *
new_label (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style_class);

  return GTK_LABEL (label);
}

static Tab
new_tab (const char *title, GtkToggleButton *group)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  Tab tab = {
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", group, NULL),
    g_object_new (GTK_TYPE_PROGRESS_BAR, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL),
    new_label (NULL, "caption"),
  };

  gtk_box_append (box, GTK_WIDGET (new_label (title, "heading")));
  gtk_box_append (box, GTK_WIDGET (tab.count));
  gtk_box_append (box, GTK_WIDGET (tab.bar));
  gtk_widget_add_css_class (GTK_WIDGET (tab.bar), "short");
  gtk_widget_add_css_class (GTK_WIDGET (tab.button), "card");
  gtk_widget_add_css_class (GTK_WIDGET (tab.button), "course");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tab.button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tab.bar), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);

  return tab;
}

static void
shk_learn_page_init (ShkLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Learn"), NULL);

  for (ShkCourseId id = 0; id < SHK_N_COURSES; id++)
    {
      self->courses[id] = shk_course_load (id);
      self->tabs[id] = new_tab (shk_course_get_title (id), self->tabs[0].button);

      GtkWidget *view = shk_course_view_new (self->courses[id]);

      gtk_box_append (self->tab_box, GTK_WIDGET (self->tabs[id].button));
      shk_overview_append (self->sheet, view);
      g_object_bind_property (self->tabs[id].button, "active", view, "visible",
                              G_BINDING_SYNC_CREATE);
      g_signal_connect_swapped (view, "lesson-chosen", G_CALLBACK (on_lesson_chosen), self);
    }

  shk_follow (shk_settings_get (), "changed::finished-lessons", show_progress, self);
  show_progress (self);
}

ShkPage *
shk_learn_page_begin_lesson (ShkLearnPage *self, ShkRuleSet rule_set)
{
  ShkPlaySession *session = shk_page_get_session (self);
  GPtrArray *others = self->courses[SHK_COURSE_OTHER_RULES];

  for (guint i = 0; i < others->len; i++)
    {
      const ShkLesson *lesson = others->pdata[i];
      const ShkLessonStep *step = lesson->steps->pdata[0];

      if (shk_game_get_rule_set (step->game) == rule_set)
        return shk_lesson_page_new (session, SHK_COURSE_OTHER_RULES, others, i);
    }

  return shk_lesson_page_new (session, self->current, self->courses[self->current], self->next);
}
