#include "ui/online/shk-host-group.h"

#include <glib/gi18n.h>

#include "app/shk-properties.h"
#include "app/shk-settings.h"
#include "net/shk-interfaces.h"
#include "net/shk-invite.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/online/shk-reach-phrases.h"

/* In the setting "online-place", which otherwise holds an address. */
#define SERVER "server"

struct _ShkHostGroup
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *name_row;
  AdwComboRow *place_row;
  GtkWidget *server_row;
  GtkLabel *note;

  /* The choice after these is the server. */
  GPtrArray *interfaces;
};

G_DEFINE_FINAL_TYPE (ShkHostGroup, shk_host_group, ADW_TYPE_PREFERENCES_GROUP)

/* NULL for the server. */
static GInetAddress *
get_address (ShkHostGroup *self, guint index)
{
  return index < self->interfaces->len ? ((ShkInterface *) self->interfaces->pdata[index])->address
                                       : NULL;
}

static char *
dup_keyword (ShkHostGroup *self, guint index)
{
  GInetAddress *address = get_address (self, index);

  return address != NULL ? g_inet_address_to_string (address) : g_strdup (SERVER);
}

static GInetAddress *
get_chosen_address (ShkHostGroup *self)
{
  return get_address (self, adw_combo_row_get_selected (self->place_row));
}

static char *
dup_server (ShkHostGroup *self, GError **error)
{
  return shk_invite_parse_server (gtk_editable_get_text (GTK_EDITABLE (self->server_row)), error);
}

static void
show_note (ShkHostGroup *self, const char *note, const char *style)
{
  gtk_label_set_text (self->note, note);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note), (const char *[]){ style, NULL });
}

static void
on_place_changed (ShkHostGroup *self)
{
  GInetAddress *address = get_chosen_address (self);

  gtk_widget_set_visible (self->server_row, address == NULL);
  gtk_widget_remove_css_class (self->server_row, "error");

  if (address == NULL)
    show_note (self,
               _ ("To play over the internet, you or a friend must run a Shashki server. There is "
                  "no public one."),
               "dim-label");
  else if (shk_reach_of_address (address) == SHK_REACH_COMPUTER)
    show_note (self, _ ("There is no network. The link will work only on this computer."),
               "warning");
  else
    show_note (self, shk_phrase_reach (shk_reach_of_address (address), TRUE), "dim-label");
}

/* An address is shown only where it has to tell two places apart. */
static char *
dup_place_name (GPtrArray *interfaces, guint index)
{
  const ShkInterface *interface = interfaces->pdata[index];
  g_autofree char *name = shk_phrase_interface (interface);
  g_autofree char *address = g_inet_address_to_string (interface->address);

  for (guint i = 0; i < index; i++)
    {
      g_autofree char *earlier = shk_phrase_interface (interfaces->pdata[i]);

      if (g_str_equal (earlier, name))
        return g_strdup_printf ("%s · %s", name, address);
    }

  return g_steal_pointer (&name);
}

static void
list_places (ShkHostGroup *self)
{
  g_autoptr (GtkStringList) places = gtk_string_list_new (NULL);
  g_autofree char *last = g_settings_get_string (shk_settings_get (), "online-place");

  for (guint i = 0; i < self->interfaces->len; i++)
    gtk_string_list_take (places, dup_place_name (self->interfaces, i));
  /* Translators: a place to host a game. Its address is typed in below. */
  gtk_string_list_append (places, _ ("A Server"));
  adw_combo_row_set_model (self->place_row, G_LIST_MODEL (places));

  /* Hosting here is not encrypted, so on a public address it has to be chosen. */
  if (self->interfaces->len > 0
      && shk_reach_of_address (get_address (self, 0)) == SHK_REACH_INTERNET)
    adw_combo_row_set_selected (self->place_row, self->interfaces->len);

  for (guint i = 0; i <= self->interfaces->len; i++)
    {
      g_autofree char *keyword = dup_keyword (self, i);

      if (g_str_equal (keyword, last))
        adw_combo_row_set_selected (self->place_row, i);
    }
}

static void
shk_host_group_finalize (GObject *object)
{
  ShkHostGroup *self = SHK_HOST_GROUP (object);

  g_ptr_array_unref (self->interfaces);

  G_OBJECT_CLASS (shk_host_group_parent_class)->finalize (object);
}

static void
shk_host_group_class_init (ShkHostGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_host_group_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/online/shk-host-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkHostGroup, name_row);
  gtk_widget_class_bind_template_child (widget_class, ShkHostGroup, place_row);
  gtk_widget_class_bind_template_child (widget_class, ShkHostGroup, server_row);
  gtk_widget_class_bind_template_child (widget_class, ShkHostGroup, note);
}

static void
shk_host_group_init (ShkHostGroup *self)
{
  g_autofree char *server = g_settings_get_string (shk_settings_get (), "server-address");

  gtk_widget_init_template (GTK_WIDGET (self));

  self->interfaces = shk_interfaces_list ();
  gtk_editable_set_text (GTK_EDITABLE (self->server_row), server);
  list_places (self);
  on_place_changed (self);
  shk_follow (self->place_row, "notify::selected", on_place_changed, self);
  shk_follow (self->server_row, "changed", on_place_changed, self);
}

GtkWidget *
shk_host_group_new (GtkEditable *name_row)
{
  ShkHostGroup *self = g_object_new (SHK_TYPE_HOST_GROUP, NULL);

  g_object_bind_property (name_row, "text", self->name_row, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  return GTK_WIDGET (self);
}

gboolean
shk_host_group_check (ShkHostGroup *self)
{
  g_return_val_if_fail (SHK_IS_HOST_GROUP (self), FALSE);

  g_autoptr (GError) error = NULL;
  g_autofree char *server = dup_server (self, &error);

  if (get_chosen_address (self) != NULL || server != NULL)
    return TRUE;

  show_note (self, error->message, "error");
  gtk_widget_add_css_class (self->server_row, "error");
  gtk_widget_grab_focus (self->server_row);
  shk_widget_announce (GTK_WIDGET (self), error->message);

  return FALSE;
}

ShkOnlineTable *
shk_host_group_open_table (ShkHostGroup *self, ShkHosting *hosting, const ShkTableOptions *options)
{
  g_return_val_if_fail (SHK_IS_HOST_GROUP (self), NULL);

  guint index = adw_combo_row_get_selected (self->place_row);
  GInetAddress *address = get_address (self, index);
  g_autofree char *keyword = dup_keyword (self, index);

  g_settings_set_string (shk_settings_get (), "online-place", keyword);

  if (address != NULL)
    return shk_online_table_new_hosting (hosting, address, options);

  g_autofree char *server = dup_server (self, NULL);

  g_settings_set_string (shk_settings_get (), "server-address", server);
  return shk_online_table_new_on_server (server, options);
}
