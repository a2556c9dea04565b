#include "play/shk-game-phrases.h"

#include <glib/gi18n.h>

#include "rules/shk-fen.h"
#include "rules/shk-movegen.h"

/* A draw is near with this many moves left for each side. */
#define NEAR_DRAW_MOVES 10

const char *
shk_phrase_side (ShkSide side)
{
  return side == SHK_WHITE ? _ ("White") : _ ("Black");
}

const char *
shk_phrase_turn (ShkSide side)
{
  return side == SHK_WHITE ? _ ("White to Move") : _ ("Black to Move");
}

const char *
shk_phrase_result (ShkResult result)
{
  switch (result)
    {
    case SHK_RESULT_WHITE_WINS:
      return _ ("White Wins");
    case SHK_RESULT_BLACK_WINS:
      return _ ("Black Wins");
    case SHK_RESULT_DRAW:
      return C_ ("result", "Draw");
    default:
      return _ ("Unfinished");
    }
}

ShkSide
shk_phrase_get_ending_subject (ShkOutcome outcome, ShkRuleSet rule_set)
{
  ShkSide loser = outcome.result == SHK_RESULT_BLACK_WINS ? SHK_WHITE : SHK_BLACK;
  gboolean stuck = outcome.ending == SHK_ENDING_NO_PIECES || outcome.ending == SHK_ENDING_NO_MOVES;

  return stuck && shk_rules[rule_set].wins_without_moves ? shk_side_opponent (loser) : loser;
}

/* Whole sentences, for the bot looks them up in another language. */
static const char *
tell_idle_kings (guint n_moves)
{
  if (n_moves == 15)
    return N_ ("Only kings moved for 15 moves, and nothing was taken");
  if (n_moves == 20)
    return N_ ("Only kings moved for 20 moves, and nothing was taken");

  g_warn_if_fail (n_moves == 40);

  return N_ ("Only kings moved for 40 moves, and nothing was taken");
}

const char *
shk_phrase_ending_in_english (ShkOutcome outcome, ShkRuleSet rule_set)
{
  gboolean white = shk_phrase_get_ending_subject (outcome, rule_set) == SHK_WHITE;

  switch (outcome.ending)
    {
    case SHK_ENDING_NO_PIECES:
      return white ? N_ ("White has no pieces left") : N_ ("Black has no pieces left");
    case SHK_ENDING_NO_MOVES:
      return white ? N_ ("White is blocked and cannot move")
                   : N_ ("Black is blocked and cannot move");
    case SHK_ENDING_RESIGNATION:
      return white ? N_ ("White resigned") : N_ ("Black resigned");
    case SHK_ENDING_REPETITION:
      return N_ ("The same position came up three times");
    case SHK_ENDING_IDLE_KINGS:
      return tell_idle_kings (shk_rules[rule_set].idle_plies_to_draw / 2);
    case SHK_ENDING_TWO_AGAINST_KING:
      return N_ ("A lone king held out for 5 moves against one or two pieces");
    case SHK_ENDING_TWO_AGAINST_TWO:
      return N_ ("Two pieces held out for 5 moves against two kings");
    case SHK_ENDING_MAIN_ROAD:
      return N_ ("A lone king held the main road for 5 moves");
    case SHK_ENDING_THREE_KINGS:
      return N_ ("A lone king held out for 15 moves against three kings or more");
    case SHK_ENDING_FOUR_OR_FIVE_PIECES:
      return N_ ("Nothing was taken or crowned for 30 moves");
    case SHK_ENDING_SIX_OR_SEVEN_PIECES:
      return N_ ("Nothing was taken or crowned for 60 moves");
    case SHK_ENDING_OUT_OF_TIME:
      return white ? N_ ("White ran out of time") : N_ ("Black ran out of time");
    case SHK_ENDING_AGREEMENT:
      return N_ ("The players agreed to a draw");
    default:
      return "";
    }
}

const char *
shk_phrase_ending (ShkOutcome outcome, ShkRuleSet rule_set)
{
  return outcome.ending != SHK_ENDING_NONE ? _ (shk_phrase_ending_in_english (outcome, rule_set))
                                           : "";
}

char *
shk_phrase_square (ShkSquare square, ShkPiece piece, ShkRuleSet rule_set)
{
  static const char *const contents[] = {
    [SHK_WHITE_MAN] = N_ ("white man"),
    [SHK_WHITE_KING] = N_ ("white king"),
    [SHK_BLACK_MAN] = N_ ("black man"),
    [SHK_BLACK_KING] = N_ ("black king"),
    /* Translators: a square with
       no piece on it. */
    [SHK_NO_PIECE] = N_ ("empty"),
  };

  return g_strdup_printf ("%s, %s", shk_square_get_label (square, rule_set), _ (contents[piece]));
}

char *
shk_phrase_position (const ShkPosition *position)
{
  static const char *const kinds[] = {
    /* Translators: a list of squares follows, after a colon. */
    [SHK_WHITE_MAN] = N_ ("White men"),
    [SHK_WHITE_KING] = N_ ("White kings"),
    [SHK_BLACK_MAN] = N_ ("Black men"),
    [SHK_BLACK_KING] = N_ ("Black kings"),
  };
  GString *text = g_string_new (NULL);

  for (ShkPiece piece = 0; piece < SHK_N_PIECES; piece++)
    {
      ShkSide side = shk_piece_side (piece);
      ShkBitboard kind = piece == shk_piece_make (side, TRUE) ? position->kings : ~position->kings;
      g_autofree char *squares =
          shk_bitboard_list_labels (position->pieces[side] & kind, position->rule_set);

      if (squares[0] != '\0')
        g_string_append_printf (text, "%s: %s. ", _ (kinds[piece]), squares);
    }

  return g_string_free (g_string_append (text, shk_phrase_turn (position->turn)), FALSE);
}

char *
shk_phrase_move (ShkSide side, const ShkRoute *route)
{
  const char *from = shk_square_get_label (route->move.from, route->rule_set);
  const char *to = shk_square_get_label (route->move.to, route->rule_set);
  g_autoptr (GString) victims = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < route->n_hops && shk_route_is_capture (route); i++)
    g_string_append_printf (victims, "%s%s", i > 0 ? ", " : "",
                            shk_square_get_label (route->victims[i], route->rule_set));

  if (shk_route_is_capture (route))
    /* Translators: two squares, then a list of squares. */
    g_string_printf (text,
                     side == SHK_WHITE ? _ ("White jumps from %s to %s, taking %s.")
                                       : _ ("Black jumps from %s to %s, taking %s."),
                     from, to, victims->str);
  else
    g_string_printf (text,
                     side == SHK_WHITE ? _ ("White moves from %s to %s.")
                                       : _ ("Black moves from %s to %s."),
                     from, to);

  if (route->move.crowns)
    g_string_append_printf (text, " %s", _ ("The man is crowned."));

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
  ShkDrawCount count = shk_game_get_nearest_draw (game);
  int moves = (int) (count.plies_left + 1) / 2;

  /* Under tournament rules, a count shows from its start: players may not notice that it runs. */
  if (moves < 1
      || (count.ending == SHK_ENDING_IDLE_KINGS && moves > NEAR_DRAW_MOVES
          && !shk_game_has_endgame_counts (game)))
    return NULL;

  if (count.ending == SHK_ENDING_IDLE_KINGS)
    return g_strdup_printf (ngettext ("Draw in %d move, unless a man moves or a piece is taken",
                                      "Draw in %d moves, unless a man moves or a piece is taken",
                                      moves),
                            moves);
  if (count.ending == SHK_ENDING_MAIN_ROAD)
    return g_strdup_printf (ngettext ("Draw in %d move if the lone king keeps the main road",
                                      "Draw in %d moves if the lone king keeps the main road",
                                      moves),
                            moves);

  return g_strdup_printf (ngettext ("Draw in %d move, unless a piece is taken or crowned",
                                    "Draw in %d moves, unless a piece is taken or crowned", moves),
                          moves);
}

char *
shk_phrase_why_impossible (const ShkPosition *position)
{
  g_autofree char *fen = shk_fen_format (position);
  g_autoptr (GError) error = NULL;
  ShkPosition checked;

  return shk_fen_parse (fen, position->rule_set, &checked, &error) ? NULL
                                                                   : g_strdup (error->message);
}

char *
shk_phrase_why_unplayable (const ShkPosition *position)
{
  char *fault = shk_phrase_why_impossible (position);

  if (fault != NULL)
    return fault;
  if (position->pieces[SHK_WHITE] == 0 || position->pieces[SHK_BLACK] == 0)
    return g_strdup (_ ("Each side needs at least one piece"));
  if (!shk_position_can_move (position))
    return g_strdup (
        shk_phrase_ending ((ShkOutcome){ shk_result_win_for (shk_position_get_winner (position)),
                                         SHK_ENDING_NO_MOVES },
                           position->rule_set));

  return NULL;
}

char *
shk_phrase_clock (gint64 milliseconds)
{
  int seconds = (int) MIN (milliseconds / 1000, G_MAXINT);

  if (milliseconds < SHK_TENTHS_SHOWN_BELOW)
    return g_strdup_printf ("0:%02d.%d", seconds, (int) (milliseconds / 100 % 10));
  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);

  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *
shk_phrase_time_control (ShkTimeControl control)
{
  guint minutes = (control.base + 59999) / 60000;
  guint seconds = control.increment / 1000;

  if (minutes == 0)
    return g_strdup (_ ("No clock"));
  if (seconds == 0)
    /* Translators: minutes for the whole game. */
    return g_strdup_printf (_ ("%u min"), minutes);

  /* Translators: minutes for the whole game, and seconds added after each move. */
  return g_strdup_printf (_ ("%u min + %u s"), minutes, seconds);
}

char *
shk_phrase_terms (ShkRuleSet rule_set, ShkTimeControl control, ShkDrawRules rules)
{
  g_autofree char *clock = shk_phrase_time_control (control);
  const char *draws =
      rules == SHK_DRAW_RULES_TOURNAMENT ? _ ("Tournament draws") : _ ("Standard draws");

  return g_strjoin (" · ", clock,
                    shk_rules[rule_set].endgame_counts != SHK_COUNTS_NONE ? draws : NULL, NULL);
}
