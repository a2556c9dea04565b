#include "store/shk-first-dailies.h"

#include "coach/puzzles/shk-puzzles.h"
#include "store/shk-sqlite.h"

/* ?1 is the daily puzzles' ids in their order, each a line of nine characters. */
static const char mark[] = "UPDATE tries SET daily = CASE puzzle"
                           "  WHEN substr (?1, day * 9 % length (?1) + 1, 8) THEN day"
                           "  WHEN substr (?1, (day - 1) * 9 % length (?1) + 1, 8) THEN day - 1"
                           "  ELSE 0 END";

int
shk_first_dailies_mark (sqlite3 *connection)
{
  g_autoptr (GBytes) ids = shk_puzzles_dup_first_dailies ();
  g_autoptr (ShkStatement) statement = NULL;
  int status = sqlite3_prepare_v2 (connection, mark, -1, &statement, NULL);

  if (status != SQLITE_OK)
    return status;

  sqlite3_bind_text (statement, 1, g_bytes_get_data (ids, NULL), (int) g_bytes_get_size (ids),
                     SQLITE_STATIC);

  return sqlite3_step (statement);
}
