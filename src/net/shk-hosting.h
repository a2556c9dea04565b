#pragma once

#include "net/shk-client.h"

/* The application's own host. It is opened on first use, and listens only while it has a table. */
typedef struct _ShkHosting ShkHosting;

ShkHosting *shk_hosting_new (const char *folder);

/* With @options, this closes any earlier table, listens on @address and creates a new one. With
 * neither, it only reads the table of an earlier run. The host that it gives is borrowed. */
void shk_hosting_open_async (ShkHosting *self,
                             GInetAddress *address,
                             const ShkTableOptions *options,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
ShkHost *shk_hosting_open_finish (GAsyncResult *result, GError **error);

/* Does nothing unless @table is, or turns out to be, the token of the host's table. */
void shk_hosting_close_table (ShkHosting *self, const char *table);

/* Stops the host, keeping its table, and runs the main context until the clocks are stored. */
void shk_hosting_free (ShkHosting *self);
