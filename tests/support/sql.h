#pragma once

#include <glib.h>
#include <sqlite3.h>

/* Changes a database as another program would. */
static inline void
run_sql (const char *path, const char *sql)
{
  sqlite3 *connection;

  g_assert_cmpint (sqlite3_open (path, &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (connection, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (connection);
}

/* The number that a query's first row starts with. */
static inline gint64
ask_sql (const char *path, const char *sql)
{
  sqlite3 *connection;
  sqlite3_stmt *query;

  g_assert_cmpint (sqlite3_open (path, &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_prepare_v2 (connection, sql, -1, &query, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_step (query), ==, SQLITE_ROW);

  gint64 number = sqlite3_column_int64 (query, 0);

  sqlite3_finalize (query);
  sqlite3_close (connection);

  return number;
}
