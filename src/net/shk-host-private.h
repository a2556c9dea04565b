#pragma once

#include "net/shk-listener.h"
#include "net/shk-message.h"
#include "net/shk-table-store.h"

/* A host has rooms, each a table with its visitors, and a peer for each connection. */
typedef struct _ShkRoom ShkRoom;

/* It is freed only when its link ends or the host stops, so never during a delivery. */
typedef struct
{
  ShkHost *host;
  ShkLink *link;
  /* Its address; NULL for the application's own player, to whom no limit applies. */
  char *origin;
  /* NULL before its first message. */
  ShkRoom *room;
  ShkSecret key;
  gboolean welcomed;
  gboolean needs_state;

  ShkRate rate;
  ShkRate state_rate;
  guint n_sent;
  guint n_acknowledged;
  gint64 last_sent;
  /* Since when its first message or an acknowledgement has been awaited; otherwise 0. */
  gint64 awaited_since;
} ShkPeer;

/* Takes @link. */
ShkPeer *shk_peer_new (ShkHost *host, ShkLink *link, const char *origin);
void shk_peer_free (ShkPeer *peer);

/* Sends the error, and closes the link after a fatal one. */
void shk_peer_refuse (ShkPeer *peer, ShkNetError code);

/* Whether it needs a state and may have one now, in which case one must be sent. */
gboolean shk_peer_claim_state (ShkPeer *peer);
void shk_peer_send_state (ShkPeer *peer, const ShkSecret *table, const char *members);

/* Sends a state that was held back, pings it or drops it, if it is time to. */
void shk_peer_sweep (ShkPeer *peer);

struct _ShkRoom
{
  ShkHost *host;
  /* Its @state is the latest that was stored, or NULL. */
  ShkTableRow row;
  /* Who created it, until the host stops. */
  char *origin;
  ShkTableState *state;
  GPtrArray *peers;
  /* Visitors hear of nothing while either of these is set. */
  gboolean changed;
  gboolean storing;
  /* It goes once its row has been deleted. */
  gboolean discarded;
  guint flag_timer;
};

/* @home is as in ShkTableRow. */
ShkRoom *
shk_room_new (ShkHost *host, const ShkMessage *create, const char *origin, const char *home);

/* NULL if the row is damaged. */
ShkRoom *shk_room_new_from_row (ShkHost *host, const ShkTableRow *row);

/* Disconnects its visitors. */
void shk_room_free (ShkRoom *room);

/* Lets in the peer with its key, or refuses it. */
void shk_room_enter (ShkRoom *room, ShkPeer *peer);
void shk_room_leave (ShkRoom *room, ShkPeer *peer);
void shk_room_handle (ShkRoom *room, ShkPeer *peer, const ShkMessage *message);

/* Sends the state to those who are due one, unless it has yet to be stored. */
void shk_room_deliver (ShkRoom *room);

/* Starts and ends a write. Ending returns FALSE if the table is gone; after a failure the table
 * is as it was last stored. */
ShkTableRow *shk_room_begin_storing (ShkRoom *room);
gboolean shk_room_end_storing (ShkRoom *room, const ShkTableRow *row, gboolean stored);

/* Whether its game has a result, and nobody is there. */
gboolean shk_room_is_spent (const ShkRoom *room);

/* Sends its visitors away, and deletes the table. */
void shk_room_discard (ShkRoom *room);

/* Watches the clock and expires the table. */
void shk_room_sweep (ShkRoom *room);

/* Marks the table to be stored, with the clock stopped, as the host stops. */
void shk_room_suspend (ShkRoom *room);

struct _ShkHost
{
  GObject parent_instance;

  ShkHostConfig config;
  ShkListener *listener;
  /* A set of ShkPeer, and each ShkRoom by its token. */
  GHashTable *peers;
  GHashTable *rooms;
  guint sweep_timer;

  /* While @writing it is the worker thread's. It is NULL once the host has stopped. */
  ShkTableStore *store;
  gboolean writing;
  /* The set of rooms for the next batch, which gathers while the last is written. */
  GHashTable *queued;

  ShkRoom *own_room;
  ShkOwnTable own_table;
  GTask *creating;
  GTask *stopping;
};

gboolean shk_host_is_running (ShkHost *self);

/* A ShkListenerFunc. A NULL @origin is the application's own player. */
void shk_host_admit (gpointer user_data, ShkLink *link, const char *origin);
void shk_host_start_sweeping (ShkHost *self);

/* Acts on a peer's first message. */
void shk_host_place (ShkHost *self, ShkPeer *peer, const ShkMessage *message);
void shk_host_remove_peer (ShkHost *self, ShkPeer *peer);

/* Puts the room in the next batch to be written. */
void shk_host_queue_room (ShkHost *self, ShkRoom *room);
void shk_host_add_room (ShkHost *self, ShkRoom *room);

/* Unless one is being written. With nothing left to write, a host that is stopping then stops. */
void shk_host_write_next_batch (ShkHost *self);

void
shk_host_open_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable);

/* Takes @task, which finishes once the file is closed. */
void shk_host_close_store (ShkHost *self, GTask *task);
