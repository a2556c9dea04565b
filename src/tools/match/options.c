#include "tools/match/options.h"

#include <math.h>

#include "play/shk-ballots.h"

#define MAX_GAMES 1000000
#define MAX_CONCURRENCY 256

/* The options for one entrant, or for both. */
typedef struct
{
  char *name;
  GStrv params;
  GStrv limits;
} EntrantOptions;

static void
entrant_options_clear (EntrantOptions *given)
{
  g_free (given->name);
  g_strfreev (given->params);
  g_strfreev (given->limits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EntrantOptions, entrant_options_clear)

static gboolean
require (gboolean condition, const char *message, GError **error)
{
  if (!condition)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);

  return condition;
}

static gboolean
apply (ShkEntrant *entrant, const EntrantOptions *given, GError **error)
{
  for (guint i = 0; given->params != NULL && given->params[i] != NULL; i++)
    if (!shk_entrant_add_param (entrant, given->params[i], error))
      return FALSE;

  for (guint i = 0; given->limits != NULL && given->limits[i] != NULL; i++)
    if (!shk_entrant_add_limit (entrant, given->limits[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
add_entrant (ShkOptions *options,
             guint index,
             const char *command_line,
             const EntrantOptions *shared,
             const EntrantOptions *own,
             GError **error)
{
  const char *usual_name = index == 0 ? "First" : "Second";
  ShkEntrant *entrant =
      shk_entrant_new (own->name != NULL ? own->name : usual_name, command_line, error);

  options->entrants[index] = entrant;

  g_autofree char *variant = g_strconcat ("variant=", shk_rules[options->rule_set].name, NULL);

  /* An engine that plays only one game need not have the parameter. */
  return entrant != NULL
         && (options->rule_set == SHK_DEFAULT_RULE_SET
             || shk_entrant_add_param (entrant, variant, error))
         && apply (entrant, shared, error) && apply (entrant, own, error)
         && require (entrant->increment == 0 || entrant->clock_time != 0,
                     "An increment needs a clock", error);
}

static gboolean
read_elo (const char **cursor, char terminator, double *elo)
{
  const char *start = *cursor;
  char *end;

  *elo = g_ascii_strtod (start, &end);
  *cursor = end + 1;

  return end != start && *end == terminator && isfinite (*elo);
}

static gboolean
read_sprt (ShkOptions *options, const char *text, GError **error)
{
  ShkSprt *sprt = options->sprt = g_new0 (ShkSprt, 1);

  return require (read_elo (&text, ',', &sprt->elo0) && read_elo (&text, '\0', &sprt->elo1)
                      && sprt->elo0 < sprt->elo1,
                  "--sprt takes two rising numbers, such as 0,10", error);
}

static gboolean
open_tables (ShkOptions *options, const char *folder, GError **error)
{
  if (!require (g_file_test (folder, G_FILE_TEST_IS_DIR), "--adjudicate takes a folder", error))
    return FALSE;

  options->tables = shk_tablebase_new (folder);
  return TRUE;
}

static gboolean
check_numbers (const ShkOptions *options, GError **error)
{
  return require (options->n_games > 0 && options->n_games <= MAX_GAMES
                      && options->n_games % 2 == 0,
                  "--games takes an even number from 2 to " G_STRINGIFY (MAX_GAMES), error)
         && require (options->concurrency > 0 && options->concurrency <= MAX_CONCURRENCY,
                     "--concurrency takes a number from 1 to " G_STRINGIFY (MAX_CONCURRENCY), error)
         && require (options->patience > 0, "--patience takes a positive number", error);
}

ShkOptions *
shk_options_parse (char **argv, GError **error)
{
  g_autoptr (ShkOptions) options = g_new0 (ShkOptions, 1);
  g_auto (EntrantOptions) both = { 0 };
  g_auto (EntrantOptions) first = { 0 };
  g_auto (EntrantOptions) second = { 0 };
  g_autofree char *rules = NULL;
  g_autofree char *sprt = NULL;
  g_autofree char *tables_folder = NULL;
  const GOptionEntry entries[] = {
    { "limit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &both.limits,
      "move-time, clock or increment in milliseconds, nodes or depth", "NAME=N" },
    { "limit1", 0, 0, G_OPTION_ARG_STRING_ARRAY, &first.limits, "For the first only", "NAME=N" },
    { "limit2", 0, 0, G_OPTION_ARG_STRING_ARRAY, &second.limits, "For the second only", "NAME=N" },
    { "param", 0, 0, G_OPTION_ARG_STRING_ARRAY, &both.params, "Set a parameter", "NAME=VALUE" },
    { "param1", 0, 0, G_OPTION_ARG_STRING_ARRAY, &first.params, "For the first only",
      "NAME=VALUE" },
    { "param2", 0, 0, G_OPTION_ARG_STRING_ARRAY, &second.params, "For the second only",
      "NAME=VALUE" },
    { "name1", 0, 0, G_OPTION_ARG_STRING, &first.name, "What to call the first", "NAME" },
    { "name2", 0, 0, G_OPTION_ARG_STRING, &second.name, "What to call the second", "NAME" },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules, "The rule set, which both get as “variant”",
      "NAME" },
    { "games", 0, 0, G_OPTION_ARG_INT, &options->n_games, "How many in all (default: 400)", "N" },
    { "concurrency", 0, 0, G_OPTION_ARG_INT, &options->concurrency, "Games at a time", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &options->seed, "Chooses the openings (default: 1)", "N" },
    { "ballots", 0, 0, G_OPTION_ARG_NONE, &options->ballots, "Open with the tournament ballots" },
    { "pdn", 0, 0, G_OPTION_ARG_FILENAME, &options->pdn_path,
      "Add the games to this file, and count those that it has", "FILE" },
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &sprt, "Stop when either is accepted", "ELO0,ELO1" },
    { "adjudicate", 0, 0, G_OPTION_ARG_FILENAME, &tables_folder,
      "End a game that the built-in tables or those in this folder cover", "FOLDER" },
    { "patience", 0, 0, G_OPTION_ARG_INT, &options->patience,
      "How long a move may run over without a clock (default: 30000)", "MS" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FIRST_COMMAND SECOND_COMMAND");
  g_auto (GStrv) args = g_strdupv (argv);

  *options = (ShkOptions){ .n_games = 400, .concurrency = 1, .seed = 1, .patience = 30000 };
  g_option_context_set_summary (context, "Plays a match between two Hub engines.");
  g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse_strv (context, &args, error)
      || !require (g_strv_length (args) == 1 + SHK_N_ENTRANTS,
                   "A match needs the command lines of two engines; see --help", error)
      || !shk_rule_set_parse (rules, &options->rule_set, error) || !check_numbers (options, error)
      || !require (!options->ballots || shk_ballots_get_count (options->rule_set) > 0,
                   "These rules have no ballots", error)
      || !add_entrant (options, 0, args[1], &both, &first, error)
      || !add_entrant (options, 1, args[2], &both, &second, error)
      || (sprt != NULL && !read_sprt (options, sprt, error))
      || (tables_folder != NULL && !open_tables (options, tables_folder, error)))
    return NULL;

  return g_steal_pointer (&options);
}

void
shk_options_free (ShkOptions *options)
{
  for (guint i = 0; i < SHK_N_ENTRANTS; i++)
    g_clear_pointer (&options->entrants[i], shk_entrant_free);
  g_clear_pointer (&options->tables, shk_tablebase_unref);
  g_free (options->pdn_path);
  g_free (options->sprt);
  g_free (options);
}
