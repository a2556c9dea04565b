#pragma once

#include <gio/gio.h>

#include "net/shk-room-list.h"

#define SHK_DEFAULT_PORT 8064

/* The table that an application hosts for its own player. */
typedef struct
{
  /* Where the host listened when the table was created. */
  GInetSocketAddress *address;
  char *table;
  char *key;
} ShkOwnTable;

/* Someone who has come from a chat. @table is unset if the invitation's table is gone. */
typedef struct
{
  ShkSecret table;
  ShkSecret key;
  char name[SHK_NAME_SIZE];
} ShkVisitor;

/* Returns FALSE, and leaves @visitor alone, unless @launch is genuine. */
typedef gboolean (*ShkLaunchFunc) (gpointer user_data, const char *launch, ShkVisitor *visitor);

/* Keeps tables, and serves them and the guest's page. It lives on the main thread, and never waits
 * there. Errors are translated sentences.
 *
 * An application opens it, and then, to invite:
 *   shk_host_listen(), shk_host_create_table_async(), shk_client_new_local();
 * or, if shk_host_get_own_table() finds the table of an earlier run:
 *   shk_host_listen() on that table's address, shk_client_new_local().
 * The link is shk_invite_build_link() of shk_invite_build_base() of that address.
 *
 * Once that table is closed or has expired, the host stops listening, and can be used for another.
 *
 * "store-failed" (GError *): a change could not be written, and has been taken back. */
#define SHK_TYPE_HOST (shk_host_get_type ())
G_DECLARE_FINAL_TYPE (ShkHost, shk_host, SHK, HOST, GObject)

/* Reads the tables kept in @folder, which is made if need be. One host at a time can use it. */
void shk_host_open_async (const char *folder,
                          const ShkHostConfig *config,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
ShkHost *shk_host_open_finish (GAsyncResult *result, GError **error);

/* Replaces any earlier address. Port 0 picks a free one: try SHK_DEFAULT_PORT first, and 0 after
 * G_IO_ERROR_ADDRESS_IN_USE. */
gboolean shk_host_listen (ShkHost *self, GInetSocketAddress *address, GError **error);

/* With the real port; NULL while it does not listen. */
GInetSocketAddress *shk_host_get_address (ShkHost *self);

/* Creates the own table, and finishes once that is stored. The host must be listening, and have no
 * own table yet. */
void shk_host_create_table_async (ShkHost *self,
                                  const ShkTableOptions *options,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
gboolean shk_host_create_table_finish (ShkHost *self, GAsyncResult *result, GError **error);

/* NULL if there is none. */
const ShkOwnTable *shk_host_get_own_table (ShkHost *self);

/* For a bot, which opens tables of its own and says who its visitors are. */
ShkRoomList *shk_host_get_rooms (ShkHost *self);
void shk_host_set_launch_func (ShkHost *self, ShkLaunchFunc read_launch, gpointer user_data);

/* A socket that carries WebSocket frames with no handshake, for shk_client_new_local(). */
GSocketConnection *shk_host_connect (ShkHost *self, GError **error);

/* Stops listening, drops every connection, stores the clocks and lets go of the folder. Tables stay
 * for the next opening. Call it before dropping the host; not waiting for the end loses no move.
 * @callback may be NULL. */
void shk_host_stop_async (ShkHost *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean shk_host_stop_finish (ShkHost *self, GAsyncResult *result, GError **error);
