#include "ui/analysis/shk-remark-card.h"

#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-bin-heights.h"
#include "ui/widgets/shk-whole-moves.h"

/* Of what scrolls: on a small phone, and where there is room. */
#define LEAST_HEIGHT 132
#define NATURAL_HEIGHT 270

struct _ShkRemarkCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkButton *button;
  AdwBin *frame;
  GtkScrolledWindow *scroller;
  GtkBox *content;
  GtkLabel *body;
};

G_DEFINE_FINAL_TYPE (ShkRemarkCard, shk_remark_card, GTK_TYPE_BOX)

/* The description is set on focus only, or each change would be spoken twice. */
static gboolean
shk_remark_card_grab_focus (GtkWidget *widget)
{
  if (!gtk_widget_is_focus (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_label_get_text (SHK_REMARK_CARD (widget)->body), -1);

  return GTK_WIDGET_CLASS (shk_remark_card_parent_class)->grab_focus (widget);
}

static void
shk_remark_card_class_init (ShkRemarkCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  shk_widget_class_stop_tab (widget_class);
  widget_class->grab_focus = shk_remark_card_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "remarkcard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/analysis/shk-remark-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkRemarkCard, title);
  gtk_widget_class_bind_template_child (widget_class, ShkRemarkCard, button);
  gtk_widget_class_bind_template_child (widget_class, ShkRemarkCard, frame);
  gtk_widget_class_bind_template_child (widget_class, ShkRemarkCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, ShkRemarkCard, content);
  gtk_widget_class_bind_template_child (widget_class, ShkRemarkCard, body);
}

static void
shk_remark_card_init (ShkRemarkCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_bin_set_heights (self->frame, LEAST_HEIGHT, NATURAL_HEIGHT);
}

void
shk_remark_card_append (ShkRemarkCard *self, GtkWidget *child)
{
  gtk_box_append (self->content, child);
}

void
shk_remark_card_show (ShkRemarkCard *self, const ShkStatus *status)
{
  const char *body = status->body != NULL ? status->body : "";

  if (!g_str_equal (body, gtk_label_get_text (self->body)))
    {
      gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }

  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ "status-card", shk_tone_get_style (status->tone), NULL });
  shk_label_set_text_with_moves (self->title, status->title);
  shk_label_set_text_with_moves (self->body, body);

  if (status->button_label == NULL && gtk_widget_has_focus (GTK_WIDGET (self->button)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->button), status->button_label != NULL);
  if (status->button_label != NULL)
    g_object_set (self->button, "label", status->button_label, "action-name", status->button_action,
                  NULL);
}
