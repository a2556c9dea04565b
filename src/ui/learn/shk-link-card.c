#include "ui/learn/shk-link-card.h"

struct _ShkLinkCard
{
  GtkButton parent_instance;

  GtkWidget *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *count;
  GtkWidget *arrow;
};

G_DEFINE_FINAL_TYPE (ShkLinkCard, shk_link_card, GTK_TYPE_BUTTON)

enum
{
  PROP_ICON = 1,
  PROP_TITLE,
  PROP_SUBTITLE,
  PROP_COUNT,
  N_PROPERTIES
};

static void
shk_link_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ShkLinkCard *self = SHK_LINK_CARD (object);
  const char *text = g_value_get_string (value);

  switch (id)
    {
    case PROP_ICON:
      g_object_set (self->icon, "icon-name", text, "visible", TRUE, NULL);
      break;
    case PROP_TITLE:
      gtk_label_set_text (self->title, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
      break;
    case PROP_SUBTITLE:
      g_object_set (self->subtitle, "label", text, "visible", TRUE, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      text, -1);
      break;
    case PROP_COUNT:
      g_object_set (self->count, "label", text, "visible", TRUE, NULL);
      gtk_widget_set_visible (self->arrow, FALSE);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
shk_link_card_class_init (ShkLinkCardClass *klass)
{
  static const char *const names[] = { NULL, "icon", "title", "subtitle", "count" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = shk_link_card_set_property;
  for (guint id = PROP_ICON; id < N_PROPERTIES; id++)
    g_object_class_install_property (
        G_OBJECT_CLASS (klass), id,
        g_param_spec_string (names[id], NULL, NULL, NULL,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-link-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkLinkCard, icon);
  gtk_widget_class_bind_template_child (widget_class, ShkLinkCard, title);
  gtk_widget_class_bind_template_child (widget_class, ShkLinkCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ShkLinkCard, count);
  gtk_widget_class_bind_template_child (widget_class, ShkLinkCard, arrow);
}

static void
shk_link_card_init (ShkLinkCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
