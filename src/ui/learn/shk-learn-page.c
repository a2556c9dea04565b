#include "ui/learn/shk-learn-page.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "app/shk-training-phrases.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-lesson-page.h"
#include "ui/learn/shk-link-card.h"
#include "ui/widgets/shk-small-board.h"

/* Two tiles fit across the narrowest window. */
#define TILE_WIDTH 144
#define BOARD_SIZE 120

typedef struct
{
  GtkWidget *button;
  GtkWidget *tick;
  GtkWidget *badge;
} Tile;

struct _ShkLearnPage
{
  ShkPage parent_instance;

  GtkBox *sheet;
  GtkWidget *next_button;
  ShkSmallBoard *next_board;
  GtkLabel *next_heading;
  GtkLabel *next_title;
  GtkProgressBar *bar;
  GtkLabel *count;

  GPtrArray *course;
  /* One for each lesson. */
  Tile *tiles;
};

G_DEFINE_FINAL_TYPE (ShkLearnPage, shk_learn_page, SHK_TYPE_PAGE)

static void
open_lesson (ShkLearnPage *self, guint index)
{
  shk_page_push (self, shk_lesson_page_new (shk_page_get_session (self), self->course, index));
}

static void
on_tile_clicked (ShkLearnPage *self, GtkWidget *button)
{
  guint index = 0;

  while (self->tiles[index].button != button)
    index++;

  open_lesson (self, index);
}

static void
show_start (ShkSmallBoard *board, const ShkLesson *lesson)
{
  const ShkLessonStep *first = lesson->steps->pdata[0];

  shk_small_board_set_position (board, shk_game_get_position (first->game), FALSE);
}

static void
show_next (ShkLearnPage *self, guint next, guint n_finished)
{
  gboolean has_next = next < self->course->len;
  const ShkLesson *lesson = self->course->pdata[has_next ? next : 0];
  const char *heading = has_next ? _ ("Next Lesson") : _ ("Start Again");
  g_autofree char *count = shk_phrase_lessons_finished (n_finished, self->course->len);
  g_autofree char *spoken = g_strjoin (". ", lesson->title, count, NULL);

  show_start (self->next_board, lesson);
  gtk_label_set_text (self->next_heading, heading);
  gtk_label_set_text (self->next_title, lesson->title);
  gtk_label_set_text (self->count, count);
  gtk_progress_bar_set_fraction (self->bar, (double) n_finished / self->course->len);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  heading, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
}

static void
show_progress (ShkLearnPage *self)
{
  g_auto (GStrv) finished = g_settings_get_strv (shk_settings_get (), "finished-lessons");
  guint next = shk_course_find_unfinished (self->course, finished);

  show_next (self, next, shk_course_count_finished (self->course, finished));

  for (guint i = 0; i < self->course->len; i++)
    {
      gboolean done = shk_lesson_is_finished (self->course->pdata[i], finished);

      gtk_widget_set_visible (self->tiles[i].tick, done);
      gtk_widget_set_visible (self->tiles[i].badge, i == next);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->tiles[i].button),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      done ? C_ ("lesson", "Finished") : "", -1);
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

  g_ptr_array_unref (self->course);
  g_free (self->tiles);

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
  g_type_ensure (SHK_TYPE_SMALL_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_board);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_heading);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, next_title);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, bar);
  gtk_widget_class_bind_template_child (widget_class, ShkLearnPage, count);
  gtk_widget_class_bind_template_callback (widget_class, shk_learn_page_open_next_lesson);
}

static GtkWidget *
add_mark (GtkOverlay *overlay, GtkWidget *mark, const char *style_class)
{
  g_object_set (mark, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (mark, style_class);
  gtk_overlay_add_overlay (overlay, mark);

  return mark;
}

static Tile
new_tile (const ShkLesson *lesson)
{
  GtkWidget *board = shk_small_board_new (BOARD_SIZE);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", box, NULL);
  Tile tile = {
    g_object_new (GTK_TYPE_BUTTON, "child", overlay, NULL),
    add_mark (overlay, gtk_image_new_from_icon_name ("object-select-symbolic"), "finished-lesson"),
    add_mark (overlay, gtk_label_new (C_ ("lesson", "Next")), "next-lesson"),
  };

  show_start (SHK_SMALL_BOARD (board), lesson);
  gtk_box_append (GTK_BOX (box), board);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", lesson->title, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (tile.button, "card");
  gtk_widget_add_css_class (tile.button, "lesson");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile.button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  lesson->title, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile.tick), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("lesson", "Finished"), -1);

  return tile;
}

static ShkColumns *
add_group (ShkLearnPage *self, const char *heading)
{
  g_autofree char *title = g_markup_escape_text (heading, -1);
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkWidget *columns = shk_columns_new (TILE_WIDTH);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), columns);
  gtk_box_append (self->sheet, group);

  return SHK_COLUMNS (columns);
}

static void
shk_learn_page_init (ShkLearnPage *self)
{
  ShkColumns *group = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Learn"), NULL);
  self->course = shk_course_load ();
  self->tiles = g_new (Tile, self->course->len);

  for (guint i = 0; i < self->course->len; i++)
    {
      const ShkLesson *lesson = self->course->pdata[i];

      if (lesson->heading != NULL)
        group = add_group (self, lesson->heading);

      self->tiles[i] = new_tile (lesson);
      shk_columns_append (group, self->tiles[i].button);
      g_signal_connect_swapped (self->tiles[i].button, "clicked", G_CALLBACK (on_tile_clicked),
                                self);
    }

  shk_follow (shk_settings_get (), "changed::finished-lessons", show_progress, self);
  show_progress (self);
}

void
shk_learn_page_open_next_lesson (ShkLearnPage *self)
{
  g_auto (GStrv) finished = g_settings_get_strv (shk_settings_get (), "finished-lessons");

  /* With all of them finished, that is the first again. */
  open_lesson (self, shk_course_find_unfinished (self->course, finished) % self->course->len);
}
