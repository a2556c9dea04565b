#include "ui/online/shk-server-group.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "net/shk-invite.h"
#include "ui/compat/shk-toolkit.h"

struct _ShkServerGroup
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *row;
};

G_DEFINE_FINAL_TYPE (ShkServerGroup, shk_server_group, ADW_TYPE_PREFERENCES_GROUP)

static void
on_changed (ShkServerGroup *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->row), "error");
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self),
                                         _ ("To play over the internet, you or a friend must run a "
                                            "Shashki server. There is no public one."));
}

static void
on_apply (ShkServerGroup *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->row)));
  g_autofree char *base = text[0] != '\0' ? shk_invite_parse_server (text, &error) : g_strdup ("");

  if (error == NULL)
    {
      g_settings_set_string (shk_settings_get (), "server-address", base);
      return;
    }

  /* Above the row, which may be the last thing in sight. */
  g_autofree char *problem = g_markup_printf_escaped ("<b>%s</b>", error->message);

  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self), problem);
  gtk_widget_add_css_class (GTK_WIDGET (self->row), "error");
  shk_widget_announce (GTK_WIDGET (self), error->message);
}

static void
shk_server_group_class_init (ShkServerGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/online/shk-server-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkServerGroup, row);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
shk_server_group_init (ShkServerGroup *self)
{
  g_autofree char *address = g_settings_get_string (shk_settings_get (), "server-address");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->row, address);
  on_changed (self);
}

AdwPreferencesGroup *
shk_server_group_new (void)
{
  return g_object_new (SHK_TYPE_SERVER_GROUP, NULL);
}
