#include "store/shk-ledger.h"

#define MIN_PAID_PLIES 16

/* A suggestion looks at this many of the latest games at a level, and needs the minimum. */
#define RECENT_GAMES 5
#define MIN_RECENT_GAMES 3

static gint64
get_price (const ShkLedgerEntry *entry)
{
  /* For a loss, a draw and a win. */
  static const guint8 prices[][3] = {
    [SHK_OPPONENT_COMPUTER] = { 0, 0, 6 },
    [SHK_OPPONENT_AT_SCREEN] = { 0, 0, 0 },
    [SHK_OPPONENT_ONLINE] = { 5, 8, 15 },
    [SHK_OPPONENT_NONE] = { 0, 0, 0 },
  };

  return entry->pay_day != NULL && entry->n_plies >= MIN_PAID_PLIES
             ? prices[entry->opponent][entry->half_points]
             : 0;
}

gboolean
shk_ledger_enter (ShkDatabase *database, const ShkLedgerEntry *entry, guint *paid, GError **error)
{
  gint64 level = entry->opponent == SHK_OPPONENT_COMPUTER ? entry->level : 0;
  gint64 candies = 0;

  if (!shk_database_run (database,
                         "REPLACE INTO results (uid, level, half_points, assisted, rule_set) "
                         "VALUES (?, ?, ?, ?, ?)",
                         g_variant_new ("(sxxxx)", entry->uid, level, (gint64) entry->half_points,
                                        (gint64) entry->assisted, (gint64) entry->rule_set),
                         NULL, error))
    return FALSE;

  /* A game that meets the day's limit is entered all the same, so it cannot be paid tomorrow. */
  if (get_price (entry) > 0
      && !shk_database_run (
          database,
          "INSERT OR IGNORE INTO payouts SELECT ?1, ?2, max (0, min (?3, ?4 - coalesce (sum "
          "(candies), 0))) FROM payouts WHERE day = ?2 RETURNING candies",
          g_variant_new ("(ssxx)", entry->uid, entry->pay_day, get_price (entry),
                         (gint64) SHK_CANDIES_A_DAY),
          &candies, error))
    return FALSE;

  *paid = candies;
  return TRUE;
}

static void
count_results (ShkDatabase *database,
               ShkRuleSet rule_set,
               ShkStatistics *statistics,
               GError **error)
{
  g_autoptr (ShkStatement) rows = shk_database_query (
      database,
      "SELECT level, half_points, count(*), min (assisted) FROM results WHERE level BETWEEN 1 "
      "AND ? AND half_points BETWEEN 0 AND 2 AND rule_set = ? GROUP BY level, half_points",
      g_variant_new ("(xx)", (gint64) SHK_MATCH_ME, (gint64) rule_set), error);

  while (shk_database_next_row (database, rows, error))
    {
      int level = sqlite3_column_int (rows, 0);
      int half_points = sqlite3_column_int (rows, 1);

      statistics->results[level][half_points] = sqlite3_column_int (rows, 2);
      if (half_points == 2)
        {
          statistics->beaten[level] = TRUE;
          statistics->beaten_unaided[level] = sqlite3_column_int (rows, 3) == 0;
        }
    }
}

static void
suggest_level (ShkDatabase *database,
               ShkRuleSet rule_set,
               ShkStatistics *statistics,
               GError **error)
{
  g_autoptr (ShkStatement) rows = shk_database_query (
      database,
      "WITH fair AS (SELECT * FROM results WHERE level BETWEEN 1 AND ? AND NOT assisted "
      "AND rule_set = ?) "
      "SELECT level, half_points FROM fair WHERE level = (SELECT level FROM fair ORDER BY id DESC "
      "LIMIT 1) ORDER BY id DESC LIMIT ?",
      g_variant_new ("(xxx)", (gint64) SHK_MAX_LEVEL, (gint64) rule_set, (gint64) RECENT_GAMES),
      error);
  guint half_points = 0;
  guint n_games = 0;

  for (; shk_database_next_row (database, rows, error); n_games++)
    {
      statistics->recent_level = sqlite3_column_int (rows, 0);
      half_points += sqlite3_column_int (rows, 1);
    }

  if (n_games < MIN_RECENT_GAMES)
    return;

  /* Up from three quarters of the points, and down from one quarter. */
  if (2 * half_points >= 3 * n_games && statistics->recent_level < SHK_MAX_LEVEL)
    statistics->suggested_level = statistics->recent_level + 1;
  else if (2 * half_points <= n_games && statistics->recent_level > SHK_MIN_LEVEL)
    statistics->suggested_level = statistics->recent_level - 1;
}

gboolean
shk_ledger_read (ShkDatabase *database,
                 ShkRuleSet rule_set,
                 ShkStatistics *statistics,
                 GError **error)
{
  GError *failure = NULL;
  gint64 purse = 0;

  *statistics = (ShkStatistics){ 0 };
  if (!shk_database_run (database, "SELECT coalesce (sum (candies), 0) FROM payouts", NULL, &purse,
                         error))
    return FALSE;

  statistics->purse = purse;
  count_results (database, rule_set, statistics, &failure);
  if (failure == NULL)
    suggest_level (database, rule_set, statistics, &failure);

  return shk_pass_on_failure (failure, error);
}
