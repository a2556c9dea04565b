#pragma once

#include <glib.h>

/* docs/server.md explains each. Times are in milliseconds. */
typedef struct
{
  /* A server's visitors may create tables. An application hosts only its own. */
  gboolean creating;
  /* A visitor's address is the last one in X-Forwarded-For. */
  gboolean behind_proxy;
  /* The origin of the one site that may show the page in a frame, or NULL. */
  const char *framer;
  guint max_connections;
  guint max_connections_per_address;
  guint max_tables;
  guint max_tables_per_address;
  guint max_watchers;
  guint max_messages_per_second;
  /* How long a visitor may take to ask for something, or to acknowledge a message. */
  gint64 patience;
  gint64 ping_interval;
  /* How long a table lasts with neither player at it. */
  gint64 expiry;
  /* A table with no player for this long makes way for another from the same address. */
  gint64 abandonment;
} ShkHostConfig;

extern const ShkHostConfig shk_host_config_application;
extern const ShkHostConfig shk_host_config_server;
