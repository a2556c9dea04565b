#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

/* Opening and migrating SQLite files. Every call waits for the disk.
 *
 * Errors are in G_IO_ERROR, and hold only a bare reason for the caller to put in a sentence:
 * INVALID_DATA for a damaged or foreign file, NOT_SUPPORTED for a newer one, BUSY, READ_ONLY,
 * NO_SPACE, or FAILED. */

typedef sqlite3_stmt ShkStatement;

/* Takes a file from one version to the next. It runs inside a transaction, and must not end it. */
typedef struct
{
  const char *sql;
  /* Runs after @sql, for what SQL cannot do. It returns an SQLite status, and may be NULL. */
  int (*convert) (sqlite3 *connection);
} ShkMigration;

typedef struct
{
  int application_id;
  /* A file's user_version is how many of these it has had. Never change a released one. */
  const ShkMigration *migrations;
  int n_migrations;
  /* Whether to check the whole file at once, and shut out other connections while it is open. */
  gboolean exclusive;
} ShkSqliteFormat;

/* Makes the file and its folder if need be, for the user alone, and applies the migrations that it
 * lacks. Each is stored with its version or not at all. Nothing is written to a file that is
 * damaged, foreign or newer. */
sqlite3 *shk_sqlite_open (const char *path, const ShkSqliteFormat *format, GError **error);

/* Changes nothing in the file. An older one gives a migrated copy in memory. */
sqlite3 *shk_sqlite_open_to_read (const char *path, const ShkSqliteFormat *format, GError **error);

/* Turns the @status of a call on @connection into an error, unless it is a success. */
gboolean shk_sqlite_check (sqlite3 *connection, int status, GError **error);

gboolean shk_sqlite_execute (sqlite3 *connection, const char *sql, GError **error);
ShkStatement *shk_sqlite_prepare (sqlite3 *connection, const char *sql, GError **error);

/* Commits if @succeeded. Otherwise, or if that fails, rolls back and returns FALSE. */
gboolean shk_sqlite_end_transaction (sqlite3 *connection, gboolean succeeded, GError **error);

/* Reads the whole file, looking for damage. */
gboolean shk_sqlite_verify (sqlite3 *connection, GError **error);

/* Never NULL. */
const char *shk_statement_get_text (ShkStatement *statement, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkStatement, sqlite3_finalize)
