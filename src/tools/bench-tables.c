/* Measures probes of positions with no capture pending, in processor time. An argument names
 * the folder of the larger tables. */

#include <time.h>

#include "rules/shk-movegen.h"
#include "tools/table-checks.h"
#include "tools/tool.h"

#define N_POSITIONS 1000000
#define TREE_DEPTH 4

static double
read_nanoseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e9 + (double) now.tv_nsec;
}

static double
time_probes (ShkTablebase *tables, const ShkPosition *positions, guint n_positions)
{
  double start = read_nanoseconds ();
  ShkTablebaseValue value;

  for (guint i = 0; i < n_positions; i++)
    if (!shk_tablebase_probe (tables, &positions[i], &value))
      g_error ("A table is missing or damaged");

  return (read_nanoseconds () - start) / n_positions;
}

static gboolean
is_quiet (const ShkPosition *position)
{
  return shk_position_get_capturers (position) == 0;
}

static void
add_random (GArray *positions, GRand *rand, guint n_pieces)
{
  ShkPosition position = pick_position (rand, SHK_DEFAULT_RULE_SET, n_pieces);

  if (is_quiet (&position))
    g_array_append_val (positions, position);
}

/* As a search meets them. */
static void
add_leaves (GArray *positions, const ShkPosition *position, guint depth)
{
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  if (is_quiet (position) && depth == 0)
    g_array_append_val (positions, *position);
  else if (is_quiet (position))
    shk_position_list_moves (position, &list);

  for (guint i = 0; i < list.length; i++)
    {
      ShkPosition next = shk_position_after (position, &list.moves[i]);

      add_leaves (positions, &next, depth - 1);
    }
}

static void
report (const char *name, ShkTablebase *tables, GArray *array)
{
  const ShkPosition *positions = &g_array_index (array, ShkPosition, 0);
  double slowest = 0;

  for (guint i = 0; i < array->len; i++)
    {
      double first = time_probes (tables, &positions[i], 1);

      slowest = MAX (slowest, first);
    }

  g_print ("%s: %.0f ns a probe once loaded; the slowest first probe took %.2f ms\n", name,
           time_probes (tables, positions, array->len), slowest / 1e6);
}

int
main (int argc, char **argv)
{
  if (!tool_parse_options ("[FOLDER]", (GOptionEntry[]){ G_OPTION_ENTRY_NULL }, &argc, &argv)
      || !tool_check_folder (argv[1]))
    return SHK_EXIT_BAD_USAGE;

  g_autoptr (ShkTablebase) tables = shk_tablebase_new (argv[1]);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) scattered = g_array_new (FALSE, FALSE, sizeof (ShkPosition));
  g_autoptr (GArray) leaves = g_array_new (FALSE, FALSE, sizeof (ShkPosition));
  guint n_pieces = shk_tablebase_get_max_pieces (tables, SHK_DEFAULT_RULE_SET);

  while (scattered->len < N_POSITIONS)
    add_random (scattered, rand, n_pieces);
  for (guint i = 0; i < scattered->len && leaves->len < N_POSITIONS; i++)
    add_leaves (leaves, &g_array_index (scattered, ShkPosition, i), TREE_DEPTH);

  g_print ("%u pieces\n", n_pieces);
  report ("Random positions", tables, scattered);
  report ("Leaves of small trees", tables, leaves);

  return 0;
}
