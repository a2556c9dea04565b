#pragma once

#include "net/shk-host.h"
#include "net/shk-net-error.h"
#include "play/shk-remote-table.h"

typedef enum
{
  /* No state has come yet. */
  SHK_CLIENT_CONNECTING,
  SHK_CLIENT_CONNECTED,
  /* The host is out of reach, and the client keeps trying. */
  SHK_CLIENT_RECONNECTING,
  /* The table was closed. */
  SHK_CLIENT_ENDED,
  /* It has given up, and shk_client_get_error() says why. */
  SHK_CLIENT_FAILED,
} ShkClientStatus;

/* A visitor at one online table. It lives on the main thread, never waits there, and shows nothing
 * from the host that it has not checked against the rules. It starts to connect when it is made,
 * and no signal comes before the main loop runs again. Once it has a key it reconnects by itself.
 *
 * "changed" (): there is a new state, which may be the same as the last or several moves on.
 * "status-changed" (): see shk_client_get_status() and shk_client_get_error().
 * "refused" (GError *): the host turned down a request, and the game goes on. A state follows.
 *
 * Every error is in SHK_NET_ERROR, with a translated sentence that is never the host's own text. */
#define SHK_TYPE_CLIENT (shk_client_get_type ())
G_DECLARE_FINAL_TYPE (ShkClient, shk_client, SHK, CLIENT, GObject)

/* Opens a table on the server at @base, which is from net/shk-invite.h, and sits down. */
ShkClient *shk_client_new_create (const char *base, const ShkTableOptions *options);

/* Comes to the seat of @key, or, with NULL or a key that has no seat, to watch. A guest then calls
 * shk_client_sit() if the state is waiting. */
ShkClient *shk_client_new_join (const char *base, const char *table, const char *key);

/* Takes the owner's seat at @host's own table, without the network. */
ShkClient *shk_client_new_local (ShkHost *host);

ShkClientStatus shk_client_get_status (ShkClient *self);

/* Why it has failed or is reconnecting; otherwise NULL. */
const GError *shk_client_get_error (ShkClient *self);

/* NULL until they are known. Keep both, to come back after a restart. */
const char *shk_client_get_table (ShkClient *self);
const char *shk_client_get_key (ShkClient *self);

/* NULL before the first "changed", and replaced at each. It outlasts the connection. */
const ShkTableState *shk_client_get_state (ShkClient *self);

/* Each of these needs a state, and shows in it only once the host has stored the change. A move
 * that gets no answer is sent again after reconnecting. The others return FALSE, and do
 * nothing, unless the client is connected. */
void shk_client_move (ShkClient *self, const ShkRoute *route);
gboolean shk_client_sit (ShkClient *self, const char *name);
gboolean shk_client_ask (ShkClient *self, ShkWish wish);

/* Ends the table for everyone, resigning a game that it has seen begin. A closed state
 * follows or, if a guest was just sitting down, SHK_NET_ERROR_NO_TABLE. */
gboolean shk_client_close_table (ShkClient *self);

/* Tries again at once, while reconnecting or after failing. */
void shk_client_retry (ShkClient *self);
