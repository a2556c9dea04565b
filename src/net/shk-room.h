#pragma once

#include "net/shk-peer.h"
#include "net/shk-table-store.h"

/* One table and the peers at it. They hear of a change only once it has been stored. */
typedef struct _ShkRoom ShkRoom;

/* The room has a change to be stored. */
typedef void (*ShkRoomChangedFunc) (gpointer user_data, ShkRoom *room);

/* What a room borrows from whoever keeps it. */
typedef struct
{
  ShkHostConfig config;
  ShkRoomChangedFunc changed;
  gpointer user_data;
} ShkRoomOwner;

/* @home and @chat are as in ShkTableRow, and the creator gets the key of @create if it has one. The
 * new room has yet to be stored, and does not say so itself. */
ShkRoom *shk_room_new (const ShkRoomOwner *owner,
                       const ShkMessage *create,
                       const char *origin,
                       const char *home,
                       const char *chat);

/* NULL if the row is damaged. */
ShkRoom *shk_room_new_from_row (const ShkRoomOwner *owner, const ShkTableRow *row);

/* Disconnects its visitors. */
void shk_room_free (ShkRoom *room);

const ShkSecret *shk_room_get_token (const ShkRoom *room);
ShkRuleSet shk_room_get_rule_set (const ShkRoom *room);
const ShkSecret *shk_room_get_creator_key (const ShkRoom *room);

/* The address of its creator; NULL after a restart. */
const char *shk_room_get_origin (const ShkRoom *room);

/* Where an application listens for its own table; NULL for any other. */
GInetSocketAddress *shk_room_get_home (const ShkRoom *room);

/* As in ShkTableRow. Only a visitor with a verified name can sit down at a table that has one. */
const char *shk_room_get_chat (const ShkRoom *room);
void shk_room_set_chat (ShkRoom *room, const char *chat);

/* NULL while a change has yet to be stored. */
const ShkTableState *shk_room_get_stored_state (const ShkRoom *room);

/* When a player was last there, in milliseconds since 1970. */
gint64 shk_room_get_last_visit (const ShkRoom *room);

/* Whether its game has a result, and nobody is there. */
gboolean shk_room_is_finished (const ShkRoom *room);

/* Whether it has had no player for the configuration's @abandonment. */
gboolean shk_room_is_abandoned (const ShkRoom *room);

/* Whether it is about to be deleted. */
gboolean shk_room_is_discarded (const ShkRoom *room);

/* Lets in the peer, as the player with @key or as a watcher, or refuses it. */
void shk_room_enter (ShkRoom *room, ShkPeer *peer, const ShkSecret *key);

/* Starts and ends a write. Ending returns FALSE if the table is gone; after a failure the table
 * is as it was last stored. */
ShkTableRow *shk_room_begin_storing (ShkRoom *room);
gboolean shk_room_end_storing (ShkRoom *room, const ShkTableRow *row, gboolean stored);

/* Sends its visitors away, and deletes the table. */
void shk_room_discard (ShkRoom *room);

/* Watches the clock, notes the players' visit and expires the table. Call it regularly. */
void shk_room_sweep (ShkRoom *room);

/* Disconnects its visitors and stops the clock, for a host that is stopping. */
void shk_room_suspend (ShkRoom *room);
