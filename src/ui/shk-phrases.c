#include "ui/shk-phrases.h"

#include <glib/gi18n.h>

/* A draw is near with this many moves left for each side. */
#define NEAR_DRAW_MOVES 10

const char *
shk_phrase_side (ShkSide side)
{
  return side == SHK_WHITE ? _("White") : _("Black");
}

const char *
shk_phrase_turn (ShkSide side)
{
  return side == SHK_WHITE ? _("White to Move") : _("Black to Move");
}

const char *
shk_phrase_result (ShkResult result)
{
  switch (result)
    {
    case SHK_RESULT_WHITE_WINS:
      return _("White Wins");
    case SHK_RESULT_BLACK_WINS:
      return _("Black Wins");
    case SHK_RESULT_DRAW:
      return C_("result", "Draw");
    default:
      return _("Unfinished");
    }
}

const char *
shk_phrase_ending (ShkOutcome outcome)
{
  gboolean white_lost = outcome.result == SHK_RESULT_BLACK_WINS;

  switch (outcome.ending)
    {
    case SHK_ENDING_NO_PIECES:
      return white_lost ? _("White has no pieces left") : _("Black has no pieces left");
    case SHK_ENDING_NO_MOVES:
      return white_lost ? _("White is blocked and cannot move")
                        : _("Black is blocked and cannot move");
    case SHK_ENDING_RESIGNATION:
      return white_lost ? _("White resigned") : _("Black resigned");
    case SHK_ENDING_REPETITION:
      return _("The same position came up three times");
    case SHK_ENDING_IDLE_KINGS:
      return _("Only kings moved for 15 moves, and nothing was taken");
    case SHK_ENDING_AGREEMENT:
      return _("The players agreed to a draw");
    default:
      return "";
    }
}

char *
shk_phrase_square (ShkSquare square, ShkPiece piece)
{
  static const char *const contents[] = {
    [SHK_WHITE_MAN] =
        N_("white man"), [SHK_WHITE_KING] = N_("white king"), [SHK_BLACK_MAN] =
                                                 N_("black man"), [SHK_BLACK_KING] = N_("black king"),
                                                                       /* Translators: a square with
                                                                          no piece on it. */
                                                                       [SHK_NO_PIECE] =
                                                                           N_("empty"),
                                                                       };

  return g_strdup_printf ("%s, %s", shk_square_get_name (square), _(contents[piece]));
}

char *
shk_phrase_move (ShkSide side, const ShkRoute *route)
{
  const char *from = shk_square_get_name (route->move.from);
  const char *to = shk_square_get_name (route->move.to);
  g_autoptr (GString) victims = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < route->n_hops && shk_route_is_capture (route); i++)
    g_string_append_printf (victims, "%s%s", i > 0 ? ", " : "",
                            shk_square_get_name (route->victims[i]));

  if (shk_route_is_capture (route))
    /* Translators: two squares, then a list of squares. */
    g_string_printf (text, side == SHK_WHITE
                     ? _("White jumps from %s to %s, taking %s.")
                     : _("Black jumps from %s to %s, taking %s."), from, to, victims->str);
  else
    g_string_printf (text, side == SHK_WHITE ? _("White moves from %s to %s.")
                                             : _("Black moves from %s to %s."), from, to);

  if (route->move.crowns)
    g_string_append_printf (text, " %s", _("The man is crowned."));

  return g_string_free (text, FALSE);
}

char *
shk_phrase_points (guint half_points)
{
  if (half_points == 1)
    return g_strdup ("½");

  return g_strdup_printf ("%u%s", half_points / 2, half_points % 2 != 0 ? "½" : "");
}

char *
shk_phrase_draw_count (const ShkGame *game)
{
  int moves = (SHK_IDLE_PLIES_TO_DRAW - (int) shk_game_get_idle_plies (game) + 1) / 2;

  if (moves > NEAR_DRAW_MOVES || moves < 1)
    return NULL;

  return g_strdup_printf (ngettext ("Draw in %d move, unless a man moves or a piece is taken",
                                    "Draw in %d moves, unless a man moves or a piece is taken",
                                    moves),
                          moves);
}
