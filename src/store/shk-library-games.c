#include "store/shk-library-games.h"

#include <glib/gi18n.h>

#include "pdn/shk-pdn-mending.h"
#include "pdn/shk-pdn-result.h"
#include "store/shk-library-collections.h"

#define UUID_LENGTH 36

/* An import holds this many in memory, about 100 MB, before it stores them. */
#define MAX_WAITING_VISITS 6000000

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
  g_autoptr (ShkStatement) rows = shk_database_query (
      database,
      "SELECT id, white, black, event, date, result, plies, opening, rule_set FROM games WHERE "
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
        .opening = shk_statement_get_text (rows, 7),
        .result = shk_pdn_parse_result (shk_statement_get_text (rows, 5)),
        .n_plies = sqlite3_column_int (rows, 6),
        .rule_set = CLAMP (sqlite3_column_int (rows, 8), 0, SHK_N_RULE_SETS - 1),
      };

      summary.played_here = g_hash_table_contains (played, &summary.id);
      shk_game_index_add (index, &summary);
    }

  if (failure == NULL && shk_library_collections_list (database, index, &failure))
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

/* Sets @id, and adds to @visits what the caller is to store. */
static gboolean
put_text (ShkDatabase *database,
          const char *uid,
          const ShkRecord *record,
          const char *text,
          GArray *visits,
          gint64 *id,
          GError **error)
{
  g_autofree char *digest = dup_digest (text);
  ShkGameSummary game = shk_game_summary_of (record);

  return shk_database_run (
             database,
             "INSERT INTO games (uid, white, black, event, date, result, plies, opening, "
             "fingerprint, rule_set) "
             "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) "
             "ON CONFLICT (uid) DO UPDATE SET white = ?2, black = ?3, event = ?4, date = ?5, "
             "result = ?6, plies = ?7, opening = ?8, fingerprint = ?9, rule_set = ?10, "
             "deleted = 0 RETURNING id",
             g_variant_new ("(ssssssxsxx)", uid, game.white, game.black, game.event, game.date,
                            shk_pdn_spell_result (game.result), (gint64) game.n_plies,
                            shk_record_find_opening (record), shk_library_fingerprint (text),
                            (gint64) game.rule_set),
             id, error)
         && shk_database_run (database, "REPLACE INTO texts VALUES (?, ?, ?)",
                              g_variant_new ("(xss)", *id, digest, text), NULL, error)
         && shk_library_index_add (database, *id, record, visits, error);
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

  return shk_pass_on_failure (failure, error);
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
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (ShkVisit));
  gint64 id = 0;

  if (uid == NULL
      || !shk_database_run (database, "SELECT id FROM games WHERE uid = ?",
                            g_variant_new ("(s)", uid), &id, error)
      || (id != 0 && !shk_library_index_remove (database, id, error))
      || !put_text (database, uid, record, text, visits, &id, error)
      || !shk_library_index_store (database, visits, NULL, (ShkProgressSpan){ 0 }, error))
    return FALSE;

  *row = make_row (uid, text);

  return TRUE;
}

gboolean
shk_library_games_set_deleted (ShkDatabase *database, gint64 id, gboolean deleted, GError **error)
{
  if (!shk_database_begin (database, error))
    return FALSE;

  gboolean succeeded = shk_database_run (database, "UPDATE games SET deleted = ? WHERE id = ?",
                                         g_variant_new ("(xx)", (gint64) deleted, id), NULL, error)
                       && (deleted ? shk_library_index_remove (database, id, error)
                                   : shk_library_index_restore (database, id, error));

  return shk_database_end (database, succeeded, error);
}

/* Sets @id to that of a listed game with @text, or else to zero. All have to be indexed. */
static gboolean
find_text (ShkDatabase *database, const char *text, gint64 *id, GError **error)
{
  *id = 0;

  return shk_database_run (database, "SELECT id FROM games WHERE fingerprint = ? AND NOT deleted",
                           g_variant_new ("(x)", shk_library_fingerprint (text)), id, error);
}

gboolean
shk_library_games_has (ShkDatabase *database,
                       const ShkRecord *record,
                       gboolean *present,
                       GError **error)
{
  g_autofree char *text = shk_pdn_write (record);
  gboolean succeeded = TRUE;
  gint64 id = 0;

  for (gboolean is_behind = TRUE; is_behind && succeeded;)
    succeeded = shk_library_index_catch_up (database, error)
                && shk_library_index_is_behind (database, &is_behind, error);

  succeeded = succeeded && find_text (database, text, &id, error);
  *present = id != 0;

  return succeeded;
}

gboolean
shk_library_games_catch_up (ShkDatabase *database, gboolean *is_behind, GError **error)
{
  return shk_database_begin (database, error)
         && shk_database_end (database, shk_library_index_catch_up (database, error), error)
         && shk_library_index_is_behind (database, is_behind, error);
}

typedef struct
{
  ShkDatabase *database;
  GArray *visits;
  GArray *ids;
  guint n_added;
} Import;

/* A game whose very text is in the library is not added again. */
static gboolean
import_game (Import *import, const ShkRecord *record, GError **error)
{
  g_autofree char *text = shk_pdn_write (record);
  g_autofree char *uid = g_uuid_string_random ();
  gint64 id;

  if (!find_text (import->database, text, &id, error))
    return FALSE;

  import->n_added += id == 0;
  if (id == 0 && !put_text (import->database, uid, record, text, import->visits, &id, error))
    return FALSE;

  g_array_append_val (import->ids, id);
  return TRUE;
}

/* Reading and adding a game counts for two steps of the progress, and storing its visits for one.
 */
static gboolean
import_games (Import *import, ShkGameFile *file, ShkProgress *progress, GError **error)
{
  ShkGameIndex *index = shk_game_file_get_index (file);
  gsize n_games = shk_game_index_get_length (index);
  gsize n_stored = 0;

  /* Backwards, so that the library, newest first, shows them in the file's order. */
  for (gsize done = 1; done <= n_games; done++)
    {
      const ShkGameSummary *summary = shk_game_index_get (index, n_games - done);
      g_autoptr (ShkRecord) record = summary->faulty ? NULL : shk_game_file_read (file, summary);
      ShkProgressSpan span = { 2 * done + n_stored, 3 * done, 3 * n_games };

      if (!shk_progress_report (progress, span.from, span.total, error)
          || (record != NULL && !import_game (import, record, error)))
        return FALSE;
      if (import->visits->len < MAX_WAITING_VISITS && done < n_games)
        continue;

      if (!shk_library_index_store (import->database, import->visits, progress, span, error))
        return FALSE;
      n_stored = done;
    }

  return TRUE;
}

gboolean
shk_library_games_import (ShkDatabase *database,
                          ShkGameFile *file,
                          const char *collection,
                          guint *n_added,
                          ShkProgress *progress,
                          GError **error)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (ShkVisit));
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  Import import = { database, visits, ids };
  ShkCollectionChange joining = { SHK_COLLECTION_ADD_GAMES, collection, .ids = ids };

  *n_added = 0;
  for (gboolean is_behind = TRUE; is_behind;)
    if (!shk_progress_report (progress, 0, 1, error)
        || !shk_library_games_catch_up (database, &is_behind, error))
      return FALSE;

  if (!shk_database_begin (database, error))
    return FALSE;

  gboolean succeeded = import_games (&import, file, progress, error)
                       && (collection == NULL || ids->len == 0
                           || shk_library_collections_change (database, &joining, error));

  *n_added = import.n_added;

  return shk_database_end (database, succeeded, error);
}

char *
shk_library_games_export (ShkDatabase *database,
                          GArray *ids,
                          ShkCaptureSign sign,
                          ShkProgress *progress,
                          GError **error)
{
  g_autoptr (GString) games = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++)
    {
      g_autofree char *stored = read_text (database, g_array_index (ids, gint64, i), NULL, error);

      if (stored == NULL || !shk_progress_report (progress, i, ids->len, error))
        return NULL;

      /* A damaged text goes as it is, since writing it again would cut it short. */
      g_autoptr (ShkRecord) record =
          g_utf8_validate (stored, -1, NULL) ? shk_pdn_read_one (stored) : NULL;
      g_autofree char *text = record != NULL && shk_record_get_error (record) == NULL
                                  ? shk_pdn_write_with (record, sign)
                                  : g_steal_pointer (&stored);

      g_string_append_printf (games, "%s%s", i > 0 ? "\n" : "", text);
    }

  return g_string_free (g_steal_pointer (&games), FALSE);
}
