#pragma once

#include "net/shk-host.h"

typedef struct
{
  gboolean version;
  GInetSocketAddress *address;
  char *folder;
  ShkHostConfig config;
  /* Both NULL without a bot. */
  char *telegram_token;
  char *telegram_api;
} ShkServerOptions;

/* Fills @options, which starts all zero. For --help it prints that, and exits. */
gboolean shk_server_options_parse (ShkServerOptions *options, char **argv, GError **error);
void shk_server_options_clear (ShkServerOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShkServerOptions, shk_server_options_clear)
