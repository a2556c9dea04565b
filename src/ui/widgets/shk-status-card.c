#include "ui/widgets/shk-status-card.h"

#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-whole-moves.h"

#define GAP 6

struct _ShkStatusCard
{
  GtkWidget parent_instance;

  GtkWidget *text;
  GtkLabel *title;
  GtkLabel *body;
  GtkWidget *buttons;
  GtkButton *button;
  GtkButton *other_button;
};

G_DEFINE_FINAL_TYPE (ShkStatusCard, shk_status_card, GTK_TYPE_WIDGET)

static int
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

typedef struct
{
  gboolean is_stacked;
  int text_width;
  int buttons_height;
  int height;
} Arrangement;

static Arrangement
arrange (ShkStatusCard *self, int width)
{
  int text_height = measure (self->text, GTK_ORIENTATION_VERTICAL, width);

  if (!gtk_widget_get_visible (self->buttons))
    return (Arrangement){ FALSE, width, 0, text_height };

  int buttons_height = measure (self->buttons, GTK_ORIENTATION_VERTICAL, -1);
  int rest = width - GAP - measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1);
  Arrangement stacked = { TRUE, width, buttons_height, text_height + GAP + buttons_height };

  if (rest < width / 3 || rest < measure (self->text, GTK_ORIENTATION_HORIZONTAL, -1)
      || gtk_widget_has_css_class (GTK_WIDGET (self), "two-buttons"))
    return stacked;

  text_height = measure (self->text, GTK_ORIENTATION_VERTICAL, rest);

  return text_height > stacked.height
             ? stacked
             : (Arrangement){ FALSE, rest, buttons_height, MAX (text_height, buttons_height) };
}

static GtkSizeRequestMode
shk_status_card_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
shk_status_card_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  ShkStatusCard *self = SHK_STATUS_CARD (widget);
  int buttons_width = measure (self->buttons, GTK_ORIENTATION_HORIZONTAL, -1);
  int least;
  int widest;

  gtk_widget_measure (self->text, GTK_ORIENTATION_HORIZONTAL, -1, &least, &widest, NULL, NULL);
  *minimum = MAX (least, buttons_width);
  *natural = widest + GAP + buttons_width;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural =
        arrange (self, for_size < 0 ? 2 * *natural : MAX (for_size, *minimum)).height;
}

static void
shk_status_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ShkStatusCard *self = SHK_STATUS_CARD (widget);
  Arrangement plan = arrange (self, width);
  GtkAllocation text = { 0, 0, plan.text_width, height };
  GtkAllocation buttons = { plan.text_width + GAP, 0, width - plan.text_width - GAP, height };

  if (plan.is_stacked)
    {
      text.height -= GAP + plan.buttons_height;
      buttons = (GtkAllocation){ 0, text.height + GAP, width, plan.buttons_height };
    }
  else if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      text.x = width - text.width;
      buttons.x = 0;
    }

  gtk_widget_size_allocate (self->text, &text, -1);
  if (gtk_widget_get_visible (self->buttons))
    gtk_widget_size_allocate (self->buttons, &buttons, -1);
}

static void
shk_status_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SHK_TYPE_STATUS_CARD);

  G_OBJECT_CLASS (shk_status_card_parent_class)->dispose (object);
}

/* The description is set on focus only, or each change would be spoken twice. */
static gboolean
shk_status_card_grab_focus (GtkWidget *widget)
{
  if (!gtk_widget_is_focus (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_label_get_text (SHK_STATUS_CARD (widget)->body), -1);

  return GTK_WIDGET_CLASS (shk_status_card_parent_class)->grab_focus (widget);
}

static void
shk_status_card_class_init (ShkStatusCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_status_card_dispose;
  shk_widget_class_stop_tab (widget_class);
  widget_class->get_request_mode = shk_status_card_get_request_mode;
  widget_class->measure = shk_status_card_measure;
  widget_class->size_allocate = shk_status_card_size_allocate;
  widget_class->grab_focus = shk_status_card_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/widgets/shk-status-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkStatusCard, text);
  gtk_widget_class_bind_template_child (widget_class, ShkStatusCard, title);
  gtk_widget_class_bind_template_child (widget_class, ShkStatusCard, body);
  gtk_widget_class_bind_template_child (widget_class, ShkStatusCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, ShkStatusCard, button);
  gtk_widget_class_bind_template_child (widget_class, ShkStatusCard, other_button);
}

static void
shk_status_card_init (ShkStatusCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_button (GtkButton *button, const char *label, const char *action)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  if (label != NULL)
    {
      gtk_button_set_label (button, label);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
    }
}

const char *
shk_tone_get_style (ShkTone tone)
{
  static const char *const styles[] = {
    [SHK_TONE_PLAIN] = NULL, [SHK_TONE_WARNING] = "refusal", [SHK_TONE_RESULT] = "result",
    [SHK_TONE_TIP] = "tip",  [SHK_TONE_VICTORY] = "victory", [SHK_TONE_PRAISE] = "praise",
  };

  return styles[tone];
}

void
shk_status_card_show (ShkStatusCard *self, const ShkStatus *status)
{
  g_return_if_fail (SHK_IS_STATUS_CARD (self));

  const char *body = status->body != NULL ? status->body : "";
  gboolean has_both = status->button_label != NULL && status->other_label != NULL;

  if (!g_str_equal (body, gtk_label_get_text (self->body)))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ "status-card", shk_tone_get_style (status->tone), NULL });
  shk_label_set_text_with_moves (self->title, status->title);
  shk_label_set_text_with_moves (self->body, body);
  gtk_widget_set_visible (GTK_WIDGET (self->body), status->body != NULL);

  if (has_both)
    gtk_widget_add_css_class (GTK_WIDGET (self), "two-buttons");
  gtk_widget_set_visible (self->buttons,
                          status->button_label != NULL || status->other_label != NULL);
  show_button (self->button, status->button_label, status->button_action);
  show_button (self->other_button, status->other_label, status->other_action);
}

char *
shk_status_card_dup_text (ShkStatusCard *self)
{
  const char *title = gtk_label_get_text (self->title);
  gboolean has_stop = g_regex_match_simple ("[.!?…]$", title, 0, 0);

  return g_strchomp (
      g_strconcat (title, has_stop ? " " : ". ", gtk_label_get_text (self->body), NULL));
}
