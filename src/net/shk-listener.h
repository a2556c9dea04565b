#pragma once

#include "net/shk-host-config.h"
#include "net/shk-link.h"

/* How many sockets beyond the limits on connections may fetch files, or be told of the limit. */
#define SHK_SPARE_SOCKETS 256
#define SHK_SPARE_SOCKETS_PER_ADDRESS 32

/* The host's listening socket, and HTTP. It serves the page, and hands over each WebSocket. */
typedef struct _ShkListener ShkListener;

/* Takes @link. @origin is the visitor's IPv4 address or IPv6 network. */
typedef void (*ShkListenerFunc) (gpointer user_data, ShkLink *link, const char *origin);

/* @config is borrowed. */
ShkListener *shk_listener_new (GInetSocketAddress *address,
                               const ShkHostConfig *config,
                               ShkListenerFunc admit,
                               gpointer user_data,
                               GError **error);

/* Links that were handed over stay open. */
void shk_listener_free (ShkListener *listener);

GInetSocketAddress *shk_listener_get_address (const ShkListener *listener);

/* Drops the sockets that are too slow to send a request. Call it regularly. */
void shk_listener_sweep (ShkListener *listener);
