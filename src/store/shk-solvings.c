#include "store/shk-solvings.h"

#include <glib/gi18n.h>

#include "rules/shk-fen.h"

/* Without it, some spreadsheets take the file for a legacy code page. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct _ShkSolvings
{
  /* Ends with NULL. */
  GPtrArray *solvers;
  /* From a FEN, a space and a solver to a ShkSolving. */
  GHashTable *standings;
};

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(char *const *) a, *(char *const *) b);
}

static char *
dup_position_key (const ShkPosition *position)
{
  g_autofree char *fen = shk_fen_format (position);

  return g_strconcat (shk_position_get_rules (position)->prefix, fen, NULL);
}

static void
add_event (ShkSolvings *solvings, const char *key, ShkSolving event)
{
  ShkSolving before = GPOINTER_TO_UINT (g_hash_table_lookup (solvings->standings, key));
  ShkSolving after = before == SHK_SOLVING_NONE ? event : before;

  if (before == SHK_SOLVING_MISSED && event == SHK_SOLVING_SOLVED)
    after = SHK_SOLVING_AFTER_MISS;
  g_hash_table_insert (solvings->standings, g_strdup (key), GUINT_TO_POINTER (after));
}

ShkSolvings *
shk_solvings_read (ShkDatabase *database, const char *set, GError **error)
{
  g_autoptr (ShkSolvings) solvings = g_new (ShkSolvings, 1);
  GError *failure = NULL;
  g_autoptr (ShkStatement) names =
      shk_database_query (database, "SELECT name FROM solvers", NULL, &failure);

  solvings->solvers = g_ptr_array_new_with_free_func (g_free);
  solvings->standings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  while (shk_database_next_row (database, names, &failure))
    g_ptr_array_add (solvings->solvers, g_utf8_make_valid (shk_statement_get_text (names, 0), -1));
  g_ptr_array_sort (solvings->solvers, compare_names);
  g_ptr_array_add (solvings->solvers, NULL);

  g_autoptr (ShkStatement) events =
      failure == NULL
          ? shk_database_query (database,
                                "SELECT position || ' ' || solver, solved FROM solvings "
                                "WHERE exercise_set = ? ORDER BY id",
                                g_variant_new ("(s)", set), &failure)
          : NULL;

  while (events != NULL && shk_database_next_row (database, events, &failure))
    add_event (solvings, shk_statement_get_text (events, 0),
               sqlite3_column_int (events, 1) ? SHK_SOLVING_SOLVED : SHK_SOLVING_MISSED);

  return shk_pass_on_failure (failure, error) ? g_steal_pointer (&solvings) : NULL;
}

void
shk_solvings_free (ShkSolvings *solvings)
{
  g_ptr_array_unref (solvings->solvers);
  g_hash_table_unref (solvings->standings);
  g_free (solvings);
}

const char *const *
shk_solvings_get_solvers (const ShkSolvings *solvings)
{
  return (const char *const *) solvings->solvers->pdata;
}

ShkSolving
shk_solvings_get (const ShkSolvings *solvings, const char *solver, const ShkRecord *exercise)
{
  g_autofree char *fen = dup_position_key (shk_record_get_start (exercise));
  g_autofree char *key = g_strjoin (" ", fen, solver, NULL);

  return GPOINTER_TO_UINT (g_hash_table_lookup (solvings->standings, key));
}

void
shk_solvings_count (const ShkSolvings *solvings,
                    const char *solver,
                    GPtrArray *exercises,
                    guint counts[SHK_N_SOLVINGS])
{
  memset (counts, 0, SHK_N_SOLVINGS * sizeof *counts);
  for (guint i = 0; i < exercises->len; i++)
    counts[shk_solvings_get (solvings, solver, exercises->pdata[i])]++;
}

const char *
shk_solving_get_name (ShkSolving solving)
{
  static const char *const names[SHK_N_SOLVINGS] = {
    /* Translators: how a pupil stands with one exercise, or with several. */
    NC_ ("exercise", "Not tried"),
    NC_ ("exercise", "Not solved"),
    NC_ ("exercise", "Solved after a miss or a hint"),
    NC_ ("exercise", "Solved at the first try"),
  };

  return g_dpgettext2 (NULL, "exercise", names[solving]);
}

/* A spreadsheet runs a cell that starts with "=", "+", "-" or "@", even in quotes, and turns "007"
 * or "1/2" into a number. An apostrophe before it prevents both. */
static void
append_text_cell (GString *out, const char *text)
{
  gboolean is_word = g_unichar_isalpha (g_utf8_get_char (text))
                     && g_ascii_strcasecmp (text, "true") != 0
                     && g_ascii_strcasecmp (text, "false") != 0;
  g_autoptr (GString) quoted = g_string_new (text);

  g_string_replace (quoted, "\"", "\"\"", 0);
  g_string_append_printf (out, "\"%s%s\"", is_word ? "" : "'", quoted->str);
}

char *
shk_solvings_format_csv (const ShkSolvings *solvings, GPtrArray *exercises)
{
  GString *out = g_string_new (BYTE_ORDER_MARK);
  guint counts[SHK_N_SOLVINGS];

  append_text_cell (out, C_ ("pupil", "Name"));
  for (int solving = SHK_SOLVING_SOLVED; solving >= 0; solving--)
    append_text_cell (g_string_append_c (out, ','), shk_solving_get_name (solving));
  for (guint i = 0; i < exercises->len; i++)
    g_string_append_printf (out, ",%u", i + 1);

  for (const char *const *solver = shk_solvings_get_solvers (solvings); *solver != NULL; solver++)
    {
      append_text_cell (g_string_append (out, "\r\n"), *solver);
      shk_solvings_count (solvings, *solver, exercises, counts);
      for (int solving = SHK_SOLVING_SOLVED; solving >= 0; solving--)
        g_string_append_printf (out, ",%u", counts[solving]);
      for (guint i = 0; i < exercises->len; i++)
        append_text_cell (
            g_string_append_c (out, ','),
            shk_solving_get_name (shk_solvings_get (solvings, *solver, exercises->pdata[i])));
    }

  return g_string_free (g_string_append (out, "\r\n"), FALSE);
}

/* @also may be NULL. Both take the same parameters. */
static gboolean
commit (ShkDatabase *database,
        const char *sql,
        const char *also,
        GVariant *parameters,
        GError **error)
{
  g_autoptr (GVariant) kept = g_variant_ref_sink (parameters);

  return shk_database_begin (database, error)
         && shk_database_end (
             database,
             shk_database_run (database, sql, kept, NULL, error)
                 && (also == NULL || shk_database_run (database, also, kept, NULL, error)),
             error);
}

gboolean
shk_solvings_add_solver (ShkDatabase *database, const char *solver, GError **error)
{
  return commit (database, "INSERT OR IGNORE INTO solvers VALUES (?)", NULL,
                 g_variant_new ("(s)", solver), error);
}

gboolean
shk_solvings_remove_solver (ShkDatabase *database, const char *solver, GError **error)
{
  return commit (database, "DELETE FROM solvers WHERE name = ?",
                 "DELETE FROM solvings WHERE solver = ?", g_variant_new ("(s)", solver), error);
}

gboolean
shk_solvings_enter (ShkDatabase *database,
                    const char *set,
                    const char *solver,
                    const ShkPosition *position,
                    gboolean solved,
                    GError **error)
{
  g_autofree char *fen = dup_position_key (position);

  return commit (
      database,
      "INSERT INTO solvings (exercise_set, position, solver, solved) VALUES (?1, ?2, ?3, ?4)",
      "INSERT OR IGNORE INTO solvers SELECT ?3 WHERE ?3 != ''",
      g_variant_new ("(sssx)", set, fen, solver, (gint64) solved), error);
}

gboolean
shk_solvings_rename_set (ShkDatabase *database,
                         const char *set,
                         const char *new_name,
                         GError **error)
{
  if (new_name == NULL)
    return commit (database, "DELETE FROM solvings WHERE exercise_set = ?", NULL,
                   g_variant_new ("(s)", set), error);

  return commit (database, "UPDATE solvings SET exercise_set = ?2 WHERE exercise_set = ?1", NULL,
                 g_variant_new ("(ss)", set, new_name), error);
}
