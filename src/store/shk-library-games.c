#include "store/shk-library-games.h"

#include <glib/gi18n.h>

#include "pdn/shk-pdn-result.h"
#include "pdn/shk-pdn-writer.h"

#define UUID_LENGTH 36

/* The versions of one game have uids that start with the same UUID. */
#define SAME_GAME "uid >= substr (?1, 1, 36) AND uid < substr (?1, 1, 36) || '~'"

static char *
dup_digest (const char *text)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);
}

static ShkLibraryRow
make_row (const char *uid, const char *text)
{
  g_autofree char *valid_uid = g_str_to_ascii (uid, "C");
  g_autofree char *digest = dup_digest (text);
  ShkLibraryRow row = { 0 };

  g_strlcpy (row.uid, valid_uid, sizeof row.uid);
  g_strlcpy (row.digest, digest, sizeof row.digest);

  return row;
}

ShkLibraryRow
shk_library_row_for (const char *uid, const ShkRecord *record)
{
  g_autofree char *text = shk_pdn_write (record);

  return make_row (uid, text);
}

/* A set of ids. It goes by the results, which are few, so that imported games cost nothing. */
static GHashTable *
find_played_games (ShkDatabase *database, GError **error)
{
  GHashTable *ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (ShkStatement) rows =
      shk_database_query (database,
                          "SELECT games.id FROM results CROSS JOIN games "
                          "ON games.uid >= results.uid AND games.uid < results.uid || '~'",
                          NULL, error);

  while (shk_database_next_row (database, rows, error))
    g_hash_table_add (ids,
                      g_memdup2 (&(gint64){ sqlite3_column_int64 (rows, 0) }, sizeof (gint64)));

  return ids;
}

ShkGameIndex *
shk_library_games_list (ShkDatabase *database, GError **error)
{
  g_autoptr (ShkGameIndex) index = shk_game_index_new ();
  GError *failure = NULL;
  g_autoptr (ShkStatement) rows =
      shk_database_query (database,
                          "SELECT id, white, black, event, date, result, plies FROM games WHERE "
                          "NOT deleted ORDER BY id DESC",
                          NULL, &failure);

  g_autoptr (GHashTable) played = failure == NULL ? find_played_games (database, &failure) : NULL;

  while (failure == NULL && shk_database_next_row (database, rows, &failure))
    {
      ShkGameSummary summary = {
        .id = sqlite3_column_int64 (rows, 0),
        .white = shk_statement_get_text (rows, 1),
        .black = shk_statement_get_text (rows, 2),
        .event = shk_statement_get_text (rows, 3),
        .date = shk_statement_get_text (rows, 4),
        .result = shk_pdn_parse_result (shk_statement_get_text (rows, 5)),
        .n_plies = sqlite3_column_int (rows, 6),
      };

      summary.played_here = g_hash_table_contains (played, &summary.id);
      shk_game_index_add (index, &summary);
    }

  if (failure == NULL)
    return g_steal_pointer (&index);

  g_propagate_error (error, failure);
  return NULL;
}

static char *
read_text (ShkDatabase *database, gint64 id, ShkLibraryRow *place, GError **error)
{
  GError *failure = NULL;
  g_autoptr (ShkStatement) row =
      shk_database_query (database, "SELECT pdn, uid FROM texts JOIN games USING (id) WHERE id = ?",
                          g_variant_new ("(x)", id), &failure);

  if (!shk_database_next_row (database, row, &failure))
    {
      g_propagate_error (error, failure != NULL ? failure
                                                : g_error_new_literal (
                                                    G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                                    _ ("The game is no longer in the library.")));
      return NULL;
    }

  if (place != NULL)
    {
      g_autofree char *uid = g_utf8_make_valid (shk_statement_get_text (row, 1), -1);

      *place = make_row (uid, shk_statement_get_text (row, 0));
    }

  return g_strdup (shk_statement_get_text (row, 0));
}

ShkRecord *
shk_library_games_read (ShkDatabase *database, gint64 id, ShkLibraryRow *row, GError **error)
{
  g_autofree char *text = read_text (database, id, row, error);
  g_autoptr (ShkGameFile) file = text != NULL ? shk_game_file_parse (text, NULL, error) : NULL;

  return file != NULL
             ? shk_game_file_read (file, shk_game_index_get (shk_game_file_get_index (file), 0))
             : NULL;
}

static gboolean
put_text (ShkDatabase *database,
          const char *uid,
          const ShkRecord *record,
          const char *text,
          GError **error)
{
  g_autofree char *digest = dup_digest (text);
  ShkGameSummary game = shk_game_summary_of (record);
  gint64 id = 0;

  return shk_database_run (database,
                           "INSERT INTO games (uid, white, black, event, date, result, plies) "
                           "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
                           "ON CONFLICT (uid) DO UPDATE SET white = ?2, black = ?3, event = ?4, "
                           "date = ?5, result = ?6, plies = ?7, deleted = 0 RETURNING id",
                           g_variant_new ("(ssssssx)", uid, game.white, game.black, game.event,
                                          game.date, shk_pdn_spell_result (game.result),
                                          (gint64) game.n_plies),
                           &id, error)
         && shk_database_run (database, "REPLACE INTO texts VALUES (?, ?, ?)",
                              g_variant_new ("(xss)", id, digest, text), NULL, error);
}

static gboolean
is_same_line (const ShkRecord *a, const ShkRecord *b)
{
  g_autoptr (ShkGame) game_a = shk_record_to_game (a, NULL);
  g_autoptr (ShkGame) game_b = shk_record_to_game (b, NULL);

  return shk_game_equal (game_a, game_b) && shk_record_get_result (a) == shk_record_get_result (b);
}

gboolean
shk_library_games_find_line (ShkDatabase *database,
                             const char *uid,
                             const ShkRecord *record,
                             gint64 *id,
                             GError **error)
{
  GError *failure = NULL;
  g_autoptr (ShkStatement) rows =
      shk_database_query (database, "SELECT id FROM games WHERE " SAME_GAME " ORDER BY deleted, id",
                          g_variant_new ("(s)", uid), &failure);

  *id = 0;
  while (*id == 0 && shk_database_next_row (database, rows, &failure))
    {
      g_autoptr (ShkRecord) stored =
          shk_library_games_read (database, sqlite3_column_int64 (rows, 0), NULL, NULL);

      if (stored != NULL && is_same_line (stored, record))
        *id = sqlite3_column_int64 (rows, 0);
    }

  if (failure != NULL)
    g_propagate_error (error, failure);

  return failure == NULL;
}

/* The uid of the version in @row, or else one that no game has. */
static char *
choose_uid (ShkDatabase *database, const ShkLibraryRow *row, GError **error)
{
  g_autofree char *random = g_uuid_string_random ();
  GError *failure = NULL;
  gboolean taken = FALSE;

  if (row->uid[0] == '\0')
    return g_steal_pointer (&random);

  g_autoptr (ShkStatement) versions = shk_database_query (
      database, "SELECT uid, digest FROM games JOIN texts USING (id) WHERE " SAME_GAME,
      g_variant_new ("(s)", row->uid), &failure);

  for (; shk_database_next_row (database, versions, &failure); taken = TRUE)
    if (g_str_equal (shk_statement_get_text (versions, 1), row->digest))
      return g_utf8_make_valid (shk_statement_get_text (versions, 0), -1);

  if (failure == NULL)
    return taken ? g_strdup_printf ("%.*s-%.18s", UUID_LENGTH, row->uid, random)
                 : g_strdup (row->uid);

  g_propagate_error (error, failure);

  return NULL;
}

gboolean
shk_library_games_put (ShkDatabase *database,
                       ShkLibraryRow *row,
                       const ShkRecord *record,
                       GError **error)
{
  g_autofree char *text = shk_pdn_write (record);
  g_autofree char *uid = choose_uid (database, row, error);

  if (uid == NULL || !put_text (database, uid, record, text, error))
    return FALSE;

  *row = make_row (uid, text);

  return TRUE;
}

gboolean
shk_library_games_set_deleted (ShkDatabase *database, gint64 id, gboolean deleted, GError **error)
{
  return shk_database_begin (database, error)
         && shk_database_end (
             database,
             shk_database_run (database, "UPDATE games SET deleted = ? WHERE id = ?",
                               g_variant_new ("(xx)", (gint64) deleted, id), NULL, error),
             error);
}

static gboolean
has_text (ShkDatabase *database, const char *text, gboolean *present, GError **error)
{
  g_autofree char *digest = dup_digest (text);
  gint64 found = FALSE;
  gboolean succeeded = shk_database_run (
      database, "SELECT 1 FROM texts JOIN games USING (id) WHERE digest = ? AND NOT deleted",
      g_variant_new ("(s)", digest), &found, error);

  *present = found != 0;

  return succeeded;
}

gboolean
shk_library_games_has (ShkDatabase *database,
                       const ShkRecord *record,
                       gboolean *present,
                       GError **error)
{
  g_autofree char *text = shk_pdn_write (record);

  return has_text (database, text, present, error);
}

/* A game whose very text is in the library is not added again. */
static gboolean
import_game (ShkDatabase *database, const ShkRecord *record, guint *n_added, GError **error)
{
  g_autofree char *text = shk_pdn_write (record);
  g_autofree char *uid = g_uuid_string_random ();
  gboolean present;

  if (!has_text (database, text, &present, error))
    return FALSE;

  *n_added += !present;

  return present || put_text (database, uid, record, text, error);
}

gboolean
shk_library_games_import (ShkDatabase *database,
                          ShkGameFile *file,
                          guint *n_added,
                          ShkProgress *progress,
                          GError **error)
{
  ShkGameIndex *index = shk_game_file_get_index (file);
  guint n_games = shk_game_index_get_length (index);
  gboolean succeeded = TRUE;

  *n_added = 0;
  if (!shk_database_begin (database, error))
    return FALSE;

  /* Backwards, so that the library, newest first, shows them in the file's order. */
  for (guint done = 0; done < n_games && succeeded; done++)
    {
      const ShkGameSummary *summary = shk_game_index_get (index, n_games - 1 - done);
      g_autoptr (ShkRecord) record = summary->faulty ? NULL : shk_game_file_read (file, summary);

      succeeded = shk_progress_report (progress, done, n_games, error)
                  && (record == NULL || import_game (database, record, n_added, error));
    }

  return shk_database_end (database, succeeded, error);
}

char *
shk_library_games_export (ShkDatabase *database, GArray *ids, ShkProgress *progress, GError **error)
{
  g_autoptr (GString) games = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++)
    {
      g_autofree char *text = read_text (database, g_array_index (ids, gint64, i), NULL, error);

      if (text == NULL || !shk_progress_report (progress, i, ids->len, error))
        return NULL;

      g_string_append_printf (games, "%s%s", i > 0 ? "\n" : "", text);
    }

  return g_string_free (g_steal_pointer (&games), FALSE);
}
