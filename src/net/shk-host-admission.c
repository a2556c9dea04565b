/* Who may connect, create and join, and for how long they may stay. */

#include <sys/socket.h>

#include "net/shk-host-private.h"

#define MAX_SWEEP_INTERVAL_MS 1000

static gboolean
on_sweep (gpointer user_data)
{
  ShkHost *self = user_data;
  GHashTableIter iter;
  gpointer item;

  if (self->listener != NULL)
    shk_listener_sweep (self->listener);

  g_hash_table_iter_init (&iter, self->peers);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    shk_peer_sweep (item);

  g_hash_table_iter_init (&iter, self->rooms);
  while (g_hash_table_iter_next (&iter, NULL, &item))
    shk_room_sweep (item);

  if (self->listener == NULL && g_hash_table_size (self->peers) == 0)
    self->sweep_timer = 0;

  return self->sweep_timer != 0;
}

/* One timer serves all peers and rooms, since the main loop visits every source at every turn. */
void
shk_host_start_sweeping (ShkHost *self)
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
    n_alike += g_strcmp0 (peer->origin, origin) == 0;

  return g_hash_table_size (self->peers) < self->config.max_connections
         && n_alike < self->config.max_connections_per_address;
}

/* Whether one more table fits in @limit, among those from @origin or, if that is NULL, among all.
 * Few players close their tables, so the spent one that was visited longest ago makes way. */
static gboolean
make_way (ShkHost *self, const char *origin, guint limit)
{
  GHashTableIter iter;
  ShkRoom *room;
  ShkRoom *oldest = NULL;
  guint n_rooms = 0;

  g_hash_table_iter_init (&iter, self->rooms);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &room))
    {
      if (room->discarded || (origin != NULL && g_strcmp0 (room->origin, origin) != 0))
        continue;
      n_rooms++;
      if (shk_room_is_spent (room) && (oldest == NULL || room->row.visited < oldest->row.visited))
        oldest = room;
    }

  if (n_rooms >= limit && oldest != NULL)
    shk_room_discard (oldest);

  return n_rooms < limit || oldest != NULL;
}

static gboolean
make_way_for_table (ShkHost *self, const char *origin)
{
  return (origin == NULL || make_way (self, origin, self->config.max_tables_per_address))
         && make_way (self, NULL, self->config.max_tables);
}

void
shk_host_admit (gpointer user_data, ShkLink *link, const char *origin)
{
  ShkHost *self = user_data;
  ShkPeer *peer = shk_peer_new (self, link, origin);

  if (origin != NULL && !may_connect (self, origin))
    {
      shk_peer_refuse (peer, SHK_NET_ERROR_TOO_MANY_CONNECTIONS);
      shk_peer_free (peer);
      return;
    }

  g_hash_table_add (self->peers, peer);
  shk_host_start_sweeping (self);
}

void
shk_host_remove_peer (ShkHost *self, ShkPeer *peer)
{
  g_hash_table_remove (self->peers, peer);
}

static void
place_creator (ShkHost *self, ShkPeer *peer, const ShkMessage *message)
{
  if (!self->config.creating)
    shk_peer_refuse (peer, SHK_NET_ERROR_NO_CREATING);
  else if (!make_way_for_table (self, peer->origin))
    shk_peer_refuse (peer, SHK_NET_ERROR_TOO_MANY_TABLES);
  else
    {
      ShkRoom *room = shk_room_new (self, message, peer->origin, NULL);

      shk_host_add_room (self, room);
      peer->key = room->row.keys[0];
      shk_room_enter (room, peer);
    }
}

static void
place_visitor (ShkHost *self, ShkPeer *peer, const ShkMessage *message)
{
  ShkRoom *room = g_hash_table_lookup (self->rooms, &message->table);

  peer->key = shk_secret_is_set (&message->key) ? message->key : shk_secret_generate ();
  if (room == NULL)
    shk_peer_refuse (peer, SHK_NET_ERROR_NO_TABLE);
  else
    shk_room_enter (room, peer);
}

void
shk_host_place (ShkHost *self, ShkPeer *peer, const ShkMessage *message)
{
  if (message->type == SHK_MESSAGE_CREATE)
    place_creator (self, peer, message);
  else
    place_visitor (self, peer, message);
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

  if (!shk_host_is_running (self) || socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    {
      shk_net_error_set (error, SHK_NET_ERROR_UNREACHABLE);
      return NULL;
    }

  g_autoptr (GSocketConnection) near = wrap_descriptor (ends[0]);

  shk_host_admit (self, shk_link_new_direct (near, SOUP_WEBSOCKET_CONNECTION_SERVER), NULL);
  return wrap_descriptor (ends[1]);
}
