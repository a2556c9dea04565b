#include "net/shk-host.h"

#include <sys/socket.h>

#include "net/shk-invite.h"
#include "net/shk-listener.h"

#define MAX_SWEEP_INTERVAL_MS 1000

struct _ShkHost
{
  GObject parent_instance;

  ShkHostConfig config;
  ShkListener *listener;
  /* A set of ShkPeer. */
  GHashTable *peers;
  ShkRoomList *rooms;
  guint sweep_timer;
  gboolean stopped;

  /* Borrows from the own room; all zero without one. */
  ShkOwnTable own_table;
  GTask *creating;

  ShkLaunchFunc read_launch;
  gpointer launch_data;
};

G_DEFINE_FINAL_TYPE (ShkHost, shk_host, G_TYPE_OBJECT)

static gboolean
is_running (ShkHost *self)
{
  return SHK_IS_HOST (self) && !self->stopped;
}

static gboolean
on_sweep (gpointer user_data)
{
  ShkHost *self = user_data;
  GHashTableIter iter;
  gpointer peer;

  if (self->listener != NULL)
    shk_listener_sweep (self->listener);

  g_hash_table_iter_init (&iter, self->peers);
  while (g_hash_table_iter_next (&iter, &peer, NULL))
    shk_peer_sweep (peer);
  shk_room_list_sweep (self->rooms);

  if (self->listener == NULL && g_hash_table_size (self->peers) == 0)
    self->sweep_timer = 0;

  return self->sweep_timer != 0;
}

/* One timer serves all peers and rooms, since the main loop visits every source at every turn. */
static void
start_sweeping (ShkHost *self)
{
  gint64 shortest =
      MIN (MIN (self->config.patience, self->config.ping_interval), self->config.expiry);

  if (self->sweep_timer == 0)
    self->sweep_timer =
        g_timeout_add (CLAMP (shortest / 4, 1, MAX_SWEEP_INTERVAL_MS), on_sweep, self);
}

static gboolean
may_connect (ShkHost *self, const char *origin)
{
  GHashTableIter iter;
  ShkPeer *peer;
  guint n_alike = 0;

  g_hash_table_iter_init (&iter, self->peers);
  while (g_hash_table_iter_next (&iter, (gpointer *) &peer, NULL))
    n_alike += g_strcmp0 (shk_peer_get_origin (peer), origin) == 0;

  return g_hash_table_size (self->peers) < self->config.max_connections
         && n_alike < self->config.max_connections_per_address;
}

static void
place_creator (ShkHost *self, ShkPeer *peer, const ShkMessage *message)
{
  const char *origin = shk_peer_get_origin (peer);

  if (!self->config.creating)
    shk_peer_refuse (peer, SHK_NET_ERROR_NO_CREATING);
  else if (!shk_room_list_make_way (self->rooms, origin))
    shk_peer_refuse (peer, SHK_NET_ERROR_TOO_MANY_TABLES);
  else
    {
      ShkRoom *room = shk_room_list_create (self->rooms, message, origin, NULL, NULL);

      shk_room_enter (room, peer, shk_room_get_creator_key (room));
    }
}

/* If the launch cannot be verified, the message's own table and key still count. */
static void
place_visitor (ShkHost *self, ShkPeer *peer, const ShkMessage *message)
{
  ShkVisitor visitor = { message->table, message->key };
  gboolean launched = *message->text != '\0';
  gboolean verified = launched && self->read_launch != NULL
                      && self->read_launch (self->launch_data, message->text, &visitor);
  ShkRoom *room = shk_room_list_find (self->rooms, &visitor.table);

  if (verified)
    shk_peer_set_verified_name (peer, visitor.name);
  if (!shk_secret_is_set (&visitor.key))
    visitor.key = shk_secret_generate ();

  if (room != NULL
      && message->version < shk_protocol_get_version_for (shk_room_get_rule_set (room)))
    shk_peer_refuse (peer, SHK_NET_ERROR_OTHER_RULES);
  else if (room != NULL)
    shk_room_enter (room, peer, &visitor.key);
  else if (launched && !verified && !shk_secret_is_set (&visitor.table))
    shk_peer_refuse (peer, SHK_NET_ERROR_BAD_LAUNCH);
  else
    shk_peer_refuse (peer, SHK_NET_ERROR_NO_TABLE);
}

static void
on_peer_arrived (gpointer self, ShkPeer *peer, const ShkMessage *message)
{
  if (message->type == SHK_MESSAGE_CREATE)
    place_creator (self, peer, message);
  else
    place_visitor (self, peer, message);
}

static void
on_peer_ended (gpointer self, ShkPeer *peer)
{
  g_hash_table_remove (SHK_HOST (self)->peers, peer);
}

/* A NULL @origin is the application's own player, who always gets in. */
static void
admit (gpointer user_data, ShkLink *link, const char *origin)
{
  static const ShkPeerHandlers handlers = { on_peer_arrived, on_peer_ended };
  ShkHost *self = user_data;
  ShkPeer *peer = shk_peer_new (link, origin, &self->config, &handlers, self);

  if (origin != NULL && !may_connect (self, origin))
    {
      shk_peer_refuse (peer, SHK_NET_ERROR_TOO_MANY_CONNECTIONS);
      shk_peer_free (peer);
      return;
    }

  g_hash_table_add (self->peers, peer);
  start_sweeping (self);
}

static void
describe_own_table (ShkHost *self)
{
  ShkRoom *room = shk_room_list_get_own (self->rooms);

  self->own_table = room == NULL ? (ShkOwnTable){ 0 }
                                 : (ShkOwnTable){ shk_room_get_home (room),
                                                  (char *) shk_room_get_token (room)->text,
                                                  (char *) shk_room_get_creator_key (room)->text };
}

static void
on_written (ShkHost *self, const GError *error, gboolean had_own_room)
{
  describe_own_table (self);
  if (error != NULL)
    g_signal_emit_by_name (self, "store-failed", error);
  if (!had_own_room)
    return;

  g_autoptr (GTask) creating = g_steal_pointer (&self->creating);

  if (creating != NULL && error != NULL)
    g_task_return_error (creating, g_error_copy (error));
  else if (creating != NULL)
    g_task_return_boolean (creating, TRUE);
  else if (shk_host_get_own_table (self) == NULL)
    g_clear_pointer (&self->listener, shk_listener_free);
}

static void
shk_host_finalize (GObject *object)
{
  ShkHost *self = SHK_HOST (object);

  g_clear_handle_id (&self->sweep_timer, g_source_remove);
  g_clear_pointer (&self->listener, shk_listener_free);
  g_clear_object (&self->rooms);
  g_hash_table_unref (self->peers);

  G_OBJECT_CLASS (shk_host_parent_class)->finalize (object);
}

static void
shk_host_class_init (ShkHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_host_finalize;

  g_signal_new ("store-failed", SHK_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
}

static void
shk_host_init (ShkHost *self)
{
  self->peers = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) shk_peer_free, NULL);
}

/* Nothing else can reach the host yet. */
static void
open_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  ShkHost *self = source;
  GError *error = NULL;

  self->rooms = shk_room_list_open (folder, &self->config, &error);
  if (self->rooms == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_signal_connect_object (self->rooms, "written", G_CALLBACK (on_written), self,
                           G_CONNECT_SWAPPED);
  describe_own_table (self);
  g_task_return_pointer (task, g_object_ref (self), g_object_unref);
}

void
shk_host_open_async (const char *folder,
                     const ShkHostConfig *config,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (folder != NULL && config != NULL);

  g_autoptr (ShkHost) self = g_object_new (SHK_TYPE_HOST, NULL);
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  self->config = *config;
  g_task_set_task_data (task, g_strdup (folder), g_free);
  g_task_run_in_thread (task, open_in_thread);
}

ShkHost *
shk_host_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
shk_host_listen (ShkHost *self, GInetSocketAddress *address, GError **error)
{
  g_return_val_if_fail (is_running (self), FALSE);

  /* It may be the old listener's. */
  g_autoptr (GInetSocketAddress) wanted = g_object_ref (address);

  g_clear_pointer (&self->listener, shk_listener_free);
  self->listener = shk_listener_new (wanted, &self->config, admit, self, error);
  start_sweeping (self);

  return self->listener != NULL;
}

GInetSocketAddress *
shk_host_get_address (ShkHost *self)
{
  g_return_val_if_fail (SHK_IS_HOST (self), NULL);

  return self->listener != NULL ? shk_listener_get_address (self->listener) : NULL;
}

void
shk_host_create_table_async (ShkHost *self,
                             const ShkTableOptions *options,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_return_if_fail (is_running (self) && self->listener != NULL
                    && shk_host_get_own_table (self) == NULL);

  g_autofree char *home = shk_invite_build_base (shk_host_get_address (self));
  ShkMessage create = shk_message_for_create (options);

  self->creating = g_task_new (self, NULL, callback, user_data);
  shk_room_list_create (self->rooms, &create, NULL, home, NULL);
  describe_own_table (self);
}

gboolean
shk_host_create_table_finish (ShkHost *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

const ShkOwnTable *
shk_host_get_own_table (ShkHost *self)
{
  g_return_val_if_fail (SHK_IS_HOST (self), NULL);

  return self->own_table.table != NULL ? &self->own_table : NULL;
}

ShkRoomList *
shk_host_get_rooms (ShkHost *self)
{
  g_return_val_if_fail (SHK_IS_HOST (self), NULL);

  return self->rooms;
}

void
shk_host_set_launch_func (ShkHost *self, ShkLaunchFunc read_launch, gpointer user_data)
{
  g_return_if_fail (SHK_IS_HOST (self));

  self->read_launch = read_launch;
  self->launch_data = user_data;
}

static GSocketConnection *
wrap_descriptor (int descriptor)
{
  g_autoptr (GSocket) socket = g_socket_new_from_fd (descriptor, NULL);

  return g_socket_connection_factory_create_connection (socket);
}

GSocketConnection *
shk_host_connect (ShkHost *self, GError **error)
{
  int ends[2];

  g_return_val_if_fail (SHK_IS_HOST (self), NULL);

  if (!is_running (self) || socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    {
      shk_net_error_set (error, SHK_NET_ERROR_UNREACHABLE);
      return NULL;
    }

  g_autoptr (GSocketConnection) near = wrap_descriptor (ends[0]);

  admit (self, shk_link_new_direct (near, SOUP_WEBSOCKET_CONNECTION_SERVER), NULL);
  return wrap_descriptor (ends[1]);
}

static void
on_rooms_closed (GObject *rooms, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;

  if (shk_room_list_close_finish (SHK_ROOM_LIST (rooms), result, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
shk_host_stop_async (ShkHost *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (is_running (self));

  self->stopped = TRUE;
  g_clear_handle_id (&self->sweep_timer, g_source_remove);
  g_clear_pointer (&self->listener, shk_listener_free);
  shk_room_list_close_async (self->rooms, on_rooms_closed,
                             g_task_new (self, NULL, callback, user_data));
  g_hash_table_remove_all (self->peers);
}

gboolean
shk_host_stop_finish (ShkHost *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
