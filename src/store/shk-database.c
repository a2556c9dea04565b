#include "store/shk-database.h"

#include <glib/gi18n.h>

#include "store/shk-first-dailies.h"

/* The texts have a table of their own, so that listing the games reads little. */
static const char first_schema[] =
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE,"
    "  white TEXT NOT NULL, black TEXT NOT NULL, event TEXT NOT NULL, date TEXT NOT NULL,"
    "  result TEXT NOT NULL, plies INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE texts (id INTEGER PRIMARY KEY, digest TEXT NOT NULL, pdn TEXT NOT NULL);"
    "CREATE INDEX texts_by_digest ON texts (digest);"
    "CREATE TABLE results (id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE,"
    "  level INTEGER NOT NULL, half_points INTEGER NOT NULL, assisted INTEGER NOT NULL);"
    "CREATE TABLE payouts (uid TEXT PRIMARY KEY, day TEXT NOT NULL, candies INTEGER NOT NULL);";

/* Libraries of version 1 exist with and without tries. */
static const char second_schema[] =
    "CREATE TABLE IF NOT EXISTS tries (id INTEGER PRIMARY KEY, puzzle TEXT NOT NULL,"
    "  solved INTEGER NOT NULL, day INTEGER NOT NULL, rating INTEGER NOT NULL);"
    "ALTER TABLE tries ADD COLUMN daily INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE reviews (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE,"
    "  review BLOB NOT NULL);";

/* A game without a fingerprint has not been indexed yet. That takes long, so it is left to
 * shk-library-index.c, which does it in pieces. */
static const char third_schema[] =
    "ALTER TABLE games ADD COLUMN opening TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD COLUMN fingerprint INTEGER;"
    "CREATE INDEX games_by_fingerprint ON games (fingerprint);"
    "CREATE INDEX deleted_games ON games (id) WHERE deleted;"
    "DROP INDEX texts_by_digest;"
    "CREATE TABLE visits (position INTEGER, game INTEGER, sequel INTEGER,"
    "  PRIMARY KEY (position, game, sequel)) WITHOUT ROWID;"
    "CREATE VIRTUAL TABLE comments USING fts5 (words, tokenize = ascii, detail = none);"
    "CREATE TABLE collections (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);"
    "CREATE TABLE members (collection INTEGER, game INTEGER,"
    "  PRIMARY KEY (collection, game)) WITHOUT ROWID;"
    "CREATE TABLE solvers (name TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE solvings (id INTEGER PRIMARY KEY, exercise_set TEXT NOT NULL,"
    "  position TEXT NOT NULL, solver TEXT NOT NULL, solved INTEGER NOT NULL);";

/* A ShkRuleSet. All that was stored before is Russian. */
static const char fourth_schema[] =
    "ALTER TABLE games ADD COLUMN rule_set INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE results ADD COLUMN rule_set INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE tries ADD COLUMN rule_set INTEGER NOT NULL DEFAULT 0;";

static const ShkMigration migrations[] = {
  { first_schema },
  { second_schema, shk_first_dailies_mark },
  { third_schema },
  { fourth_schema },
};

/* The id spells "Shsk". */
static const ShkSqliteFormat format = { 1399354219, migrations, G_N_ELEMENTS (migrations) };

/* A deleted game stays, for Undo, until the library is freed. If it cannot be erased then, the next
 * run's first write does it. Naming the collections lets SQLite use the key of members, and not
 * read the whole table. */
#define DELETED "(SELECT id FROM games WHERE deleted)"
static const char purge[] =
    "DELETE FROM members WHERE collection IN (SELECT id FROM collections) AND game IN " DELETED ";"
    "DELETE FROM texts WHERE id IN " DELETED ";"
    "DELETE FROM games WHERE deleted;";

struct _ShkDatabase
{
  char *path;
  sqlite3 *connection;
  gboolean is_copy;
  gboolean only_reads;
  gboolean checked;
  gboolean purged;
};

ShkDatabase *
shk_database_new (const char *path)
{
  ShkDatabase *database = g_new0 (ShkDatabase, 1);

  database->path = g_strdup (path);

  return database;
}

ShkDatabase *
shk_database_new_to_read (const char *path)
{
  ShkDatabase *database = shk_database_new (path);

  database->only_reads = TRUE;

  return database;
}

void
shk_database_close (ShkDatabase *database)
{
  sqlite3_close_v2 (g_steal_pointer (&database->connection));
  database->is_copy = FALSE;
  database->checked = FALSE;
}

static gboolean
erase_deleted_games (sqlite3 *connection, GError **cause)
{
  return shk_sqlite_execute (connection, "BEGIN IMMEDIATE", cause)
         && shk_sqlite_end_transaction (connection, shk_sqlite_execute (connection, purge, cause),
                                        cause);
}

void
shk_database_free (ShkDatabase *database)
{
  if (database->checked)
    {
      /* This runs on the main thread, so it does not wait for another program's lock. */
      sqlite3_busy_timeout (database->connection, 0);
      erase_deleted_games (database->connection, NULL);
    }

  shk_database_close (database);
  g_free (database->path);
  g_free (database);
}

/* Takes @cause, an error from shk-sqlite.h, and sets a sentence that names the file. */
static gboolean
fail (ShkDatabase *database, GError *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (database->path);
  int code = cause->code;

  if (code == G_IO_ERROR_NO_SPACE)
    g_set_error (error, G_IO_ERROR, code, _ ("There is no room on the disk for the library %s."),
                 name);
  else if (code == G_IO_ERROR_READ_ONLY)
    g_set_error (error, G_IO_ERROR, code, _ ("The library %s is read-only."), name);
  else if (code == G_IO_ERROR_INVALID_DATA)
    g_set_error (error, G_IO_ERROR, code,
                 _ ("The library %s is damaged, and has been left as it is. Move it away to start "
                    "a new one."),
                 name);
  else if (code == G_IO_ERROR_NOT_SUPPORTED)
    g_set_error (
        error, G_IO_ERROR, code,
        _ ("The library %s is from a newer version of Shashki, and has been left as it is."), name);
  else if (code == G_IO_ERROR_BUSY)
    g_set_error (error, G_IO_ERROR, code, _ ("Another program is using the library %s."), name);
  else
    /* Translators: the second %s is the reason. */
    g_set_error (error, G_IO_ERROR, code, _ ("The library %s cannot be used: %s"), name,
                 cause->message);

  g_error_free (cause);
  return FALSE;
}

static gboolean
open_to_write (ShkDatabase *database, GError **cause)
{
  if (database->is_copy)
    shk_database_close (database);
  if (database->connection == NULL)
    database->connection = shk_sqlite_open (database->path, &format, cause);

  return database->connection != NULL;
}

/* An older library still gives its games if it is read-only, partly damaged or on a full disk. */
static gboolean
open_to_read (ShkDatabase *database, GError **cause)
{
  if (database->connection != NULL || (!database->only_reads && open_to_write (database, cause)))
    return TRUE;
  if (*cause != NULL && (*cause)->code == G_IO_ERROR_BUSY)
    return FALSE;

  database->connection =
      shk_sqlite_open_to_read (database->path, &format, *cause == NULL ? cause : NULL);
  database->is_copy = database->connection != NULL;
  if (database->is_copy)
    g_clear_error (cause);

  return database->is_copy;
}

/* Checking reads the whole file, so it waits until there is something to write. */
static gboolean
prepare_to_write (ShkDatabase *database, GError **cause)
{
  sqlite3 *connection = database->connection;

  database->checked = database->checked || shk_sqlite_verify (connection, cause);
  if (!database->checked)
    return FALSE;

  database->purged = database->purged || erase_deleted_games (connection, cause);

  return database->purged;
}

gboolean
shk_database_begin (ShkDatabase *database, GError **error)
{
  GError *cause = NULL;

  return (open_to_write (database, &cause) && prepare_to_write (database, &cause)
          && shk_sqlite_execute (database->connection, "BEGIN IMMEDIATE", &cause))
         || fail (database, cause, error);
}

gboolean
shk_database_end (ShkDatabase *database, gboolean succeeded, GError **error)
{
  GError *cause = NULL;

  return shk_sqlite_end_transaction (database->connection, succeeded, &cause)
         || (cause != NULL && fail (database, cause, error));
}

static void
bind_parameter (ShkStatement *statement, int place, GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    sqlite3_bind_text (statement, place, g_variant_get_string (value, NULL), -1, SQLITE_TRANSIENT);
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_BYTESTRING))
    sqlite3_bind_blob64 (statement, place, g_variant_get_data (value), g_variant_get_size (value),
                         SQLITE_TRANSIENT);
  else
    sqlite3_bind_int64 (statement, place, g_variant_get_int64 (value));
}

ShkStatement *
shk_database_query (ShkDatabase *database, const char *sql, GVariant *parameters, GError **error)
{
  g_autoptr (GVariant) values =
      g_variant_ref_sink (parameters != NULL ? parameters : g_variant_new ("()"));
  GError *cause = NULL;
  ShkStatement *statement = open_to_read (database, &cause)
                                ? shk_sqlite_prepare (database->connection, sql, &cause)
                                : NULL;

  if (cause != NULL)
    {
      fail (database, cause, error);
      return NULL;
    }

  for (gsize i = 0; i < g_variant_n_children (values); i++)
    {
      g_autoptr (GVariant) value = g_variant_get_child_value (values, i);

      bind_parameter (statement, (int) i + 1, value);
    }

  return statement;
}

gboolean
shk_database_next_row (ShkDatabase *database, ShkStatement *statement, GError **error)
{
  int status = statement != NULL ? sqlite3_step (statement) : SQLITE_DONE;
  GError *cause = NULL;

  return shk_sqlite_check (database->connection, status, &cause) ? status == SQLITE_ROW
                                                                 : fail (database, cause, error);
}

gboolean
shk_database_run (ShkDatabase *database,
                  const char *sql,
                  GVariant *parameters,
                  gint64 *value,
                  GError **error)
{
  GError *failure = NULL;
  g_autoptr (ShkStatement) statement = shk_database_query (database, sql, parameters, &failure);

  while (shk_database_next_row (database, statement, &failure))
    if (value != NULL)
      *value = sqlite3_column_int64 (statement, 0);

  return shk_pass_on_failure (failure, error);
}
