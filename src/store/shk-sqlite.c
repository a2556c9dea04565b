#include "store/shk-sqlite.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

/* Whoever holds an exclusive file keeps it, so a long wait would gain nothing. */
#define BUSY_TIMEOUT_MS 3000
#define EXCLUSIVE_BUSY_TIMEOUT_MS 1000

/* No two threads use a connection at once, and a lock for each row slows the explorer. */
#define ONE_THREAD SQLITE_OPEN_NOMUTEX

static GIOErrorEnum
classify (int status, int system_error)
{
  switch (status)
    {
    case SQLITE_FULL:
      return G_IO_ERROR_NO_SPACE;
    case SQLITE_READONLY:
    case SQLITE_PERM:
      return G_IO_ERROR_READ_ONLY;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return G_IO_ERROR_INVALID_DATA;
    case SQLITE_BUSY:
      return G_IO_ERROR_BUSY;
    default:
      return system_error == ENOSPC || system_error == EDQUOT ? G_IO_ERROR_NO_SPACE
                                                              : G_IO_ERROR_FAILED;
    }
}

static gboolean
fail (int status, int system_error, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, classify (status, system_error),
                       system_error != 0 ? g_strerror (system_error) : sqlite3_errstr (status));
  return FALSE;
}

gboolean
shk_sqlite_check (sqlite3 *connection, int status, GError **error)
{
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
    return TRUE;

  gboolean has_errno = status == SQLITE_IOERR || status == SQLITE_CANTOPEN;

  return fail (status, has_errno ? sqlite3_system_errno (connection) : 0, error);
}

gboolean
shk_sqlite_execute (sqlite3 *connection, const char *sql, GError **error)
{
  return shk_sqlite_check (connection, sqlite3_exec (connection, sql, NULL, NULL, NULL), error);
}

ShkStatement *
shk_sqlite_prepare (sqlite3 *connection, const char *sql, GError **error)
{
  ShkStatement *statement = NULL;

  shk_sqlite_check (connection, sqlite3_prepare_v2 (connection, sql, -1, &statement, NULL), error);
  return statement;
}

gboolean
shk_sqlite_end_transaction (sqlite3 *connection, gboolean succeeded, GError **error)
{
  if (succeeded && shk_sqlite_execute (connection, "COMMIT", error))
    return TRUE;

  shk_sqlite_execute (connection, "ROLLBACK", NULL);
  return FALSE;
}

const char *
shk_statement_get_text (ShkStatement *statement, int column)
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  return text != NULL ? text : "";
}

static ShkStatement *
read_first_row (sqlite3 *connection, const char *sql, GError **error)
{
  g_autoptr (ShkStatement) row = shk_sqlite_prepare (connection, sql, error);

  return row != NULL && shk_sqlite_check (connection, sqlite3_step (row), error)
             ? g_steal_pointer (&row)
             : NULL;
}

gboolean
shk_sqlite_verify (sqlite3 *connection, GError **error)
{
  g_autoptr (ShkStatement) row = read_first_row (connection, "PRAGMA quick_check (1)", error);

  return row != NULL
         && (g_str_equal (shk_statement_get_text (row, 0), "ok")
             || fail (SQLITE_CORRUPT, 0, error));
}

/* A blank file has version 0. */
static gboolean
read_version (sqlite3 *connection, const ShkSqliteFormat *format, int *version, GError **error)
{
  g_autoptr (ShkStatement) row =
      read_first_row (connection,
                      "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_master) "
                      "FROM pragma_application_id, pragma_user_version",
                      error);

  if (row == NULL)
    return FALSE;

  int owner = sqlite3_column_int (row, 0);

  *version = sqlite3_column_int (row, 1);
  if (owner == 0 && *version == 0 && !sqlite3_column_int (row, 2))
    return TRUE;
  if (owner != format->application_id || *version < 1)
    return fail (SQLITE_NOTADB, 0, error);
  if (*version <= format->n_migrations)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "user_version %d", *version);
  return FALSE;
}

/* The version is read again under the write lock, since another process may be migrating too. */
static gboolean
apply_next (sqlite3 *connection, const ShkSqliteFormat *format, int *version, GError **error)
{
  if (!read_version (connection, format, version, error))
    return FALSE;
  if (*version == format->n_migrations)
    return TRUE;

  const ShkMigration *migration = &format->migrations[*version];
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            format->application_id, ++*version);

  return shk_sqlite_execute (connection, migration->sql, error)
         && (migration->convert == NULL
             || shk_sqlite_check (connection, migration->convert (connection), error))
         && shk_sqlite_execute (connection, stamp, error);
}

static gboolean
apply_rest (sqlite3 *connection, const ShkSqliteFormat *format, int version, GError **error)
{
  while (version < format->n_migrations)
    if (!shk_sqlite_execute (connection, "BEGIN IMMEDIATE", error)
        || !shk_sqlite_end_transaction (connection,
                                        apply_next (connection, format, &version, error), error))
      return FALSE;

  return TRUE;
}

static gboolean
migrate (sqlite3 *connection, const ShkSqliteFormat *format, GError **error)
{
  int version;

  if (!read_version (connection, format, &version, error))
    return FALSE;
  if ((format->exclusive || version < format->n_migrations)
      && !shk_sqlite_verify (connection, error))
    return FALSE;

  return apply_rest (connection, format, version, error);
}

static gboolean
set_up (sqlite3 *connection, const ShkSqliteFormat *format, GError **error)
{
  sqlite3_busy_timeout (connection,
                        format->exclusive ? EXCLUSIVE_BUSY_TIMEOUT_MS : BUSY_TIMEOUT_MS);
  if (!format->exclusive)
    return migrate (connection, format, error);

  /* In this mode the lock that the empty transaction takes is kept. */
  return shk_sqlite_execute (connection, "PRAGMA locking_mode = EXCLUSIVE", error)
         && migrate (connection, format, error)
         && shk_sqlite_execute (connection, "BEGIN EXCLUSIVE; COMMIT", error);
}

/* SQLite would let everyone read a file that it made. */
static gboolean
create_file (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int descriptor = -1;

  if (g_mkdir_with_parents (folder, 0700) == 0)
    descriptor = g_open (path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
  if (descriptor < 0)
    return errno == EEXIST || fail (SQLITE_CANTOPEN, errno, error);

  g_close (descriptor, NULL);
  return TRUE;
}

sqlite3 *
shk_sqlite_open (const char *path, const ShkSqliteFormat *format, GError **error)
{
  sqlite3 *connection = NULL;

  if (!create_file (path, error))
    return NULL;

  int status = sqlite3_open_v2 (path, &connection,
                                SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | ONE_THREAD, NULL);

  if (shk_sqlite_check (connection, status, error) && set_up (connection, format, error))
    return connection;

  sqlite3_close (connection);
  return NULL;
}

static sqlite3 *
migrate_copy (sqlite3 *file, const ShkSqliteFormat *format, int version, GError **error)
{
  sqlite3 *copy = NULL;
  sqlite3_backup *backup = sqlite3_open (":memory:", &copy) == SQLITE_OK
                               ? sqlite3_backup_init (copy, "main", file, "main")
                               : NULL;
  int status = backup != NULL ? sqlite3_backup_step (backup, -1) : SQLITE_ERROR;

  sqlite3_backup_finish (backup);
  if (shk_sqlite_check (file, status, error) && apply_rest (copy, format, version, error)
      && shk_sqlite_execute (copy, "PRAGMA query_only = 1", error))
    return copy;

  sqlite3_close (copy);
  return NULL;
}

sqlite3 *
shk_sqlite_open_to_read (const char *path, const ShkSqliteFormat *format, GError **error)
{
  sqlite3 *file = NULL;
  int status = sqlite3_open_v2 (path, &file, SQLITE_OPEN_READONLY | ONE_THREAD, NULL);
  int version = 0;

  if (status == SQLITE_OK)
    sqlite3_busy_timeout (file, BUSY_TIMEOUT_MS);

  gboolean is_ours = shk_sqlite_check (file, status, error)
                     && read_version (file, format, &version, error)
                     && (version > 0 || fail (SQLITE_NOTADB, 0, error));

  if (is_ours && version == format->n_migrations)
    return file;

  sqlite3 *copy = is_ours ? migrate_copy (file, format, version, error) : NULL;

  sqlite3_close (file);
  return copy;
}
