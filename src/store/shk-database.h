#pragma once

#include "store/shk-sqlite.h"

/* The library's SQLite file, for one thread at a time; docs/formats.md has its schema. It is opened
 * on first use, and nothing is written to a file that is damaged, foreign or too new. Errors are in
 * G_IO_ERROR, and name the file and the cause. */
typedef struct _ShkDatabase ShkDatabase;

ShkDatabase *shk_database_new (const char *path);

/* For a reader that leaves the file as it is, even an older one. It must not begin a write. */
ShkDatabase *shk_database_new_to_read (const char *path);
void shk_database_free (ShkDatabase *database);

/* The next use opens the file afresh, in case it has been mended or moved away. */
void shk_database_close (ShkDatabase *database);

/* Every write goes between these. Ending commits if @succeeded, and otherwise undoes it all. */
gboolean shk_database_begin (ShkDatabase *database, GError **error);
gboolean shk_database_end (ShkDatabase *database, gboolean succeeded, GError **error);

/* @parameters, a tuple of strings, bytes and 64-bit integers or NULL, fills the "?" marks in @sql.
 * A floating reference is consumed. */
ShkStatement *
shk_database_query (ShkDatabase *database, const char *sql, GVariant *parameters, GError **error);

/* FALSE after the last row, or with an error. A NULL @statement has no rows. */
gboolean shk_database_next_row (ShkDatabase *database, ShkStatement *statement, GError **error);

/* Runs a statement to its end. @value, if given, gets the first column of the last row, if any. */
gboolean shk_database_run (ShkDatabase *database,
                           const char *sql,
                           GVariant *parameters,
                           gint64 *value,
                           GError **error);

/* Hands on @failure, which may be NULL, and returns whether there was none. */
static inline gboolean
shk_pass_on_failure (GError *failure, GError **error)
{
  if (failure != NULL)
    g_propagate_error (error, failure);

  return failure == NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkDatabase, shk_database_free)
