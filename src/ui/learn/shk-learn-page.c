#include "ui/learn/shk-learn-page.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "coach/lessons/shk-course.h"
#include "ui/learn/shk-lesson-page.h"

typedef struct
{
  AdwActionRow *row;
  GtkWidget *tick;
  GtkWidget *badge;
} LessonRow;

struct _ShkLearnPage
{
  ShkPage parent_instance;

  AdwPreferencesPage *groups;
  AdwActionRow *next_row;

  GPtrArray *course;
  /* One for each lesson. */
  LessonRow *rows;
};

G_DEFINE_FINAL_TYPE (ShkLearnPage, shk_learn_page, SHK_TYPE_PAGE)

static void
open_lesson (ShkLearnPage *self, guint index)
{
  shk_page_push (self, shk_lesson_page_new (shk_page_get_session (self), self->course, index));
}

static void
on_lesson_activated (ShkLearnPage *self, AdwActionRow *row)
{
  guint index = 0;

  while (self->rows[index].row != row)
    index++;

  open_lesson (self, index);
}

static void
update_lessons (ShkLearnPage *self)
{
  g_auto (GStrv) finished = g_settings_get_strv (shk_settings_get (), "finished-lessons");
  guint next = shk_course_find_unfinished (self->course, finished);

  gtk_widget_set_visible (GTK_WIDGET (self->next_row), next < self->course->len);

  for (guint i = 0; i < self->course->len; i++)
    {
      const ShkLesson *lesson = self->course->pdata[i];
      gboolean done = shk_lesson_is_finished (lesson, finished);

      gtk_widget_set_visible (self->rows[i].tick, done);
      gtk_widget_set_visible (self->rows[i].badge, i == next);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows[i].row),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      done ? C_ ("lesson", "Finished") : "", -1);
      if (i == next)
        adw_action_row_set_subtitle (self->next_row, lesson->title);
    }
}

static void
shk_learn_page_map (GtkWidget *widget)
{
  ShkLearnPage *self = SHK_LEARN_PAGE (widget);

  update_lessons (self);

  GTK_WIDGET_CLASS (shk_learn_page_parent_class)->map (widget);
}

static gboolean
shk_learn_page_grab_focus (GtkWidget *widget)
{
  ShkLearnPage *self = SHK_LEARN_PAGE (widget);
  gboolean has_next = gtk_widget_get_visible (GTK_WIDGET (self->next_row));

  return gtk_widget_grab_focus (GTK_WIDGET (has_next ? self->next_row : self->rows[0].row));
}

static void
shk_learn_page_finalize (GObject *object)
{
  ShkLearnPage *self = SHK_LEARN_PAGE (object);

  g_ptr_array_unref (self->course);
  g_free (self->rows);

  G_OBJECT_CLASS (shk_learn_page_parent_class)->finalize (object);
}

static void
shk_learn_page_class_init (ShkLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_learn_page_finalize;
  SHK_PAGE_CLASS (klass)->is_root = TRUE;
  widget_class->map = shk_learn_page_map;
  widget_class->grab_focus = shk_learn_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, groups);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_row);
  gtk_widget_class_bind_template_callback (widget_class, shk_learn_page_open_next_lesson);
}

static LessonRow
new_lesson_row (const ShkLesson *lesson)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                    lesson->title, "activatable", TRUE, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", NULL);
  GtkWidget *badge = gtk_label_new (C_ ("lesson", "Next"));

  gtk_widget_add_css_class (tick, "success");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tick), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("lesson", "Finished"), -1);
  gtk_widget_add_css_class (badge, "next-lesson");
  gtk_widget_set_valign (badge, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, tick);
  adw_action_row_add_suffix (row, badge);

  return (LessonRow){ row, tick, badge };
}

static void
shk_learn_page_init (ShkLearnPage *self)
{
  AdwPreferencesGroup *group = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Learn"), NULL);
  self->course = shk_course_load ();
  self->rows = g_new (LessonRow, self->course->len);

  for (guint i = 0; i < self->course->len; i++)
    {
      const ShkLesson *lesson = self->course->pdata[i];

      if (lesson->heading != NULL)
        {
          g_autofree char *title = g_markup_escape_text (lesson->heading, -1);

          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          adw_preferences_page_add (self->groups, group);
        }

      self->rows[i] = new_lesson_row (lesson);
      adw_preferences_group_add (group, GTK_WIDGET (self->rows[i].row));
      g_signal_connect_swapped (self->rows[i].row, "activated", G_CALLBACK (on_lesson_activated),
                                self);
    }
}

void
shk_learn_page_open_next_lesson (ShkLearnPage *self)
{
  g_auto (GStrv) finished = g_settings_get_strv (shk_settings_get (), "finished-lessons");

  /* With all of them finished, that is the first again. */
  open_lesson (self, shk_course_find_unfinished (self->course, finished) % self->course->len);
}
