#pragma once

#include <gio/gio.h>

#include "net/shk-secret.h"
#include "rules/shk-position.h"

/* A table as it is stored; docs/server.md has the format. */
typedef struct
{
  ShkSecret token;
  /* The creator's and the guest's. */
  ShkSecret keys[SHK_N_SIDES];
  /* The creator's side in the first game. */
  ShkSide first_side;
  /* For an application's own table, the address that it listens on; otherwise NULL. */
  char *home;
  /* When a player was last there, in milliseconds since 1970. */
  gint64 visited;
  /* JSON, or NULL to delete the row. */
  char *state;
  /* For a table that a bot opened, what it keeps about the chat; otherwise NULL. */
  char *chat;
} ShkTableRow;

void shk_table_row_free (ShkTableRow *row);

/* The host's SQLite file, for one thread at a time. Every call waits for the disk. Errors are in
 * G_IO_ERROR, and name the file and the cause. */
typedef struct _ShkTableStore ShkTableStore;

/* Writes nothing to a file that is damaged, foreign or too new. */
ShkTableStore *shk_table_store_open (const char *folder, GError **error);
void shk_table_store_free (ShkTableStore *store);

/* An array of ShkTableRow pointers. */
GPtrArray *shk_table_store_read (ShkTableStore *store, GError **error);

/* Writes all of @rows, so that they outlast a power cut, or none of them. */
gboolean shk_table_store_write (ShkTableStore *store, GPtrArray *rows, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkTableStore, shk_table_store_free)
