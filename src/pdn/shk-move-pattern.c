#include "pdn/shk-move-pattern-private.h"

#include <string.h>

#include "pdn/shk-move-refusal-private.h"
#include "rules/shk-lookalike.h"
#include "rules/shk-movegen.h"

#define FILE_A G_GUINT64_CONSTANT (0x0101010101010101)

static char
peek_lower (const char *text)
{
  char ascii = shk_lookalike_peek (text);

  return ascii >= 'A' && ascii <= 'Z' ? ascii - 'A' + 'a' : ascii;
}

static gboolean
is_file (char letter)
{
  return letter >= 'a' && letter <= 'h';
}

/* Squares of larger boards are read too, as SHK_NO_SQUARE, so that the refusal can say why. */
static const char *
scan_square (const char *text, gboolean numbered, ShkSquare *square)
{
  char letter = peek_lower (text);

  if (!numbered && (!g_ascii_islower (letter) || letter == 'x'))
    return NULL;
  if (!numbered)
    text = g_utf8_next_char (text);
  if (!g_ascii_isdigit (*text))
    return NULL;

  int number = *text++ - '0';

  if (g_ascii_isdigit (*text))
    number = number * 10 + *text++ - '0';

  if (numbered)
    *square = shk_square_from_number (number);
  else if (is_file (letter) && number >= 1 && number <= 8)
    *square = shk_square_at (letter - 'a', number - 1);
  else
    *square = SHK_NO_SQUARE;

  return text;
}

static const char *
scan_origin (ShkMovePattern *pattern, const char *text, gboolean numbered)
{
  ShkSquare square;
  const char *end = scan_square (text, numbered, &square);

  if (end != NULL)
    {
      pattern->off_board = square == SHK_NO_SQUARE;
      pattern->origins = pattern->off_board ? 0 : shk_square_bit (square);
      return end;
    }
  if (!is_file (peek_lower (text)))
    return NULL;

  pattern->origins = FILE_A << (peek_lower (text) - 'a');
  return g_utf8_next_char (text);
}

static const char *
scan_landing (ShkMovePattern *pattern, const char *text, gboolean numbered)
{
  gboolean first = pattern->n_landings == 0;
  const char *sign = shk_lookalike_skip_blanks (text);
  gboolean captures = peek_lower (sign) == ':' || peek_lower (sign) == 'x';
  /* In "c3-d4 - f6-g5" the lone dash parts two moves. */
  gboolean has_sign = captures || (peek_lower (sign) == '-' && (first || sign == text));
  ShkSquare square;

  if (has_sign)
    text = shk_lookalike_skip_blanks (g_utf8_next_char (sign));
  else if (numbered)
    return NULL;

  text = scan_square (text, numbered, &square);
  if (text == NULL || (square == SHK_NO_SQUARE && !has_sign))
    return NULL;

  pattern->says_capture |= captures;
  pattern->off_board |= square == SHK_NO_SQUARE;
  pattern->landings[pattern->n_landings++] = MAX (square, 0);
  return text;
}

const char *
shk_move_pattern_scan (ShkMovePattern *pattern, const char *text)
{
  gboolean numbered = g_ascii_isdigit (*text);

  *pattern = (ShkMovePattern){ 0 };
  text = scan_origin (pattern, text, numbered);

  while (text != NULL && pattern->n_landings < SHK_MAX_PIECES)
    {
      const char *end = scan_landing (pattern, text, numbered);

      if (end == NULL)
        break;
      text = end;
    }

  return pattern->n_landings > 0 ? text : NULL;
}

/* Landings may be left out, but not the last. */
static gboolean
fits (const ShkMovePattern *pattern, const ShkRoute *route)
{
  guint last = pattern->n_landings - 1;
  guint n_passed = 0;

  if (!shk_bitboard_has (pattern->origins, route->move.from)
      || route->move.to != pattern->landings[last])
    return FALSE;

  for (guint hop = 1; hop < route->n_hops && n_passed < last; hop++)
    if (route->squares[hop] == pattern->landings[n_passed])
      n_passed++;

  return n_passed == last;
}

static gboolean
spells_out (const ShkMovePattern *pattern, const ShkRoute *route)
{
  return pattern->origins == shk_square_bit (route->move.from)
         && pattern->n_landings == route->n_hops
         && memcmp (pattern->landings, route->squares + 1, route->n_hops) == 0;
}

/* Most moves are quiet ones written in full, and large files gain by not listing routes for them.
 */
static gboolean
find_quiet_move (const ShkMovePattern *pattern, const ShkPosition *position, ShkRoute *route)
{
  g_auto (ShkMoveList) list;

  shk_move_list_init (&list);
  if (!pattern->says_capture)
    shk_position_list_moves (position, &list);

  for (guint i = 0; i < list.length && list.moves[i].taken == 0; i++)
    {
      ShkMove move = list.moves[i];

      if (move.to != pattern->landings[0])
        continue;

      *route = (ShkRoute){ .move = move, .n_hops = 1, .squares = { move.from, move.to } };
      if (spells_out (pattern, route))
        return TRUE;
    }

  return FALSE;
}

static GArray *
list_candidates (const ShkMovePattern *pattern, const ShkPosition *position)
{
  GArray *routes = shk_position_list_routes (position);
  guint n_kept = 0;

  for (guint i = 0; i < routes->len; i++)
    {
      ShkRoute route = g_array_index (routes, ShkRoute, i);

      if (!fits (pattern, &route) || (pattern->says_capture && !shk_route_is_capture (&route)))
        continue;

      /* Text that is a whole route means that route, whatever else it could abbreviate. */
      if (spells_out (pattern, &route))
        {
          g_array_index (routes, ShkRoute, 0) = route;
          return g_array_set_size (routes, 1);
        }
      g_array_index (routes, ShkRoute, n_kept++) = route;
    }

  return g_array_set_size (routes, n_kept);
}

gboolean
shk_move_pattern_resolve (const ShkMovePattern *pattern,
                          const ShkPosition *position,
                          ShkRoute *route,
                          GError **error)
{
  if (pattern->off_board)
    return shk_move_refuse_illegal (pattern, position, error);
  if (find_quiet_move (pattern, position, route))
    return TRUE;

  g_autoptr (GArray) candidates = list_candidates (pattern, position);

  if (candidates->len == 0)
    return shk_move_refuse_illegal (pattern, position, error);

  /* Routes with the same ends and victims lead to one position, so there is nothing to guess. */
  *route = g_array_index (candidates, ShkRoute, 0);
  for (guint i = 1; i < candidates->len; i++)
    if (!shk_move_equal (&g_array_index (candidates, ShkRoute, i).move, &route->move))
      return shk_move_refuse_ambiguous (candidates, error);

  return TRUE;
}

gboolean
shk_move_pattern_find_again (const ShkRoute *old, const ShkPosition *position, ShkRoute *route)
{
  ShkMovePattern ends = { shk_square_bit (old->move.from), { old->move.to }, 1 };
  ShkMovePattern whole = { .origins = ends.origins, .n_landings = old->n_hops };

  memcpy (whole.landings, old->squares + 1, old->n_hops);

  return shk_move_pattern_resolve (&whole, position, route, NULL)
         || shk_move_pattern_resolve (&ends, position, route, NULL);
}
