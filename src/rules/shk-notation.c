#include "rules/shk-notation.h"

#include "rules/shk-movegen.h"

char *
shk_notation_format (const ShkRoute *route)
{
  GString *text = g_string_new (shk_square_get_name (route->squares[0]));

  for (guint i = 1; i <= route->n_hops; i++)
    {
      g_string_append_c (text, shk_route_is_capture (route) ? ':' : '-');
      g_string_append (text, shk_square_get_name (route->squares[i]));
    }

  return g_string_free (text, FALSE);
}

gboolean
shk_notation_parse (const ShkPosition *position, const char *text, ShkRoute *route)
{
  g_autoptr (GArray) routes = shk_position_list_routes (position);

  for (guint i = 0; i < routes->len; i++)
    {
      g_autofree char *written = shk_notation_format (&g_array_index (routes, ShkRoute, i));

      if (g_str_equal (written, text))
        {
          *route = g_array_index (routes, ShkRoute, i);
          return TRUE;
        }
    }

  return FALSE;
}
