#include "ui/learn/shk-failed-page.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-position-tile.h"
#include "ui/learn/shk-puzzle-page.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-overview.h"

struct _ShkFailedPage
{
  ShkPage parent_instance;

  GtkWidget *list;
  AdwPreferencesGroup *group;
  AdwBin *holder;
  GtkWidget *back_button;
};

G_DEFINE_FINAL_TYPE (ShkFailedPage, shk_failed_page, SHK_TYPE_PAGE)

static void
on_tile_clicked (ShkFailedPage *self, GObject *tile)
{
  shk_page_push (self, shk_puzzle_page_new_failed (shk_page_get_session (self),
                                                   g_object_get_data (tile, "puzzle")));
}

/* It does not name the theme, which would be a hint. */
static GtkWidget *
new_tile (ShkFailedPage *self, const ShkPuzzle *puzzle)
{
  GtkWidget *tile = shk_position_tile_new (&puzzle->position, shk_puzzle_get_goal (puzzle));
  g_autofree char *name = g_strdup_printf (_ ("Difficulty: %u"), puzzle->rating);

  shk_position_tile_set_caption (tile, name, NULL);
  g_object_set_data (G_OBJECT (tile), "puzzle", (gpointer) puzzle);
  g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_tile_clicked), self);

  return tile;
}

static void
show_failed (ShkFailedPage *self, const ShkTraining *training)
{
  GtkWidget *columns = shk_columns_new (SHK_POSITION_TILE_WIDTH);

  for (guint i = 0; i < MIN (training->n_failed, SHK_MAX_LISTED_FAILURES); i++)
    shk_columns_append (SHK_COLUMNS (columns), new_tile (self, training->failed[i]));

  adw_bin_set_child (self->holder, columns);
  adw_preferences_group_set_description (
      self->group,
      training->n_failed > SHK_MAX_LISTED_FAILURES
          ? _ ("These are the latest. Solve them unaided, and older ones take their place.")
          : _ ("Solve one unaided, and it leaves the list. Your rating does not change."));
  gtk_widget_set_visible (self->list, training->n_failed > 0);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (training->n_failed > 0 ? gtk_widget_get_first_child (columns)
                                                  : self->back_button);
}

static void
on_progress_read (ShkFailedPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const ShkTraining *training = shk_library_training_finish (result, &error);

  if (training != NULL)
    show_failed (self, training);
  else
    shk_report (self, _ ("Puzzle progress cannot be kept"), error);
}

static void
read_progress (ShkFailedPage *self)
{
  shk_library_read_training_async (shk_page_get_library (self), shk_settings_get_study_rule_set (),
                                   SHK_ANSWER_TO (self, on_progress_read));
}

static void
shk_failed_page_class_init (ShkFailedPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SHK_TYPE_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-failed-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkFailedPage, list);
  gtk_widget_class_bind_template_child (widget_class, ShkFailedPage, group);
  gtk_widget_class_bind_template_child (widget_class, ShkFailedPage, holder);
  gtk_widget_class_bind_template_child (widget_class, ShkFailedPage, back_button);
  gtk_widget_class_bind_template_callback (widget_class, shk_page_close);
}

static void
shk_failed_page_init (ShkFailedPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Failed Puzzles"), NULL);
  g_signal_connect (self, "map", G_CALLBACK (read_progress), NULL);
}
