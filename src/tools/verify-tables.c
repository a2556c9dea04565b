/* Checks the endgame tables of one number of pieces against the rules. */

#include "rules/shk-fen.h"
#include "rules/shk-movegen.h"
#include "tools/forward-search.h"
#include "tools/table-checks.h"
#include "tools/tool.h"

#define SEED 1
#define MAX_FAULTS_SHOWN 10

typedef struct
{
  ShkTablebase *tables;
  ShkRuleSet rule_set;
  guint64 n_faults;
  /* Losses, draws and wins. */
  guint64 n_results[3];
  /* The wins with the most plies so far. */
  GArray *longest;
  guint longest_plies;
} Verifier;

static void
expect (Verifier *verifier, gboolean holds, const char *check, const ShkPosition *position)
{
  if (holds || verifier->n_faults++ >= MAX_FAULTS_SHOWN)
    return;

  g_autofree char *fen = shk_fen_format (position);

  g_printerr ("%s fails for %s\n", check, fen);
}

static ShkTablebaseValue
probe (Verifier *verifier, const ShkPosition *position)
{
  ShkTablebaseValue value = { 0 };

  expect (verifier, shk_tablebase_probe (verifier->tables, position, &value), "Probing", position);

  return value;
}

static void
check_position (const ShkPosition *position, gpointer data)
{
  Verifier *verifier = data;
  ShkTablebaseValue value = probe (verifier, position);

  expect (verifier, agrees_with_moves (verifier->tables, position), "One ply", position);
  verifier->n_results[value.result - SHK_TABLEBASE_LOSS]++;
  if (value.result != SHK_TABLEBASE_WIN || value.plies < verifier->longest_plies)
    return;

  if (value.plies > verifier->longest_plies)
    g_array_set_size (verifier->longest, 0);
  verifier->longest_plies = value.plies;
  g_array_append_val (verifier->longest, *position);
}

/* A probe works out every other position from these, by turning the board and playing captures. */
static void
check_if_stored (const ShkPosition *position, gpointer data)
{
  if (position->turn == SHK_WHITE && shk_position_get_capturers (position) == 0)
    check_position (position, data);
}

static void
check_one_ply (Verifier *verifier, guint n_pieces, guint n_samples)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  if (n_samples == 0)
    for_each_position (verifier->rule_set, n_pieces, check_if_stored, verifier);
  for (guint i = 0; i < n_samples; i++)
    {
      ShkPosition position = pick_position (rand, verifier->rule_set, n_pieces);

      check_position (&position, verifier);
    }

  g_print ("One ply: %" G_GUINT64_FORMAT " losses, %" G_GUINT64_FORMAT " draws, %" G_GUINT64_FORMAT
           " wins\n",
           verifier->n_results[0], verifier->n_results[1], verifier->n_results[2]);
}

static void
check_games (Verifier *verifier, guint n_pieces, guint n_games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < verifier->longest->len; i++)
    {
      const ShkPosition *position = &g_array_index (verifier->longest, ShkPosition, i);
      g_autofree char *fen = shk_fen_format (position);

      if (i == 0)
        g_print ("Longest wins: %u of %u plies, such as %s\n", verifier->longest->len,
                 verifier->longest_plies, fen);
      expect (verifier, is_converted (verifier->tables, position), "Playing", position);
    }

  for (guint n_played = 0; n_played < n_games && verifier->n_faults == 0;)
    {
      ShkPosition position = pick_position (rand, verifier->rule_set, n_pieces);

      if (probe (verifier, &position).result == SHK_TABLEBASE_DRAW)
        continue;

      expect (verifier, is_converted (verifier->tables, &position), "Playing", &position);
      n_played++;
    }

  g_print ("Played out: those, and %u others\n", n_games);
}

static void
check_by_search (Verifier *verifier, guint n_pieces, guint n_searches, guint max_nodes)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (ForwardSearch) search = forward_search_new ();
  guint n_solved = 0;
  guint n_draws = 0;

  for (guint i = 0; i < n_searches; i++)
    {
      ShkPosition position = pick_position (rand, verifier->rule_set, n_pieces);
      ShkTablebaseValue stored = probe (verifier, &position);
      ShkTablebaseValue found;

      if (!forward_search_solve (search, &position, max_nodes, &found))
        continue;

      n_solved++;
      n_draws += found.result == SHK_TABLEBASE_DRAW;
      expect (verifier, found.result == stored.result && found.plies == stored.plies, "Search",
              &position);
    }

  g_print ("Forward search: solved %u of %u, %u of them draws\n", n_solved, n_searches, n_draws);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  int n_pieces = SHK_BUILT_IN_TABLEBASE_PIECES;
  int n_samples = 0;
  int n_games = 10000;
  int n_searches = 1000;
  int max_nodes = 100000;
  ShkRuleSet rule_set;
  const GOptionEntry entries[] = {
    { "folder", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Where the larger tables are", "DIR" },
    { "pieces", 0, 0, G_OPTION_ARG_INT, &n_pieces, "The number of pieces (4)", "N" },
    { "sample", 0, 0, G_OPTION_ARG_INT, &n_samples, "Positions to check by one ply (all stored)",
      "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Positions to play out (10000)", "N" },
    { "searches", 0, 0, G_OPTION_ARG_INT, &n_searches, "Positions to search (1000)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &max_nodes, "Nodes for each search (100000)", "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!tool_parse_rules_options (NULL, entries, &rule_set, &argc, &argv)
      || !tool_check_folder (folder))
    return SHK_EXIT_BAD_USAGE;

  g_autoptr (ShkTablebase) tables = shk_tablebase_new (folder);
  g_autoptr (GArray) longest = g_array_new (FALSE, FALSE, sizeof (ShkPosition));
  Verifier verifier = { .tables = tables, .rule_set = rule_set, .longest = longest };

  if (n_pieces < SHK_N_SIDES || n_pieces > (int) shk_tablebase_get_max_pieces (tables, rule_set)
      || MIN (n_samples, n_games) < 0 || MIN (n_searches, max_nodes) < 0)
    return tool_fail (SHK_EXIT_BAD_USAGE,
                      "These tables have 2 to %u pieces, and no number may be negative",
                      shk_tablebase_get_max_pieces (tables, rule_set));

  check_one_ply (&verifier, n_pieces, n_samples);
  check_games (&verifier, n_pieces, n_games);
  check_by_search (&verifier, n_pieces, n_searches, max_nodes);
  g_print ("Faults: %" G_GUINT64_FORMAT "\n", verifier.n_faults);

  return verifier.n_faults == 0 ? SHK_EXIT_DONE : SHK_EXIT_BAD_INPUT;
}
