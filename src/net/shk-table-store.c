#include "net/shk-table-store.h"

#include <glib/gi18n.h>

#include "store/shk-sqlite.h"

static const ShkMigration migrations[] = {
  { "CREATE TABLE tables (token TEXT PRIMARY KEY, creator_key TEXT NOT NULL,"
    "  guest_key TEXT NOT NULL, first_side INTEGER NOT NULL, home TEXT,"
    "  visited INTEGER NOT NULL, state TEXT NOT NULL)" },
  { "ALTER TABLE tables ADD COLUMN chat TEXT" },
};

/* The id spells "Shtb". */
static const ShkSqliteFormat format = { 1399354466, migrations, G_N_ELEMENTS (migrations),
                                        .exclusive = TRUE };

static const char upsert[] =
    "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) "
    "ON CONFLICT (token) DO UPDATE SET guest_key = ?3, visited = ?6, state = ?7, chat = ?8";

struct _ShkTableStore
{
  char *name;
  sqlite3 *connection;
  ShkStatement *upsert;
  ShkStatement *delete;
};

void
shk_table_row_free (ShkTableRow *row)
{
  g_free (row->home);
  g_free (row->state);
  g_free (row->chat);
  g_free (row);
}

/* Takes @cause, an error from shk-sqlite.h, and sets a sentence that names the file. */
static gboolean
fail (ShkTableStore *store, GError *cause, GError **error)
{
  int code = cause->code;

  if (code == G_IO_ERROR_BUSY)
    g_set_error (error, G_IO_ERROR, code, _ ("Another program is using the online games in %s."),
                 store->name);
  else if (code == G_IO_ERROR_INVALID_DATA)
    g_set_error (error, G_IO_ERROR, code,
                 _ ("The file of online games %s is damaged. Move it away to start a new one."),
                 store->name);
  else if (code == G_IO_ERROR_NOT_SUPPORTED)
    g_set_error (error, G_IO_ERROR, code,
                 _ ("The online games in %s are from a newer version of Shashki."), store->name);
  else
    /* Translators: the first %s is a file, and the second is the reason. */
    g_set_error (error, G_IO_ERROR, code, _ ("Online games cannot be kept in %s: %s"), store->name,
                 cause->message);

  g_error_free (cause);
  return FALSE;
}

static gboolean
prepare_to_write (ShkTableStore *store, GError **cause)
{
  /* With a write-ahead log, a batch costs one sync. */
  if (!shk_sqlite_execute (store->connection,
                           "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", cause))
    return FALSE;

  store->upsert = shk_sqlite_prepare (store->connection, upsert, cause);
  if (store->upsert != NULL)
    store->delete =
        shk_sqlite_prepare (store->connection, "DELETE FROM tables WHERE token = ?1", cause);

  return store->delete != NULL;
}

ShkTableStore *
shk_table_store_open (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "tables.sqlite", NULL);
  g_autoptr (ShkTableStore) store = g_new0 (ShkTableStore, 1);
  GError *cause = NULL;

  store->name = g_filename_display_name (path);
  store->connection = shk_sqlite_open (path, &format, &cause);
  if (store->connection != NULL && prepare_to_write (store, &cause))
    return g_steal_pointer (&store);

  fail (store, cause, error);
  return NULL;
}

void
shk_table_store_free (ShkTableStore *store)
{
  sqlite3_finalize (store->upsert);
  sqlite3_finalize (store->delete);
  sqlite3_close (store->connection);
  g_free (store->name);
  g_free (store);
}

static ShkTableRow *
read_row (ShkStatement *query)
{
  ShkTableRow *row = g_new0 (ShkTableRow, 1);

  shk_secret_parse (shk_statement_get_text (query, 0), &row->token);
  shk_secret_parse (shk_statement_get_text (query, 1), &row->keys[0]);
  shk_secret_parse (shk_statement_get_text (query, 2), &row->keys[1]);
  row->first_side = sqlite3_column_int (query, 3) == SHK_WHITE ? SHK_WHITE : SHK_BLACK;
  row->home = g_strdup ((const char *) sqlite3_column_text (query, 4));
  row->visited = sqlite3_column_int64 (query, 5);
  row->state = g_strdup (shk_statement_get_text (query, 6));
  row->chat = g_strdup ((const char *) sqlite3_column_text (query, 7));

  return row;
}

GPtrArray *
shk_table_store_read (ShkTableStore *store, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) shk_table_row_free);
  GError *cause = NULL;
  g_autoptr (ShkStatement) query =
      shk_sqlite_prepare (store->connection, "SELECT * FROM tables", &cause);
  int status = SQLITE_DONE;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    g_ptr_array_add (rows, read_row (query));

  if (query != NULL && shk_sqlite_check (store->connection, status, &cause))
    return g_steal_pointer (&rows);

  fail (store, cause, error);
  return NULL;
}

static gboolean
write_row (ShkTableStore *store, const ShkTableRow *row, GError **cause)
{
  ShkStatement *statement = row->state != NULL ? store->upsert : store->delete;

  sqlite3_bind_text (statement, 1, row->token.text, -1, SQLITE_STATIC);
  if (row->state != NULL)
    {
      sqlite3_bind_text (statement, 2, row->keys[0].text, -1, SQLITE_STATIC);
      sqlite3_bind_text (statement, 3, row->keys[1].text, -1, SQLITE_STATIC);
      sqlite3_bind_int (statement, 4, row->first_side);
      sqlite3_bind_text (statement, 5, row->home, -1, SQLITE_STATIC);
      sqlite3_bind_int64 (statement, 6, row->visited);
      sqlite3_bind_text (statement, 7, row->state, -1, SQLITE_STATIC);
      sqlite3_bind_text (statement, 8, row->chat, -1, SQLITE_STATIC);
    }

  gboolean written = shk_sqlite_check (store->connection, sqlite3_step (statement), cause);

  sqlite3_reset (statement);
  return written;
}

gboolean
shk_table_store_write (ShkTableStore *store, GPtrArray *rows, GError **error)
{
  GError *cause = NULL;
  gboolean written = shk_sqlite_execute (store->connection, "BEGIN IMMEDIATE", &cause);

  for (guint i = 0; written && i < rows->len; i++)
    written = write_row (store, rows->pdata[i], &cause);

  return shk_sqlite_end_transaction (store->connection, written, &cause)
         || fail (store, cause, error);
}
