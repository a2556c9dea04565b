#include "ui/widgets/shk-game-row.h"

#include "app/shk-phrases.h"
#include "coach/shk-coach-phrases.h"

struct _ShkGameRow
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *result;
  GtkWidget *warning;
  GtkWidget *review_button;
  GtkWidget *delete_button;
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
shk_game_row_class_init (ShkGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = shk_game_row_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/widgets/shk-game-row.ui");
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

void
shk_game_row_show (ShkGameRow *self, const ShkGameSummary *summary)
{
  g_autofree char *title = shk_phrase_players (summary);
  g_autofree char *details = shk_phrase_occasion (summary);
  g_autofree char *spoken =
      g_strjoin (", ", title, details, shk_phrase_result (summary->result),
                 summary->faulty ? gtk_widget_get_tooltip_text (self->warning) : NULL, NULL);

  /* The list's own row is what takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->details, details);
  gtk_label_set_text (self->result, shk_phrase_score (summary->result));
  gtk_widget_set_visible (self->warning, summary->faulty);
  gtk_widget_set_visible (self->review_button, summary->n_plies > 0);
  gtk_widget_set_visible (self->delete_button, summary->id != 0);

  if (summary->id != 0)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->delete_button), "x", summary->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->delete_button), "library.delete");
    }
}

void
shk_game_row_set_position (ShkGameRow *self, guint position)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->review_button), "u", position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->review_button), "games.review");
}

void
shk_game_row_delete (ShkGameRow *self)
{
  if (gtk_widget_get_visible (self->delete_button))
    g_signal_emit_by_name (self->delete_button, "clicked");
}
