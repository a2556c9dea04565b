#include "ui/widgets/shk-icon-button.h"

struct _ShkIconButton
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (ShkIconButton, shk_icon_button, GTK_TYPE_BUTTON)

static void
take_name (GtkWidget *widget)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_widget_get_tooltip_text (widget), -1);
}

static void
shk_icon_button_class_init (ShkIconButtonClass *klass)
{
}

static void
shk_icon_button_init (ShkIconButton *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  g_signal_connect (self, "notify::tooltip-text", G_CALLBACK (take_name), NULL);
}
