/* An explanation in words. Every figure, move and square comes from its lines. */

#include <glib/gi18n.h>

#include "coach/review/shk-explanation.h"
#include "coach/review/shk-material.h"
#include "rules/shk-notation.h"

/* What the sentences are filled in with. */
typedef struct
{
  /* Whether White is the side that achieves the motif. */
  gboolean white;
  const char *move;
  const char *squares;
  guint given;
  guint taken;
  /* Its moves from that one to the end of the line. */
  guint n_moves;
} Facts;

/* Empty where the sentence on how it goes says it all. */
static const char *
name_idea (const ShkFinding *finding)
{
  gboolean missed = finding->first_ply == 0;

  switch (finding->motif)
    {
    case SHK_MOTIF_SHOT:
    case SHK_MOTIF_SHOT_TO_KING:
      if (finding->key_ply > finding->first_ply)
        /* Translators: a shot is a combination (удар, комбинация). */
        return missed ? _ ("This misses the chance to prepare a shot.")
                      : _ ("This lets the opponent prepare a shot.");
      return missed ? _ ("This misses a shot.") : _ ("This allows a shot.");
    case SHK_MOTIF_TRAPPED_KING:
      return missed ? _ ("This misses a trap for the king.") : _ ("This lets the king be trapped.");
    case SHK_MOTIF_ATTACK:
      return missed ? _ ("This misses an attack on a piece that cannot be defended.")
                    : _ ("This allows an attack on a piece that cannot be defended.");
    case SHK_MOTIF_BREAKTHROUGH:
      /* Translators: прорыв в дамки. */
      return missed ? _ ("This misses a breakthrough.") : _ ("This allows a breakthrough.");
    case SHK_MOTIF_NO_SAFE_MOVES:
    case SHK_MOTIF_BLOCKADE:
      return missed ? _ ("This misses a way to leave the opponent without a safe move.")
                    : _ ("This leads to running out of safe moves.");
    case SHK_MOTIF_BIND:
      /* Translators: a few men keep more of the opponent's from moving (связка, зажим). */
      return missed ? _ ("This misses a bind.") : _ ("This walks into a bind.");
    case SHK_MOTIF_FEEDING:
      /* Translators: in giveaway, where that wins the game. */
      return missed ? _ ("This misses a way to give every piece away.")
                    : _ ("This lets the opponent give every piece away.");
    case SHK_MOTIF_SELF_BLOCKADE:
      /* Translators: in giveaway, where that wins the game. */
      return missed ? _ ("This misses a way to win by running out of moves.")
                    : _ ("This lets the opponent win by running out of moves.");
    case SHK_MOTIF_CONCESSION:
      return missed ? _ ("This misses a stronger plan.") : "";
    default:
      return "";
    }
}

static char *
tell_capture (ShkMotif motif, const Facts *facts)
{
  guint taken = facts->taken;

  if (motif == SHK_MOTIF_BETTER_CAPTURE)
    return g_strdup_printf (ngettext ("This is the wrong capture: %s comes out %u piece better.",
                                      "This is the wrong capture: %s comes out %u pieces better.",
                                      taken),
                            facts->move, taken);
  if (motif == SHK_MOTIF_TAKEN_KING)
    return g_strdup_printf (
        /* Translators: a square, and a move. */
        facts->white ? _ ("This gives up the king on %s: White wins it after %s.")
                     : _ ("This gives up the king on %s: Black wins it after %s."),
        facts->squares, facts->move);
  if (motif == SHK_MOTIF_EXCHANGE)
    return g_strdup_printf (
        facts->white
            ? ngettext (
                "The exchange goes wrong: after %s, White takes %u piece and loses only %u.",
                "The exchange goes wrong: after %s, White takes %u pieces and loses only %u.",
                taken)
            : ngettext (
                "The exchange goes wrong: after %s, Black takes %u piece and loses only %u.",
                "The exchange goes wrong: after %s, Black takes %u pieces and loses only %u.",
                taken),
        facts->move, taken, facts->given);
  if (taken == 1)
    return g_strdup_printf (
        /* Translators: a square, and a move. */
        facts->white ? _ ("This leaves the piece on %s hanging: White takes it with %s.")
                     : _ ("This leaves the piece on %s hanging: Black takes it with %s."),
        facts->squares, facts->move);

  return g_strdup_printf (
      facts->white ? ngettext ("This leaves %u piece hanging: White takes it with %s.",
                               "This leaves %u pieces hanging: White takes them with %s.", taken)
                   : ngettext ("This leaves %u piece hanging: Black takes it with %s.",
                               "This leaves %u pieces hanging: Black takes them with %s.", taken),
      taken, facts->move);
}

static char *
tell_shot (ShkMotif motif, const Facts *facts)
{
  guint given = facts->given;

  if (motif == SHK_MOTIF_SHOT)
    return g_strdup_printf (
        /* Translators: the %s is the first move of a combination. */
        facts->white ? ngettext ("White gives %u piece with %s and takes %u.",
                                 "White gives %u pieces, starting with %s, and takes %u.", given)
                     : ngettext ("Black gives %u piece with %s and takes %u.",
                                 "Black gives %u pieces, starting with %s, and takes %u.", given),
        given, facts->move, facts->taken);

  return g_strdup_printf (
      facts->white
          ? ngettext ("White gives %u piece with %s, takes %u and gets a king on %s.",
                      "White gives %u pieces, starting with %s, takes %u and gets a king on %s.",
                      given)
          : ngettext ("Black gives %u piece with %s, takes %u and gets a king on %s.",
                      "Black gives %u pieces, starting with %s, takes %u and gets a king on %s.",
                      given),
      given, facts->move, facts->taken, facts->squares);
}

static char *
tell_concession (gboolean white_gains, const char *move)
{
  return g_strdup_printf (white_gains ? _ ("Black’s best defense is to give up a piece with %s.")
                                      : _ ("White’s best defense is to give up a piece with %s."),
                          move);
}

static char *
tell_feeding (ShkMotif motif, const Facts *facts)
{
  guint n = facts->n_moves;

  if (motif == SHK_MOTIF_FEEDING)
    return g_strdup_printf (
        facts->white
            ? ngettext ("Starting with %s, White is rid of the last piece in %u move.",
                        "Starting with %s, White is rid of the last piece in %u moves.", n)
            : ngettext ("Starting with %s, Black is rid of the last piece in %u move.",
                        "Starting with %s, Black is rid of the last piece in %u moves.", n),
        facts->move, n);

  return g_strdup_printf (facts->white
                              ? ngettext ("Starting with %s, White is blocked in %u move.",
                                          "Starting with %s, White is blocked in %u moves.", n)
                              : ngettext ("Starting with %s, Black is blocked in %u move.",
                                          "Starting with %s, Black is blocked in %u moves.", n),
                          facts->move, n);
}

static char *
tell_motif (ShkMotif motif, const Facts *facts)
{
  gboolean white = facts->white;

  switch (motif)
    {
    case SHK_MOTIF_SHOT:
    case SHK_MOTIF_SHOT_TO_KING:
      return tell_shot (motif, facts);
    case SHK_MOTIF_TRAPPED_KING:
      /* Translators: in these sentences the first %s is a move, and the second a square. */
      return g_strdup_printf (white ? _ ("Starting with %s, White catches the king on %s.")
                                    : _ ("Starting with %s, Black catches the king on %s."),
                              facts->move, facts->squares);
    case SHK_MOTIF_ATTACK:
      return g_strdup_printf (
          white ? _ ("After %s White attacks the piece on %s, and every answer loses a piece.")
                : _ ("After %s Black attacks the piece on %s, and every answer loses a piece."),
          facts->move, facts->squares);
    case SHK_MOTIF_BREAKTHROUGH:
      return g_strdup_printf (white ? _ ("White gets through to a king on %s.")
                                    : _ ("Black gets through to a king on %s."),
                              facts->squares);
    case SHK_MOTIF_NO_SAFE_MOVES:
      return g_strdup_printf (white ? _ ("After %s, every move of Black’s loses a piece.")
                                    : _ ("After %s, every move of White’s loses a piece."),
                              facts->move);
    case SHK_MOTIF_BLOCKADE:
      return g_strdup_printf (white ? _ ("After %s, Black cannot move at all.")
                                    : _ ("After %s, White cannot move at all."),
                              facts->move);
    case SHK_MOTIF_BIND:
      return g_strdup_printf (
          /* Translators: a move, and a list of three or more squares. */
          white ? _ ("After %s, none of Black’s men on %s can move without loss.")
                : _ ("After %s, none of White’s men on %s can move without loss."),
          facts->move, facts->squares);
    case SHK_MOTIF_FEEDING:
    case SHK_MOTIF_SELF_BLOCKADE:
      return tell_feeding (motif, facts);
    case SHK_MOTIF_CONCESSION:
      return tell_concession (white, facts->move);
    default:
      return tell_capture (motif, facts);
    }
}

static gboolean
white_gains (const ShkExplanation *explanation)
{
  return (explanation->start.turn == SHK_WHITE) == (explanation->finding.first_ply == 0);
}

char *
shk_explanation_tell_how (const ShkExplanation *explanation)
{
  const ShkFinding *finding = &explanation->finding;

  if (finding->motif == SHK_MOTIF_NONE)
    return NULL;

  g_autofree char *move = shk_notation_display (&explanation->routes[finding->key_ply]);
  g_autofree char *squares =
      shk_bitboard_list_labels (finding->squares, explanation->start.rule_set);
  g_autofree char *how = tell_motif (
      finding->motif, &(Facts){ white_gains (explanation), move, squares, finding->n_given,
                                finding->n_taken, (finding->end_ply - finding->key_ply + 1) / 2 });

  if (finding->sacrifice_ply == finding->key_ply)
    return g_steal_pointer (&how);

  g_autofree char *sacrifice = shk_notation_display (&explanation->routes[finding->sacrifice_ply]);
  g_autofree char *key =
      g_strdup_printf (white_gains (explanation) ? _ ("The key is White’s sacrifice %s.")
                                                 : _ ("The key is Black’s sacrifice %s."),
                       sacrifice);

  return g_strjoin (" ", key, how, NULL);
}

/* Whether the side with more pieces is also ahead once kings count for more, or both are level. */
static gboolean
is_fair_count (const ShkPosition *position)
{
  int pieces = shk_count_piece_lead (position, SHK_WHITE);
  int worth = shk_count_worth_lead (position, SHK_WHITE);

  return CLAMP (pieces, -1, 1) == CLAMP (worth, -1, 1);
}

/* Where the forced play began from unequal numbers, its figures alone would mislead. */
static char *
tell_count (const ShkExplanation *explanation)
{
  const ShkFinding *finding = &explanation->finding;
  ShkPosition end = explanation->start;

  for (guint ply = 0; ply < explanation->length; ply++)
    end = shk_position_after (&end, &explanation->routes[ply].move);

  int lead = shk_count_piece_lead (&end, SHK_WHITE);
  int implied = finding->n_taken > 0 ? (int) finding->n_taken - (int) finding->n_given : 1;
  guint n = ABS (lead);

  if (!shk_motif_wins_material (finding->motif) || finding->motif == SHK_MOTIF_BETTER_CAPTURE
      || lead == (white_gains (explanation) ? implied : -implied) || !is_fair_count (&end))
    return NULL;
  if (lead == 0)
    return g_strdup (_ ("The line ends with as many pieces on each side."));

  return g_strdup_printf (
      lead > 0
          ? ngettext ("White ends the line %u piece up.", "White ends the line %u pieces up.", n)
          : ngettext ("Black ends the line %u piece up.", "Black ends the line %u pieces up.", n),
      n);
}

/* What lies ahead must not sound as if it were on the board. */
static char *
tell_distance (const ShkFinding *finding)
{
  guint n_moves = (finding->key_ply - finding->first_ply) / 2;

  if (finding->motif == SHK_MOTIF_NONE || n_moves == 0)
    return NULL;

  /* Translators: "it" is the shot, the bind or the like that was just named. */
  return g_strdup_printf (ngettext ("It comes %u move later.", "It comes %u moves later.", n_moves),
                          n_moves);
}

static const char *
tell_slip (const ShkExplanation *explanation)
{
  gboolean ending = shk_explanation_is_of_ending (explanation);

  switch (explanation->slip)
    {
    case SHK_SLIP_MISSED_WIN:
      return ending ? _ ("The ending was won, and the win is gone.")
                    : _ ("There was a forced win, and it is gone.");
    case SHK_SLIP_WIN_TO_LOSS:
      return ending ? _ ("The ending was won, and is now lost.")
                    : _ ("The game was won, and is now lost by force.");
    case SHK_SLIP_HOLD_TO_LOSS:
      return ending ? _ ("The ending is now lost.") : _ ("The game is now lost by force.");
    default:
      return "";
    }
}

static void
say (GString *text, const char *sentence)
{
  if (sentence != NULL && *sentence != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
}

char *
shk_explanation_to_text (const ShkExplanation *explanation)
{
  GString *text = g_string_new (NULL);
  g_autofree char *how = shk_explanation_tell_how (explanation);
  g_autofree char *count = tell_count (explanation);
  g_autofree char *distance = tell_distance (&explanation->finding);
  const char *idea = name_idea (&explanation->finding);

  say (text, idea);
  say (text, *idea != '\0' ? distance : how);
  say (text, *idea != '\0' ? how : distance);
  say (text, count);

  if (explanation->defense.length > 0)
    {
      g_autofree char *move =
          shk_notation_display (&explanation->defense.routes[explanation->defense_ply]);
      g_autofree char *defense = tell_concession (white_gains (explanation), move);

      say (text, defense);
    }

  if (explanation->compensated)
    /* Translators: for a piece that was lost or given up. */
    say (text, _ ("There is some compensation for it."));
  say (text, tell_slip (explanation));
  if (text->len == 0)
    say (text, _ ("No short line shows why this is weaker."));

  return g_string_free (text, FALSE);
}
