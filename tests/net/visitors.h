#pragma once

#include "hosts.h"
#include "net/shk-client-private.h"
#include "net/shk-link.h"

#define UPGRADE_HEADERS                                                                            \
  "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"                     \
  "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n"

#define CREATE_MESSAGE                                                                             \
  "{'type':'create','version':1,'name':'','side':'white','base':0,'increment':0,"                  \
  "'draws':'standard'}"

/* JSON from text that has ' in place of ". */
char *json_from (const char *text);

/* A visitor that says whatever a test tells it to. */
typedef struct
{
  ShkLink *link;
  GQueue inbox;
  /* The latest that raw_expect() returned. */
  JsonObject *message;
  gboolean acknowledges;
  gboolean ended;
} Raw;

/* @headers may be NULL. */
Raw *raw_new (const char *base, const char *headers);
Raw *raw_join (const char *base, const char *table, const char *key);
void raw_free (Raw *raw);

/* As for json_from(). */
void raw_send (Raw *raw, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Passes over other messages, but fails on an unexpected error. */
JsonObject *raw_expect (Raw *raw, const char *type);

/* Also waits for what must follow: the end of the connection, or a state. */
void raw_expect_error (Raw *raw, const char *code);

/* Two real clients at a table whose game has begun. */
typedef struct
{
  ShkClient *creator;
  ShkClient *guest;
} Pair;

/* NULL @options are White, with no clock. */
ShkClient *create_table (const char *base, const ShkTableOptions *options);
ShkClient *join_table (const char *base, const char *table, const char *key);

/* Takes @creator. */
Pair *pair_new_with (const char *base, ShkClient *creator);
Pair *pair_new (const char *base, const ShkTableOptions *options);
void pair_free (Pair *pair);

/* Each waits until both have seen it. @moves are separated by spaces. */
void pair_play (Pair *pair, const char *moves);
void pair_play_route (Pair *pair, const ShkRoute *route);
void pair_play_to_end (Pair *pair);
void pair_rematch (Pair *pair);
void pair_wait_for_phase (Pair *pair, ShkPhase phase);

/* Drops the connection, and does not reconnect. */
void cut_off (ShkClient *client);

const ShkTableState *state_of (ShkClient *client);
guint plies_of (ShkClient *client);
void wait_for_status (ShkClient *client, ShkClientStatus status);
void wait_for_failure (ShkClient *client, ShkNetError code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Raw, raw_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pair, pair_free)
