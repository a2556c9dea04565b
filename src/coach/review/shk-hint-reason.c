/* A gain is read off the search's line. Any other reason is a fact about the move itself, or about
 * the captures that it forces, which the player can check on the board. */

#include "coach/review/shk-hint-reason.h"

#include <glib/gi18n.h>

#include "coach/review/shk-material.h"
#include "engine/shk-score.h"
#include "rules/shk-movegen.h"

/* d4, f4, c5 and e5. */
#define CENTER G_GUINT64_CONSTANT (0x0000001428000000)

/* A man on one of this many rows before the last is nearly there. */
#define ROWS_NEAR_CROWNING 2

/* The other legal moves. */
typedef struct
{
  guint count;
  guint n_losing;
  int most_taken;
} Alternatives;

static char *
tell_gain (const ShkFinding *finding, ShkRuleSet rule_set)
{
  guint given = finding->n_given;

  if (finding->n_taken > 0 && finding->key_ply > 0 && finding->motif != SHK_MOTIF_TRAPPED_KING)
    return g_strdup (_ ("It prepares a shot."));

  switch (finding->motif)
    {
    case SHK_MOTIF_SHOT:
      return g_strdup_printf (ngettext ("It is a shot: give %u piece and take %u.",
                                        "It is a shot: give %u pieces and take %u.", given),
                              given, finding->n_taken);
    case SHK_MOTIF_SHOT_TO_KING:
      return g_strdup_printf (ngettext ("It is a shot: give %u piece, take %u and get a king.",
                                        "It is a shot: give %u pieces, take %u and get a king.",
                                        given),
                              given, finding->n_taken);
    case SHK_MOTIF_ATTACK:
      return g_strdup (_ ("It leads to an attack on a piece that cannot be defended."));
    case SHK_MOTIF_TRAPPED_KING:
      return g_strdup (_ ("It leads to trapping the king."));
    case SHK_MOTIF_BREAKTHROUGH:
      return g_strdup_printf (
          _ ("It leads to a king on %s."),
          shk_square_get_label (shk_bitboard_first (finding->squares), rule_set));
    case SHK_MOTIF_NO_SAFE_MOVES:
    case SHK_MOTIF_BLOCKADE:
      return g_strdup (_ ("Your opponent will run out of safe moves."));
    default:
      return g_strdup (_ ("It leads to winning a piece."));
    }
}

static Alternatives
survey_alternatives (const ShkPosition *position, const ShkMove *chosen)
{
  Alternatives others = { 0 };
  g_auto (ShkMoveList) moves;

  shk_move_list_init (&moves);
  shk_position_list_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      if (shk_move_equal (&moves.moves[i], chosen))
        continue;

      others.count++;
      others.n_losing += shk_count_gain (position, &moves.moves[i], shk_count_piece_lead) < 0;
      others.most_taken = MAX (others.most_taken, shk_bitboard_count (moves.moves[i].taken));
    }

  return others;
}

/* NULL for a move that neither takes, gives, saves nor attacks a piece. */
static const char *
tell_tactics (const ShkPosition *before, const ShkMove *move)
{
  ShkPosition after = shk_position_after (before, move);
  Alternatives others = survey_alternatives (before, move);
  gboolean others_lose = others.n_losing == others.count;
  int gain = shk_count_gain (before, move, shk_count_piece_lead);

  if (move->taken != 0)
    return shk_bitboard_count (move->taken) > others.most_taken
               ? _ ("It takes more pieces than any other capture.")
               : _ ("You must capture, and this way keeps your best chances.");
  if (gain < 0)
    return others_lose ? _ ("Every move loses a piece here, and this one keeps your best chances.")
                       : _ ("It gives up a piece, but keeps your best chances.");
  if (others_lose)
    return _ ("Every other move loses a piece at once.");
  if (shk_position_get_capturers (&after) != 0)
    return gain > 0 ? _ ("It takes more than it gives back.")
                    : _ ("It is an even exchange: you take back as many pieces as you give.");
  if (shk_position_is_threatened (before))
    return _ ("It stops the capture that your opponent threatens.");

  /* The mover had no capture, so any that it has now is new. */
  return shk_position_is_threatened (&after) ? _ ("It threatens to capture.") : NULL;
}

/* Twice the distance from the middle of the board, across it. */
static int
measure_sideways (ShkSquare square)
{
  return ABS (2 * shk_square_file (square) - 7);
}

/* Whether one of the mover's men stands just ahead of where @move ends. */
static gboolean
backs_up_man (const ShkPosition *before, const ShkMove *move)
{
  ShkBitboard to = shk_square_bit (move->to);
  int sign = before->turn == SHK_WHITE ? 1 : -1;
  ShkBitboard ahead =
      shk_bitboard_step (to, sign * SHK_UP_LEFT) | shk_bitboard_step (to, sign * SHK_UP_RIGHT);

  return (ahead & before->pieces[before->turn] & ~before->kings) != 0;
}

/* For a move after which there is nothing to capture. */
static const char *
tell_placing (const ShkPosition *before, const ShkMove *move)
{
  gboolean is_king = shk_bitboard_has (before->kings, move->from);
  int rank = shk_square_rank (move->to);
  int rows_left = before->turn == SHK_WHITE ? 7 - rank : rank;

  if (is_king && shk_position_get_rules (before)->kings_fly
      && shk_bitboard_has (SHK_MAIN_ROAD, move->to))
    return _ ("It has the king guard the main road.");
  if (!is_king && rows_left <= ROWS_NEAR_CROWNING)
    return _ ("It brings a man close to being crowned.");
  if (!is_king && shk_bitboard_has (CENTER, move->to))
    return _ ("It takes a square in the center, and leaves nothing to be taken.");
  if (!is_king && backs_up_man (before, move))
    return _ ("It backs up the man in front: men are safer together.");
  if (!is_king && measure_sideways (move->to) < measure_sideways (move->from))
    return _ ("It brings a man toward the center, and leaves nothing to be taken.");

  return _ ("It is a quiet move that leaves nothing to be taken.");
}

static const char *
tell_giveaway (const ShkExplanation *explanation, int score)
{
  const ShkMove *move = &explanation->routes[0].move;
  ShkPosition after = shk_position_after (&explanation->start, move);

  if (score > 0 && shk_score_is_decisive (score))
    return explanation->finding.motif == SHK_MOTIF_FEEDING
               ? _ ("It leads to giving all your pieces away, and wins by force.")
               : _ ("It wins by force.");
  if (move->taken != 0)
    return _ ("You must capture, and this way keeps your best chances.");

  return shk_position_is_calm (&after) ? _ ("It offers nothing yet, and keeps your best chances.")
                                       : _ ("It makes your opponent capture.");
}

char *
shk_hint_tell_reason (const ShkExplanation *explanation, int score)
{
  const ShkPosition *before = &explanation->start;
  const ShkMove *move = &explanation->routes[0].move;

  if (shk_position_count_moves (before) == 1)
    return g_strdup (_ ("It is the only legal move."));
  if (!shk_material_counts (before))
    return g_strdup (tell_giveaway (explanation, score));
  if (score == SHK_SCORE_WIN - 1)
    return g_strdup (_ ("It wins the game."));
  if (explanation->finding.motif != SHK_MOTIF_NONE)
    return tell_gain (&explanation->finding, before->rule_set);
  if (score > 0 && shk_score_is_decisive (score))
    return g_strdup (_ ("It wins by force."));
  if (move->crowns && !shk_bitboard_has (before->kings, move->from))
    return g_strdup (_ ("It makes a king."));

  const char *tactics = tell_tactics (before, move);

  return g_strdup (tactics != NULL ? tactics : tell_placing (before, move));
}
