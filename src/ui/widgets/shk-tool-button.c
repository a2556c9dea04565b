#include "ui/widgets/shk-tool-button.h"

struct _ShkToolButton
{
  GtkButton parent_instance;

  GtkImage *icon;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (ShkToolButton, shk_tool_button, GTK_TYPE_BUTTON)

enum
{
  PROP_ICON = 1,
  PROP_CAPTION,
};

static void
shk_tool_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ShkToolButton *self = SHK_TOOL_BUTTON (object);

  if (id == PROP_ICON)
    gtk_image_set_from_icon_name (self->icon, g_value_get_string (value));
  else if (id == PROP_CAPTION)
    {
      gtk_label_set_text (self->caption, g_value_get_string (value));
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      g_value_get_string (value), -1);
    }
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
shk_tool_button_class_init (ShkToolButtonClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = shk_tool_button_set_property;
  g_object_class_install_property (object_class, PROP_ICON,
                                   g_param_spec_string ("icon", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_CAPTION,
                                   g_param_spec_string ("caption", NULL, NULL, NULL, flags));
}

static void
shk_tool_button_init (ShkToolButton *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);

  self->icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->caption = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (box, GTK_WIDGET (self->icon));
  gtk_box_append (box, GTK_WIDGET (self->caption));
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (box));
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}
