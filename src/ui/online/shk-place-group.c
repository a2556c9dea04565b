#include "ui/online/shk-place-group.h"

#include <glib/gi18n.h>

#include "app/shk-properties.h"
#include "app/shk-settings.h"
#include "net/shk-interfaces.h"
#include "net/shk-invite.h"

/* In the setting "online-place", which otherwise holds an address. */
#define SERVER "server"

struct _ShkPlaceGroup
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *name_row;
  AdwComboRow *place_row;
  GtkLabel *note;

  GPtrArray *interfaces;
  /* The choice after the interfaces, or NULL. */
  char *server;
};

G_DEFINE_FINAL_TYPE (ShkPlaceGroup, shk_place_group, ADW_TYPE_PREFERENCES_GROUP)

/* NULL for the server. */
static GInetAddress *
get_address (ShkPlaceGroup *self, guint index)
{
  return index < self->interfaces->len ? ((ShkInterface *) self->interfaces->pdata[index])->address
                                       : NULL;
}

static char *
dup_keyword (ShkPlaceGroup *self, guint index)
{
  GInetAddress *address = get_address (self, index);

  return address != NULL ? g_inet_address_to_string (address) : g_strdup (SERVER);
}

static void
on_place_changed (ShkPlaceGroup *self)
{
  GInetAddress *address = get_address (self, adw_combo_row_get_selected (self->place_row));
  gboolean alone = address != NULL && g_inet_address_get_is_loopback (address);
  const char *note = _ ("Your friend must be on the same network, such as your Wi-Fi.");

  if (alone)
    note = _ ("There is no network. The link will work only on this computer.");
  else if (address == NULL)
    note = _ ("Your friend can play from anywhere that reaches this server.");

  gtk_label_set_text (self->note, note);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note),
                              (const char *[]){ alone ? "warning" : "dim-label", NULL });
}

static void
list_places (ShkPlaceGroup *self)
{
  g_autoptr (GtkStringList) places = gtk_string_list_new (NULL);
  g_autofree char *last = g_settings_get_string (shk_settings_get (), "online-place");
  guint n_places = self->interfaces->len + (self->server != NULL);

  for (guint i = 0; i < self->interfaces->len; i++)
    {
      const ShkInterface *interface = self->interfaces->pdata[i];
      g_autofree char *address = dup_keyword (self, i);
      g_autofree char *name = g_utf8_make_valid (interface->name, -1);

      gtk_string_list_take (places, g_strdup_printf ("%s (%s)", address, name));
    }
  if (self->server != NULL)
    /* Translators: the one whose address is in Preferences. */
    gtk_string_list_append (places, _ ("Your Server"));

  adw_combo_row_set_model (self->place_row, G_LIST_MODEL (places));
  gtk_widget_set_visible (GTK_WIDGET (self->place_row), n_places > 1);

  for (guint i = 0; i < n_places; i++)
    {
      g_autofree char *keyword = dup_keyword (self, i);

      if (g_str_equal (keyword, last))
        adw_combo_row_set_selected (self->place_row, i);
    }
}

static void
shk_place_group_finalize (GObject *object)
{
  ShkPlaceGroup *self = SHK_PLACE_GROUP (object);

  g_ptr_array_unref (self->interfaces);
  g_free (self->server);

  G_OBJECT_CLASS (shk_place_group_parent_class)->finalize (object);
}

static void
shk_place_group_class_init (ShkPlaceGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_place_group_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/online/shk-place-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPlaceGroup, name_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPlaceGroup, place_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPlaceGroup, note);
}

static void
shk_place_group_init (ShkPlaceGroup *self)
{
  g_autofree char *server = g_settings_get_string (shk_settings_get (), "server-address");

  gtk_widget_init_template (GTK_WIDGET (self));

  self->interfaces = shk_interfaces_list ();
  self->server = server[0] != '\0' ? shk_invite_parse_server (server, NULL) : NULL;
  list_places (self);
  on_place_changed (self);
  shk_follow (self->place_row, "notify::selected", on_place_changed, self);
}

GtkWidget *
shk_place_group_new (GtkEditable *name_row)
{
  ShkPlaceGroup *self = g_object_new (SHK_TYPE_PLACE_GROUP, NULL);

  g_object_bind_property (name_row, "text", self->name_row, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  return GTK_WIDGET (self);
}

ShkOnlineTable *
shk_place_group_open_table (ShkPlaceGroup *self,
                            ShkHosting *hosting,
                            const ShkTableOptions *options)
{
  g_return_val_if_fail (SHK_IS_PLACE_GROUP (self), NULL);

  guint index = adw_combo_row_get_selected (self->place_row);
  GInetAddress *address = get_address (self, index);
  g_autofree char *keyword = dup_keyword (self, index);

  g_settings_set_string (shk_settings_get (), "online-place", keyword);

  return address != NULL ? shk_online_table_new_hosting (hosting, address, options)
                         : shk_online_table_new_on_server (self->server, options);
}
