#include "store/shk-library-index.h"

#include "pdn/shk-pdn-writer.h"
#include "store/shk-game-index.h"
#include "store/shk-words.h"

#define VISITS_PER_REPORT 4096

/* Other jobs wait for one piece. Each rewrites most of the index so far, so they grow with it. */
#define LEAST_GAMES_PER_PIECE 2000
#define MOST_GAMES_PER_PIECE 100000
#define GROWTH_DIVISOR 5

#define UNINDEXED "FROM games JOIN texts USING (id) WHERE fingerprint IS NULL AND NOT deleted"

/* NULL for a text that is damaged. */
static ShkRecord *
read_column (ShkStatement *row, int column)
{
  g_autofree char *text = g_utf8_make_valid (shk_statement_get_text (row, column), -1);
  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);

  return shk_pdn_reader_next (reader, NULL);
}

gint64
shk_library_fingerprint (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);

  digest[2 * sizeof (gint64)] = '\0';

  return (gint64) g_ascii_strtoull (digest, NULL, 16);
}

gboolean
shk_library_index_add (ShkDatabase *database,
                       gint64 id,
                       const ShkRecord *record,
                       GArray *visits,
                       GError **error)
{
  g_autofree char *words = shk_words_of_comments (record);

  shk_visits_add_game (visits, record, (guint) id);

  return *words == '\0'
         || shk_database_run (database, "INSERT INTO comments (rowid, words) VALUES (?, ?)",
                              g_variant_new ("(xs)", id, words), NULL, error);
}

static gboolean
run_for_each (ShkDatabase *database,
              const char *sql,
              GArray *visits,
              ShkProgress *progress,
              ShkProgressSpan span,
              GError **error)
{
  GError *failure = NULL;
  g_autoptr (ShkStatement) statement = shk_database_query (database, sql, NULL, &failure);

  for (guint i = 0; i < visits->len && failure == NULL; i++)
    {
      const ShkVisit *visit = &g_array_index (visits, ShkVisit, i);

      sqlite3_bind_int64 (statement, 1, visit->position);
      sqlite3_bind_int64 (statement, 2, visit->game);
      sqlite3_bind_int64 (statement, 3, visit->sequel);
      shk_database_next_row (database, statement, &failure);
      sqlite3_reset (statement);

      if (i % VISITS_PER_REPORT == 0 && failure == NULL)
        shk_progress_report (progress,
                             span.from + (guint64) (span.to - span.from) * i / visits->len,
                             span.total, &failure);
    }

  g_array_set_size (visits, 0);

  return shk_pass_on_failure (failure, error);
}

gboolean
shk_library_index_store (ShkDatabase *database,
                         GArray *visits,
                         ShkProgress *progress,
                         ShkProgressSpan span,
                         GError **error)
{
  shk_visits_sort (visits);

  return run_for_each (database, "INSERT OR IGNORE INTO visits VALUES (?, ?, ?)", visits, progress,
                       span, error);
}

gboolean
shk_library_index_remove (ShkDatabase *database, gint64 id, GError **error)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (ShkVisit));
  GError *failure = NULL;
  g_autoptr (ShkStatement) row = shk_database_query (database, "SELECT pdn FROM texts WHERE id = ?",
                                                     g_variant_new ("(x)", id), &failure);

  while (shk_database_next_row (database, row, &failure))
    {
      g_autoptr (ShkRecord) record = read_column (row, 0);

      if (record != NULL)
        shk_visits_add_game (visits, record, (guint) id);
    }

  return shk_pass_on_failure (failure, error)
         && run_for_each (database,
                          "DELETE FROM visits WHERE position = ? AND game = ? AND sequel = ?",
                          visits, NULL, (ShkProgressSpan){ 0 }, error)
         && shk_database_run (database, "DELETE FROM comments WHERE rowid = ?",
                              g_variant_new ("(x)", id), NULL, error)
         && shk_database_run (database, "UPDATE games SET fingerprint = NULL WHERE id = ?",
                              g_variant_new ("(x)", id), NULL, error);
}

/* The fingerprint is of the game as it is written today, so that importing it again is noticed. */
static gboolean
index_stored_game (ShkDatabase *database, ShkStatement *row, GArray *visits, GError **error)
{
  gint64 id = sqlite3_column_int64 (row, 0);
  g_autoptr (ShkRecord) record = read_column (row, 1);
  g_autofree char *text = record != NULL ? shk_pdn_write (record) : g_strdup ("");
  const char *opening = record != NULL ? shk_record_find_opening (record) : "";
  gint64 rule_set = record != NULL ? shk_record_get_rule_set (record) : SHK_DEFAULT_RULE_SET;

  return shk_database_run (
             database, "UPDATE games SET fingerprint = ?, opening = ?, rule_set = ? WHERE id = ?",
             g_variant_new ("(xsxx)", shk_library_fingerprint (text), opening, rule_set, id), NULL,
             error)
         && (record == NULL || shk_library_index_add (database, id, record, visits, error));
}

/* The first @most rows of @sql, which has to lose each row that is indexed. */
static gboolean
index_rows (ShkDatabase *database,
            const char *sql,
            GVariant *parameters,
            guint most,
            GError **error)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (ShkVisit));
  GError *failure = NULL;
  g_autoptr (ShkStatement) row = shk_database_query (database, sql, parameters, &failure);

  for (guint i = 0; i < most && failure == NULL && shk_database_next_row (database, row, &failure);
       i++)
    {
      index_stored_game (database, row, visits, &failure);
      sqlite3_reset (row);
    }

  return shk_pass_on_failure (failure, error)
         && shk_library_index_store (database, visits, NULL, (ShkProgressSpan){ 0 }, error);
}

gboolean
shk_library_index_restore (ShkDatabase *database, gint64 id, GError **error)
{
  return index_rows (database, "SELECT id, pdn " UNINDEXED " AND id = ?", g_variant_new ("(x)", id),
                     1, error);
}

gboolean
shk_library_index_catch_up (ShkDatabase *database, GError **error)
{
  gint64 n_indexed = 0;

  return shk_database_run (database, "SELECT count(fingerprint) FROM games", NULL, &n_indexed,
                           error)
         && index_rows (
             database, "SELECT id, pdn " UNINDEXED " LIMIT 1", NULL,
             CLAMP (n_indexed / GROWTH_DIVISOR, LEAST_GAMES_PER_PIECE, MOST_GAMES_PER_PIECE),
             error);
}

gboolean
shk_library_index_is_behind (ShkDatabase *database, gboolean *is_behind, GError **error)
{
  gint64 found = FALSE;
  gboolean succeeded =
      shk_database_run (database, "SELECT 1 " UNINDEXED " LIMIT 1", NULL, &found, error);

  *is_behind = found != 0;

  return succeeded;
}

ShkKeySet *
shk_library_query_keys (ShkDatabase *database,
                        const char *sql,
                        GVariant *parameters,
                        GError **error)
{
  g_autoptr (ShkKeySet) keys = shk_key_set_new ();
  GError *failure = NULL;
  g_autoptr (ShkStatement) rows = shk_database_query (database, sql, parameters, &failure);

  while (shk_database_next_row (database, rows, &failure))
    shk_key_set_add (keys, (guint) sqlite3_column_int64 (rows, 0));

  return shk_pass_on_failure (failure, error) ? g_steal_pointer (&keys) : NULL;
}

ShkKeySet *
shk_library_index_find_words (ShkDatabase *database, const char *text, GError **error)
{
  g_autofree char *words = shk_words_of_text (text);

  if (*words == '\0')
    return shk_library_query_keys (database, "SELECT rowid FROM comments", NULL, error);

  /* The words are only letters and digits, so within quotes none is FTS5's syntax. */
  g_auto (GStrv) each = g_strsplit (words + 1, " ", -1);
  g_autofree char *joined = g_strjoinv ("\"* \"", each);
  g_autofree char *query = g_strconcat ("\"", joined, "\"*", NULL);

  return shk_library_query_keys (database, "SELECT rowid FROM comments (?)",
                                 g_variant_new ("(s)", query), error);
}

static gboolean
explore_unindexed (ShkDatabase *database,
                   ShkExploration *exploration,
                   const ShkKeySet *keys,
                   GCancellable *cancellable,
                   GError **error)
{
  GError *failure = NULL;
  g_autoptr (ShkStatement) rows =
      shk_database_query (database, "SELECT id, pdn " UNINDEXED, NULL, &failure);

  while (shk_database_next_row (database, rows, &failure)
         && !g_cancellable_set_error_if_cancelled (cancellable, &failure))
    {
      guint key = (guint) sqlite3_column_int64 (rows, 0);
      g_autoptr (ShkRecord) record = shk_key_set_has (keys, key) ? read_column (rows, 1) : NULL;

      if (record != NULL)
        shk_exploration_add_game (exploration, record, key);
    }

  return shk_pass_on_failure (failure, error);
}

ShkExploration *
shk_library_index_explore (ShkDatabase *database,
                           const ShkPosition *position,
                           const ShkKeySet *keys,
                           GCancellable *cancellable,
                           GError **error)
{
  g_autoptr (ShkExploration) exploration = shk_exploration_new (position);
  GError *failure = NULL;
  g_autoptr (ShkStatement) rows =
      shk_database_query (database, "SELECT game, sequel FROM visits WHERE position = ?",
                          g_variant_new ("(x)", shk_visit_hash_position (position)), &failure);

  while (shk_database_next_row (database, rows, &failure))
    {
      guint key = (guint) sqlite3_column_int64 (rows, 0);

      if (shk_key_set_has (keys, key))
        shk_exploration_add_visit (exploration, key, sqlite3_column_int (rows, 1));
    }

  if (!shk_pass_on_failure (failure, error)
      || !explore_unindexed (database, exploration, keys, cancellable, error))
    return NULL;

  shk_exploration_finish (exploration);

  return g_steal_pointer (&exploration);
}
