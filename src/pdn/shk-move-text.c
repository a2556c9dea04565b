#include "pdn/shk-move-text.h"

#include <string.h>

#include "pdn/shk-move-lookup-private.h"
#include "pdn/shk-pdn-error-private.h"
#include "rules/shk-lookalike.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"

gboolean
shk_move_text_parse (const ShkPosition *position, const char *text, ShkRoute *route, GError **error)
{
  g_return_val_if_fail (position != NULL && text != NULL && route != NULL, FALSE);

  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  ShkMovePattern pattern;
  const char *end = shk_move_pattern_scan (&pattern, shk_lookalike_skip_blanks (valid));

  if (end == NULL || *shk_lookalike_skip_blanks (end) != '\0')
    return shk_pdn_fail_not_a_move (error, valid, -1);

  return shk_move_look_up (&pattern, position, route, error);
}

static gboolean
takes_in_same_order (const ShkRoute *a, const ShkRoute *b)
{
  return a->n_hops == b->n_hops && memcmp (a->victims, b->victims, a->n_hops) == 0;
}

static gboolean
needs_landings (const ShkPosition *position, const ShkRoute *route)
{
  g_autoptr (GArray) routes = shk_position_list_routes (position);

  for (guint i = 0; i < routes->len; i++)
    {
      const ShkRoute *other = &g_array_index (routes, ShkRoute, i);

      if (other->move.from != route->move.from || other->move.to != route->move.to)
        continue;

      /* Where a king may pause on several squares of one line, the ends stand for the first. */
      if (!takes_in_same_order (other, route) || shk_route_compare (other, route) < 0)
        return TRUE;
    }

  return FALSE;
}

char *
shk_move_text_format (const ShkPosition *position, const ShkRoute *route)
{
  g_return_val_if_fail (position != NULL && route != NULL, NULL);

  if (route->n_hops == 1 || needs_landings (position, route))
    return shk_notation_display (route);

  ShkRoute ends = *route;

  ends.n_hops = 1;
  ends.squares[1] = route->move.to;

  return shk_notation_display (&ends);
}

char *
shk_move_text_format_numbered (const ShkPosition *position, guint number, const ShkRoute *route)
{
  g_autofree char *move = shk_move_text_format (position, route);

  return g_strdup_printf ("%u%s %s", number, shk_position_is_reply (position) ? "…" : ".", move);
}

GStrv
shk_move_text_format_line (const ShkPosition *start,
                           guint number,
                           const ShkRoute *routes,
                           guint length)
{
  GStrv moves = g_new0 (char *, length + 1);
  ShkPosition position = *start;

  for (guint i = 0; i < length; i++)
    {
      moves[i] = i == 0 || !shk_position_is_reply (&position)
                     ? shk_move_text_format_numbered (&position, number, &routes[i])
                     : shk_move_text_format (&position, &routes[i]);
      number += shk_position_is_reply (&position);
      position = shk_position_after (&position, &routes[i].move);
    }

  return moves;
}

char *
shk_move_text_format_game (const ShkGame *game)
{
  guint length = shk_game_get_n_plies (game);
  g_autofree ShkRoute *routes = g_new (ShkRoute, length);

  for (guint ply = 0; ply < length; ply++)
    routes[ply] = *shk_game_get_route (game, ply);

  g_auto (GStrv) moves =
      shk_move_text_format_line (shk_game_get_position_before (game, 0), 1, routes, length);

  return g_strjoinv (" ", moves);
}
