#pragma once

#include "net/shk-host-config.h"
#include "net/shk-link.h"
#include "net/shk-message.h"

/* The host's end of one visitor's connection. It numbers what it sends, keeps track of the
 * acknowledgements, and holds the visitor to the limits on rate and patience. */
typedef struct _ShkPeer ShkPeer;

typedef struct
{
  /* Its first message, "create" or "join". The handler lets it into a room or refuses it. */
  void (*arrived) (gpointer user_data, ShkPeer *peer, const ShkMessage *message);
  /* Called from the main loop, and the place to free the peer. */
  void (*ended) (gpointer user_data, ShkPeer *peer);
} ShkPeerHandlers;

typedef struct
{
  void (*requested) (gpointer room, ShkPeer *peer, const ShkMessage *message);
  /* It needs a state, and may now be able to take one. */
  void (*ready) (gpointer room);
  /* It is being freed. */
  void (*left) (gpointer room, ShkPeer *peer);
} ShkPeerRoomHandlers;

/* Takes @link, and borrows @config. @origin is the visitor's address, or NULL for the application's
 * own player. */
ShkPeer *shk_peer_new (ShkLink *link,
                       const char *origin,
                       const ShkHostConfig *config,
                       const ShkPeerHandlers *handlers,
                       gpointer user_data);
void shk_peer_free (ShkPeer *peer);

const char *shk_peer_get_origin (const ShkPeer *peer);

/* The name that a chat service vouches for; NULL unless it has been set. */
void shk_peer_set_verified_name (ShkPeer *peer, const char *name);
const char *shk_peer_get_verified_name (const ShkPeer *peer);

/* From now on it is known by @key, and its messages go to @room. */
void shk_peer_join (ShkPeer *peer,
                    const ShkSecret *key,
                    const ShkPeerRoomHandlers *handlers,
                    gpointer room);
const ShkSecret *shk_peer_get_key (const ShkPeer *peer);

/* Closes the link. The peer stays in its room until it is freed. */
void shk_peer_close (ShkPeer *peer);

/* Closes the link, and never calls its room again. */
void shk_peer_dismiss (ShkPeer *peer);

/* Sends the error, and closes the link after a fatal one. After any other it needs a state. */
void shk_peer_refuse (ShkPeer *peer, ShkNetError code);

void shk_peer_queue_state (ShkPeer *peer);

/* Whether it needs a state and may have one now, in which case one must be sent. */
gboolean shk_peer_claim_state (ShkPeer *peer);

/* Sets the "seq" of @state and sends it. The first state follows a welcome to @table. */
void shk_peer_send_state (ShkPeer *peer, const ShkSecret *table, JsonNode *state);

/* Asks for a state that was held back, pings the visitor or drops it, if it is time to. */
void shk_peer_sweep (ShkPeer *peer);
