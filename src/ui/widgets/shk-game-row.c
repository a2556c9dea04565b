#include "ui/widgets/shk-game-row.h"

#include "app/shk-game-caption.h"
#include "ui/shk-answer.h"
#include "ui/widgets/shk-icon-button.h"
#include "ui/widgets/shk-small-board.h"
#include "ui/widgets/shk-styling.h"

struct _ShkGameRow
{
  GtkBox parent_instance;

  ShkSmallBoard *board;
  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *result;
  GtkWidget *warning;
  GtkWidget *review_button;
  GtkWidget *delete_button;

  ShkGameList *list;
  /* Weak, since it owns the row. */
  GtkListItem *item;
  GObject *game;
  gboolean flipped;
  guint read_source;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (ShkGameRow, shk_game_row, GTK_TYPE_BOX)

/* GTK 4.8 offers the focus to the buttons before their row, so the game would never be named. */
static gboolean
shk_game_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return (gtk_widget_is_focus (gtk_widget_get_parent (widget))
          || gtk_widget_get_focus_child (widget) != NULL)
         && GTK_WIDGET_CLASS (shk_game_row_parent_class)->focus (widget, direction);
}

static void
stop_reading (ShkGameRow *self)
{
  g_clear_handle_id (&self->read_source, g_source_remove);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* The view keeps two hundred rows, and maps only those in sight. "Today" may have passed too. */
static void
shk_game_row_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (shk_game_row_parent_class)->map (widget);
  shk_game_row_update (SHK_GAME_ROW (widget));
}

static void
shk_game_row_unmap (GtkWidget *widget)
{
  stop_reading (SHK_GAME_ROW (widget));
  GTK_WIDGET_CLASS (shk_game_row_parent_class)->unmap (widget);
}

static void
shk_game_row_dispose (GObject *object)
{
  ShkGameRow *self = SHK_GAME_ROW (object);

  stop_reading (self);
  g_clear_weak_pointer (&self->item);
  g_clear_object (&self->game);
  g_clear_object (&self->list);

  G_OBJECT_CLASS (shk_game_row_parent_class)->dispose (object);
}

static void
shk_game_row_class_init (ShkGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_game_row_dispose;
  widget_class->focus = shk_game_row_focus;
  widget_class->map = shk_game_row_map;
  widget_class->unmap = shk_game_row_unmap;

  g_type_ensure (SHK_TYPE_ICON_BUTTON);
  g_type_ensure (SHK_TYPE_SMALL_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/widgets/shk-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkGameRow, board);
  gtk_widget_class_bind_template_child (widget_class, ShkGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, ShkGameRow, details);
  gtk_widget_class_bind_template_child (widget_class, ShkGameRow, result);
  gtk_widget_class_bind_template_child (widget_class, ShkGameRow, warning);
  gtk_widget_class_bind_template_child (widget_class, ShkGameRow, review_button);
  gtk_widget_class_bind_template_child (widget_class, ShkGameRow, delete_button);
}

static void
shk_game_row_init (ShkGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
number_button (ShkGameRow *self)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->review_button), "u",
                                    gtk_list_item_get_position (self->item));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->review_button), "games.review");
}

GtkWidget *
shk_game_row_new (ShkGameList *list, GtkListItem *item)
{
  ShkGameRow *self = g_object_new (SHK_TYPE_GAME_ROW, NULL);

  self->list = g_object_ref (list);
  g_set_weak_pointer (&self->item, item);
  g_signal_connect_object (item, "notify::position", G_CALLBACK (number_button), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
show_caption (ShkGameRow *self, const ShkGameSummary *summary)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_auto (ShkGameCaption) caption = shk_game_caption_make (summary, now);
  g_autofree char *spoken =
      g_strjoin (", ", caption.title, caption.result, caption.details,
                 summary->faulty ? gtk_widget_get_tooltip_text (self->warning) : NULL, NULL);

  /* The list's own row is what takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_label_set_text (self->title, caption.title);
  gtk_label_set_text (self->result, caption.result);
  gtk_label_set_text (self->details, caption.details);
  shk_widget_set_style (self->result, "success", caption.won);
  self->flipped = caption.near_side == SHK_BLACK;
}

/* A game that cannot be read keeps an empty board, and says why when it is opened. */
static void
on_end_read (ShkGameRow *self, GAsyncResult *result)
{
  ShkPosition end;

  if (shk_game_list_read_end_finish (result, &end, NULL))
    shk_small_board_set_position (self->board, &end, self->flipped);
}

static gboolean
read_end (gpointer data)
{
  ShkGameRow *self = data;

  self->read_source = 0;
  if (self->item == NULL || gtk_list_item_get_item (self->item) == NULL)
    return G_SOURCE_REMOVE;

  self->reading = g_cancellable_new ();
  shk_game_list_read_end_async (self->list, gtk_list_item_get_position (self->item), self->reading,
                                SHK_ANSWER_TO (self, on_end_read));

  return G_SOURCE_REMOVE;
}

void
shk_game_row_update (ShkGameRow *self)
{
  GObject *game = self->item != NULL ? gtk_list_item_get_item (self->item) : NULL;

  stop_reading (self);
  if (game == NULL)
    return;

  const ShkGameSummary *summary = shk_game_list_item_get_summary (game);

  if (g_set_object (&self->game, game))
    shk_small_board_set_position (self->board, NULL, FALSE);
  show_caption (self, summary);
  number_button (self);
  gtk_widget_set_visible (self->warning, summary->faulty);
  gtk_widget_set_visible (self->review_button, summary->n_plies > 0);
  gtk_widget_set_visible (self->delete_button, summary->id != 0);

  if (summary->id != 0)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->delete_button), "x", summary->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->delete_button), "library.delete");
    }

  /* Not at once: a new row is mapped until the next frame finds that it is out of sight. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->read_source = g_idle_add_full (GDK_PRIORITY_REDRAW + 1, read_end, self, NULL);
}

void
shk_game_row_delete (ShkGameRow *self)
{
  if (gtk_widget_get_visible (self->delete_button))
    g_signal_emit_by_name (self->delete_button, "clicked");
}
