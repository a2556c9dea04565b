#include "store/shk-library-collections.h"

#define NAMED "(SELECT id FROM collections WHERE name = ?1)"

static gboolean
run_with_name (ShkDatabase *database, const char *sql, const char *name, GError **error)
{
  return shk_database_run (database, sql, g_variant_new ("(s)", name), NULL, error);
}

static gboolean
make (ShkDatabase *database, const char *name, GError **error)
{
  return run_with_name (database, "INSERT OR IGNORE INTO collections (name) VALUES (?)", name,
                        error);
}

static gboolean
drop (ShkDatabase *database, const char *name, GError **error)
{
  return run_with_name (database, "DELETE FROM members WHERE collection = " NAMED, name, error)
         && run_with_name (database, "DELETE FROM collections WHERE name = ?", name, error);
}

static gboolean
run_for_games (ShkDatabase *database,
               const char *sql,
               const ShkCollectionChange *change,
               GError **error)
{
  GError *failure = NULL;
  g_autoptr (ShkStatement) statement =
      shk_database_query (database, sql, g_variant_new ("(s)", change->name), &failure);

  for (guint i = 0; i < change->ids->len && failure == NULL; i++)
    {
      sqlite3_bind_int64 (statement, 2, g_array_index (change->ids, gint64, i));
      shk_database_next_row (database, statement, &failure);
      sqlite3_reset (statement);
    }

  return shk_pass_on_failure (failure, error);
}

gboolean
shk_library_collections_change (ShkDatabase *database,
                                const ShkCollectionChange *change,
                                GError **error)
{
  switch (change->kind)
    {
    case SHK_COLLECTION_ADD_GAMES:
      return make (database, change->name, error)
             && run_for_games (database, "INSERT OR IGNORE INTO members VALUES (" NAMED ", ?2)",
                               change, error);
    case SHK_COLLECTION_REMOVE_GAMES:
      return run_for_games (database,
                            "DELETE FROM members WHERE collection = " NAMED " AND game = ?2",
                            change, error);
    case SHK_COLLECTION_RENAME:
      return shk_database_run (database, "UPDATE collections SET name = ?2 WHERE name = ?1",
                               g_variant_new ("(ss)", change->name, change->new_name), NULL, error);
    default:
      return drop (database, change->name, error);
    }
}

gboolean
shk_library_collections_list (ShkDatabase *database, ShkGameIndex *index, GError **error)
{
  GError *failure = NULL;
  g_autoptr (ShkStatement) rows = shk_database_query (
      database,
      "SELECT name, (SELECT count(*) FROM members WHERE collection = collections.id"
      "  AND game NOT IN (SELECT id FROM games WHERE deleted)) FROM collections ORDER BY name",
      NULL, &failure);

  while (shk_database_next_row (database, rows, &failure))
    shk_game_index_add_collection (index, shk_statement_get_text (rows, 0),
                                   sqlite3_column_int (rows, 1));

  return shk_pass_on_failure (failure, error);
}

ShkKeySet *
shk_library_collections_find (ShkDatabase *database, const char *name, GError **error)
{
  return shk_library_query_keys (database, "SELECT game FROM members WHERE collection = " NAMED,
                                 g_variant_new ("(s)", name), error);
}
