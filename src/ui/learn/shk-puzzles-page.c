#include "ui/learn/shk-puzzles-page.h"

#include <glib/gi18n.h>

#include "ui/learn/shk-puzzle-page.h"
#include "ui/shk-answer.h"

struct _ShkPuzzlesPage
{
  ShkPage parent_instance;

  AdwActionRow *daily_row;
  GtkWidget *daily_tick;
  AdwActionRow *puzzles_row;
};

G_DEFINE_FINAL_TYPE (ShkPuzzlesPage, shk_puzzles_page, SHK_TYPE_PAGE)

static void
open_daily (ShkPuzzlesPage *self)
{
  shk_page_push (self, shk_puzzle_page_new (shk_page_get_session (self), TRUE));
}

void
shk_puzzles_page_open_rated (ShkPuzzlesPage *self)
{
  shk_page_push (self, shk_puzzle_page_new (shk_page_get_session (self), FALSE));
}

/* Trouble with the file is reported where it matters, on the puzzles' page. */
static void
on_progress_read (ShkPuzzlesPage *self, GAsyncResult *result)
{
  const ShkTraining *training = shk_library_training_finish (result, NULL);

  if (training == NULL)
    return;

  g_autofree char *progress =
      g_strdup_printf (ngettext ("Your rating: %d, with %u puzzle solved",
                                 "Your rating: %d, with %u puzzles solved", training->n_solved),
                       training->rating, training->n_solved);

  adw_action_row_set_subtitle (self->puzzles_row, progress);
  adw_action_row_set_subtitle (self->daily_row, training->daily_done ? _ ("Done for today")
                                                                     : _ ("A new one every day"));
  gtk_widget_set_visible (self->daily_tick, training->daily_solved);
}

static void
shk_puzzles_page_map (GtkWidget *widget)
{
  shk_library_read_training_async (shk_page_get_library (widget),
                                   SHK_ANSWER_TO (widget, on_progress_read));

  GTK_WIDGET_CLASS (shk_puzzles_page_parent_class)->map (widget);
}

static gboolean
shk_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SHK_PUZZLES_PAGE (widget)->daily_row));
}

static void
shk_puzzles_page_class_init (ShkPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SHK_PAGE_CLASS (klass)->is_root = TRUE;
  widget_class->map = shk_puzzles_page_map;
  widget_class->grab_focus = shk_puzzles_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, daily_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, daily_tick);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, puzzles_row);
  gtk_widget_class_bind_template_callback (widget_class, open_daily);
  gtk_widget_class_bind_template_callback (widget_class, shk_puzzles_page_open_rated);
}

static void
shk_puzzles_page_init (ShkPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Puzzles"), NULL);
}
