#include "net/shk-online-table.h"

#include <glib/gi18n.h>

#include "net/shk-invite.h"
#include "net/shk-table-match.h"

#define LISTEN_RETRY_SECONDS 3

struct _ShkOnlineTable
{
  GObject parent_instance;

  ShkHosting *hosting;
  ShkVenue venue;
  char *base;
  /* NULL while this application's host is being opened, and once the table is left. */
  ShkClient *client;
  /* Borrowed, and only for a table that is kept here. */
  ShkHost *host;
  /* Why that host cannot be opened, or cannot listen. */
  GError *host_error;
  guint listen_source;
  /* A weak pointer, since the match owns the table. */
  ShkMatch *match;
  gboolean left;
  /* The name under which to sit down once the key is saved, or NULL. */
  char *sitter;
  /* Set from asking for the seat until that is refused, or the client's status changes. */
  gboolean wants_seat;
};

static void shk_online_table_remote_table_init (ShkRemoteTableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkOnlineTable,
                               shk_online_table,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SHK_TYPE_REMOTE_TABLE,
                                                      shk_online_table_remote_table_init))

static guint changed_signal;

const ShkTableState *
shk_online_table_get_state (ShkOnlineTable *self)
{
  return self->client != NULL ? shk_client_get_state (self->client) : NULL;
}

const GError *
shk_online_table_get_error (ShkOnlineTable *self)
{
  const GError *error = self->client != NULL ? shk_client_get_error (self->client) : NULL;

  return error != NULL ? error : self->host_error;
}

static ShkContact
get_contact (ShkOnlineTable *self)
{
  static const ShkContact contacts[] = {
    [SHK_CLIENT_CONNECTING] = SHK_CONTACT_CONNECTING,
    [SHK_CLIENT_CONNECTED] = SHK_CONTACT_CONNECTED,
    [SHK_CLIENT_RECONNECTING] = SHK_CONTACT_RECONNECTING,
    [SHK_CLIENT_ENDED] = SHK_CONTACT_CLOSED,
    [SHK_CLIENT_FAILED] = SHK_CONTACT_FAILED,
  };
  const ShkTableState *table = shk_online_table_get_state (self);

  if ((table != NULL && table->phase == SHK_PHASE_CLOSED)
      || g_error_matches (shk_online_table_get_error (self), SHK_NET_ERROR, SHK_NET_ERROR_NO_TABLE))
    return SHK_CONTACT_CLOSED;
  if (self->client == NULL)
    return self->host_error != NULL ? SHK_CONTACT_FAILED : SHK_CONTACT_CONNECTING;
  if (self->wants_seat && !table->seated && table->phase == SHK_PHASE_WAITING)
    return SHK_CONTACT_CONNECTING;

  return contacts[shk_client_get_status (self->client)];
}

static const char *
get_trouble (ShkOnlineTable *self)
{
  const GError *error = shk_online_table_get_error (self);

  return error != NULL ? error->message : NULL;
}

static ShkMatchState *
dup_match_state (ShkOnlineTable *self)
{
  ShkOnline *online = shk_online_new (self->venue, self->base, shk_client_get_table (self->client),
                                      shk_client_get_key (self->client));

  shk_online_set_contact (online, get_contact (self), get_trouble (self));

  return shk_table_state_to_match (shk_online_table_get_state (self), online);
}

static void
publish (ShkOnlineTable *self)
{
  if (self->match == NULL)
    g_signal_emit (self, changed_signal, 0);
  else if (shk_online_table_get_state (self) != NULL)
    shk_match_follow (self->match, dup_match_state (self));
  else
    shk_match_set_contact (self->match, get_contact (self), get_trouble (self));
}

static void
drop_seat_request (ShkOnlineTable *self)
{
  self->wants_seat = FALSE;
  publish (self);
}

static void
refuse (ShkOnlineTable *self, const char *reason)
{
  if (self->wants_seat)
    drop_seat_request (self);
  if (self->match != NULL)
    shk_match_note_refusal (self->match, reason);
}

static void
on_refused (ShkOnlineTable *self, const GError *error)
{
  refuse (self, error->message);
}

static void
take_client (ShkOnlineTable *self, ShkClient *client)
{
  self->client = client;
  g_signal_connect_object (client, "changed", G_CALLBACK (publish), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "status-changed", G_CALLBACK (drop_seat_request), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
}

/* The link names one address and port, so there is nothing to do but wait for those. */
static gboolean
listen_again (gpointer data)
{
  ShkOnlineTable *self = data;
  const ShkOwnTable *own = shk_host_get_own_table (self->host);

  g_clear_handle_id (&self->listen_source, g_source_remove);
  g_clear_error (&self->host_error);
  if (own != NULL && !shk_host_listen (self->host, own->address, &self->host_error))
    self->listen_source = g_timeout_add_seconds (LISTEN_RETRY_SECONDS, listen_again, self);

  publish (self);

  return G_SOURCE_REMOVE;
}

static void
use_host (ShkOnlineTable *self, ShkHost *host)
{
  self->host = host;
  take_client (self, shk_client_new_local (host));
  g_signal_connect_object (host, "store-failed", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
}

static void
on_table_created (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ShkOnlineTable) self = data;
  ShkHost *host = shk_hosting_open_finish (result, &self->host_error);

  if (host == NULL)
    publish (self);
  else if (self->left)
    shk_hosting_close_table (self->hosting, shk_host_get_own_table (host)->table);
  else
    {
      self->base = shk_invite_build_base (shk_host_get_own_table (host)->address);
      use_host (self, host);
    }
}

static void
on_host_reopened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ShkOnlineTable) self = data;
  ShkHost *host = shk_hosting_open_finish (result, &self->host_error);
  const ShkOwnTable *own = host != NULL ? shk_host_get_own_table (host) : NULL;

  if (self->match == NULL)
    return;

  if (own != NULL && g_str_equal (own->table, shk_match_get_state (self->match)->online->table))
    {
      use_host (self, host);
      listen_again (self);
      return;
    }

  if (host != NULL)
    self->host_error = shk_net_error_new (SHK_NET_ERROR_NO_TABLE);
  publish (self);
}

static void
shk_online_table_move (ShkRemoteTable *remote_table, const ShkRoute *route)
{
  shk_client_move (SHK_ONLINE_TABLE (remote_table)->client, route);
}

static void
refuse_for_no_contact (ShkOnlineTable *self)
{
  refuse (self, _ ("Not connected to the table"));
}

static void
shk_online_table_ask (ShkRemoteTable *remote_table, ShkWish wish)
{
  ShkOnlineTable *self = SHK_ONLINE_TABLE (remote_table);

  /* The connection can break while a question is on the screen. */
  if (get_contact (self) != SHK_CONTACT_CONNECTED || !shk_client_ask (self->client, wish))
    refuse_for_no_contact (self);
}

static void
on_last_status (ShkClient *client)
{
  g_signal_handlers_disconnect_by_func (client, on_last_status, NULL);
  g_object_unref (client);
}

/* The client lives on until the host has answered. */
static void
close_remote_table (ShkClient *client)
{
  const ShkTableState *table = shk_client_get_state (client);

  if (table != NULL && table->seated && shk_client_close_table (client))
    g_signal_connect (g_object_ref (client), "status-changed", G_CALLBACK (on_last_status), NULL);
}

static void
shk_online_table_leave (ShkRemoteTable *remote_table)
{
  ShkOnlineTable *self = SHK_ONLINE_TABLE (remote_table);
  g_autoptr (ShkClient) client = g_steal_pointer (&self->client);

  if (client != NULL)
    g_signal_handlers_disconnect_by_data (client, self);

  if (self->venue != SHK_VENUE_HERE)
    close_remote_table (client);
  else if (client != NULL)
    shk_hosting_close_table (self->hosting, shk_client_get_table (client));
  else if (self->match != NULL)
    shk_hosting_close_table (self->hosting, shk_match_get_state (self->match)->online->table);

  g_clear_handle_id (&self->listen_source, g_source_remove);
  g_clear_weak_pointer (&self->match);
  self->left = TRUE;
}

static void
shk_online_table_remote_table_init (ShkRemoteTableInterface *iface)
{
  iface->move = shk_online_table_move;
  iface->ask = shk_online_table_ask;
  iface->leave = shk_online_table_leave;
}

static void
shk_online_table_dispose (GObject *object)
{
  ShkOnlineTable *self = SHK_ONLINE_TABLE (object);

  g_clear_handle_id (&self->listen_source, g_source_remove);
  g_clear_weak_pointer (&self->match);
  g_clear_object (&self->client);
  g_clear_error (&self->host_error);
  g_clear_pointer (&self->base, g_free);
  g_clear_pointer (&self->sitter, g_free);

  G_OBJECT_CLASS (shk_online_table_parent_class)->dispose (object);
}

static void
shk_online_table_class_init (ShkOnlineTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = shk_online_table_dispose;

  changed_signal = g_signal_new ("changed", SHK_TYPE_ONLINE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
shk_online_table_init (ShkOnlineTable *self)
{
}

/* Takes @client over, which may be NULL. */
static ShkOnlineTable *
shk_online_table_new (ShkVenue venue, const char *base, ShkClient *client)
{
  ShkOnlineTable *self = g_object_new (SHK_TYPE_ONLINE_TABLE, NULL);

  self->venue = venue;
  self->base = g_strdup (base);
  if (client != NULL)
    take_client (self, client);

  return self;
}

ShkOnlineTable *
shk_online_table_new_hosting (ShkHosting *hosting,
                              GInetAddress *address,
                              const ShkTableOptions *options)
{
  ShkOnlineTable *self = shk_online_table_new (SHK_VENUE_HERE, NULL, NULL);

  self->hosting = hosting;
  shk_hosting_open_async (self->hosting, address, options, on_table_created, g_object_ref (self));

  return self;
}

ShkOnlineTable *
shk_online_table_new_on_server (const char *base, const ShkTableOptions *options)
{
  return shk_online_table_new (SHK_VENUE_SERVER, base, shk_client_new_create (base, options));
}

ShkOnlineTable *
shk_online_table_new_visit (const char *base, const char *table)
{
  return shk_online_table_new (SHK_VENUE_VISITED, base, shk_client_new_join (base, table, NULL));
}

static void
attach (ShkOnlineTable *self, ShkMatch *match)
{
  g_set_weak_pointer (&self->match, match);
  shk_match_set_remote_table (match, SHK_REMOTE_TABLE (self));
}

void
shk_online_table_take_over (ShkOnlineTable *self, ShkMatch *match, const char *sitter)
{
  g_return_if_fail (SHK_IS_ONLINE_TABLE (self) && shk_online_table_get_state (self) != NULL);

  self->wants_seat = sitter != NULL;
  shk_match_start (match, dup_match_state (self));
  attach (self, match);
  if (sitter != NULL)
    shk_online_table_sit (self, sitter);
}

void
shk_online_table_resume (ShkMatch *match, ShkHosting *hosting)
{
  const ShkOnline *online = shk_match_get_state (match)->online;

  if (online == NULL || online->contact == SHK_CONTACT_CLOSED)
    return;

  g_autoptr (ShkOnlineTable) self = shk_online_table_new (online->venue, online->base, NULL);

  self->hosting = hosting;
  attach (self, match);
  if (online->venue == SHK_VENUE_HERE)
    shk_online_table_retry (self);
  else
    take_client (self, shk_client_new_join (online->base, online->table, online->key));
}

void
shk_online_table_sit (ShkOnlineTable *self, const char *name)
{
  g_return_if_fail (SHK_IS_ONLINE_TABLE (self) && shk_online_table_get_state (self) != NULL);

  g_free (self->sitter);
  self->sitter = g_strdup (name);
  self->wants_seat = TRUE;
  /* Any change has the match saved. */
  publish (self);
}

void
shk_online_table_note_saved (ShkMatch *match)
{
  ShkOnlineTable *self = SHK_ONLINE_TABLE (shk_match_get_remote_table (match));
  g_autofree char *name = self != NULL ? g_steal_pointer (&self->sitter) : NULL;

  if (name != NULL && !shk_client_sit (self->client, name))
    refuse_for_no_contact (self);
}

void
shk_online_table_retry (ShkOnlineTable *self)
{
  g_return_if_fail (SHK_IS_ONLINE_TABLE (self) && self->match != NULL);

  if (self->client != NULL)
    {
      shk_client_retry (self->client);
      return;
    }

  g_clear_error (&self->host_error);
  shk_hosting_open_async (self->hosting, NULL, NULL, on_host_reopened, g_object_ref (self));
  publish (self);
}

void
shk_online_table_abandon (ShkOnlineTable *self)
{
  shk_remote_table_leave (SHK_REMOTE_TABLE (self));
  g_object_unref (self);
}
