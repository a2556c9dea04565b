#include "pdn/shk-pdn-mending.h"

#include <string.h>

#include "pdn/shk-move-pattern-private.h"
#include "pdn/shk-pdn-reader.h"
#include "rules/shk-lookalike.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"

#define END_WEIGHT 100

/* The ends count most. Letters and digits tell the rest apart, also in text that is no move. */
static int
measure_likeness (const ShkRoute *route, const char *written)
{
  g_autofree char *text = shk_notation_display (route);
  ShkMovePattern pattern;
  int likeness = 0;

  if (shk_move_pattern_scan (&pattern, written) != NULL)
    likeness = END_WEIGHT
               * (shk_bitboard_has (pattern.origins, route->move.from)
                  + (pattern.landings[pattern.n_landings - 1] == route->move.to));

  for (guint i = 0; likeness < 2 * END_WEIGHT && text[i] != '\0' && written[i] != '\0'; i++)
    likeness += text[i] == g_ascii_tolower (written[i]);

  return likeness;
}

static int
compare_likeness (gconstpointer a, gconstpointer b, gpointer written)
{
  return measure_likeness (b, written) - measure_likeness (a, written);
}

GArray *
shk_fault_list_moves (const ShkFault *fault)
{
  g_autofree char *raw = g_strndup (fault->text + fault->start, fault->end - fault->start);
  g_autofree char *written = shk_lookalike_replace_all (raw);
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (ShkRoute));
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  shk_position_list_moves (&fault->position, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ShkRoute route = shk_position_find_route (&fault->position, &list.moves[i]);

      g_array_append_val (routes, route);
    }

  g_array_sort (routes, (GCompareFunc) shk_route_compare);
  g_array_sort_with_data (routes, compare_likeness, written);

  return routes;
}

char *
shk_fault_put_move (const ShkFault *fault, const ShkRoute *route)
{
  /* The squares' names mean the same under any numbering. */
  g_autofree char *move =
      fault->has_unusual_numbers ? shk_notation_format (route) : shk_notation_display (route);

  return g_strdup_printf ("%.*s%s%s", (int) fault->start, fault->text, move,
                          fault->text + fault->end);
}

ShkRecord *
shk_pdn_read_one (const char *text)
{
  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);
  g_autoptr (ShkRecord) record = shk_pdn_reader_next (reader, NULL);
  g_autoptr (ShkRecord) another = record != NULL ? shk_pdn_reader_next (reader, NULL) : NULL;

  return another == NULL ? g_steal_pointer (&record) : NULL;
}
