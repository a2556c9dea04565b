#include "coach/review/shk-explanation.h"

#include "coach/review/shk-chances.h"
#include "engine/shk-score.h"

/* With more pieces than this, it is not yet an ending. */
#define MAX_ENDING_PIECES 10

/* Where the result is known, a motif that takes longer than this only distracts from it. */
#define MAX_PLIES_BESIDE_SLIP 10

/* How much is shown of a line in which nothing concrete happens. */
#define PLAIN_LINE_LENGTH 6

/* A king explains nothing if the other line also gets one within this much more play. */
#define CROWNING_SLACK 4

static ShkSlip
find_slip (const ShkProspect *played, const ShkProspect *better)
{
  gboolean was_won = better->score > 0 && shk_score_is_decisive (better->score);
  gboolean is_lost = played->score < 0 && shk_score_is_decisive (played->score);

  if (shk_bitboard_count (shk_position_occupied (&played->sequel.positions[0])) > MAX_ENDING_PIECES)
    return SHK_SLIP_NONE;
  if (was_won && is_lost)
    return SHK_SLIP_WIN_TO_LOSS;
  if (was_won && played->score == SHK_SCORE_DRAW && played->ends_drawn)
    return SHK_SLIP_WIN_TO_DRAW;
  if (is_lost && better->score == SHK_SCORE_DRAW && better->ends_drawn)
    return SHK_SLIP_DRAW_TO_LOSS;

  return SHK_SLIP_NONE;
}

static int
count_kings (const ShkSequel *sequel, ShkSide side, guint ply)
{
  const ShkPosition *position = &sequel->positions[MIN (ply, sequel->length)];

  return shk_bitboard_count (position->kings & position->pieces[side]);
}

static int
count_crownings (const ShkSequel *sequel, ShkSide side, guint end_ply)
{
  int count = 0;

  for (guint ply = 0; ply < MIN (end_ply, sequel->length); ply++)
    count += sequel->positions[ply].turn == side
             && count_kings (sequel, side, ply + 1) > count_kings (sequel, side, ply);

  return count;
}

static int
count_king_lead (const ShkSequel *sequel, ShkSide side, guint ply)
{
  return count_kings (sequel, side, ply) - count_kings (sequel, shk_side_opponent (side), ply);
}

/* Being the only side to crown counts too, unless the man was about to crown anyway. */
static gboolean
crowns_more (const ShkSequel *sequel, const ShkSequel *other, ShkSide side, guint ply)
{
  guint later = ply + CROWNING_SLACK;

  return count_crownings (sequel, side, ply) > count_crownings (other, side, later)
         || (ply > CROWNING_SLACK
             && count_king_lead (sequel, side, ply) > count_king_lead (other, side, later));
}

/* What would have happened in the @other line too is no reason to prefer either. */
static gboolean
sets_apart (const ShkFinding *finding, const ShkSequel *sequel, const ShkSequel *other)
{
  ShkSide winner = sequel->positions[finding->first_ply].turn;
  ShkSide loser = shk_side_opponent (winner);
  guint ply = finding->end_ply;

  switch (finding->motif)
    {

    case SHK_MOTIF_NO_SAFE_MOVES:
      return shk_sequel_find_motif (other, finding->first_ply).motif != finding->motif;
    case SHK_MOTIF_TRAPPED_KING:
      return count_kings (sequel, loser, ply) < count_kings (other, loser, ply);
    case SHK_MOTIF_BREAKTHROUGH:
    case SHK_MOTIF_SHOT_TO_KING:
      return crowns_more (sequel, other, winner, ply);
    default:
      return shk_sequel_get_lead (sequel, winner, ply) > shk_sequel_get_lead (other, winner, ply);
    }
}

static ShkFinding
find_difference (const ShkSequel *sequel, guint first_ply, const ShkSequel *other)
{
  ShkFinding finding = shk_sequel_find_motif (sequel, first_ply);

  while (finding.motif != SHK_MOTIF_NONE && !sets_apart (&finding, sequel, other))
    finding = shk_sequel_find_next_motif (sequel, &finding);

  return finding;
}

ShkExplanation
shk_explain (const ShkProspect *played, const ShkProspect *better)
{
  ShkExplanation explanation = { find_slip (played, better), .start = played->sequel.positions[0] };
  double had = shk_chances_from_score (better->score) - 0.5;
  double gave = 0.5 - shk_chances_from_score (played->score);
  ShkFinding allowed = { SHK_MOTIF_NONE };
  ShkFinding missed = { SHK_MOTIF_NONE };

  /* A gain that leaves its side no better off is a sacrifice accepted, and explains nothing. */
  if (gave > had / 4)
    allowed = find_difference (&played->sequel, 1, &better->sequel);
  if (had > gave / 4)
    missed = find_difference (&better->sequel, 0, &played->sequel);

  if (explanation.slip != SHK_SLIP_NONE && allowed.end_ply > MAX_PLIES_BESIDE_SLIP)
    allowed = (ShkFinding){ SHK_MOTIF_NONE };
  if (explanation.slip != SHK_SLIP_NONE && missed.end_ply > MAX_PLIES_BESIDE_SLIP)
    missed = (ShkFinding){ SHK_MOTIF_NONE };

  gboolean tell_missed =
      missed.motif != SHK_MOTIF_NONE
      && (allowed.motif == SHK_MOTIF_NONE || missed.end_ply + 1 < allowed.end_ply);
  const ShkSequel *shown = tell_missed ? &better->sequel : &played->sequel;

  explanation.finding = tell_missed ? missed : allowed;
  explanation.length = explanation.finding.motif != SHK_MOTIF_NONE
                           ? explanation.finding.end_ply
                           : MIN (PLAIN_LINE_LENGTH, shown->length);

  /* Stopping in the middle of an exchange would mislead. */
  while (explanation.length < shown->length
         && shk_route_is_capture (&shown->routes[explanation.length]))
    explanation.length++;
  for (guint ply = 0; ply < explanation.length; ply++)
    explanation.routes[ply] = shown->routes[ply];

  return explanation;
}

gboolean
shk_explanation_is_concrete (const ShkExplanation *explanation)
{
  return explanation->slip != SHK_SLIP_NONE || explanation->finding.motif != SHK_MOTIF_NONE;
}

gboolean
shk_explanation_is_tactical (const ShkExplanation *explanation)
{
  const ShkFinding *finding = &explanation->finding;
  guint n_free_moves = 0;

  for (guint ply = 2; ply < finding->end_ply; ply += 2)
    n_free_moves += !shk_route_is_capture (&explanation->routes[ply]);

  return finding->first_ply == 1 && finding->n_taken > 0
         && finding->motif != SHK_MOTIF_NO_SAFE_MOVES && n_free_moves <= 1;
}

ShkBitboard
shk_explanation_find_doomed (const ShkExplanation *explanation)
{
  ShkBitboard doomed = 0;

  /* From the end, so that a piece is followed back along its own moves. */
  for (guint ply = explanation->length; ply-- > 1;)
    {
      const ShkMove *move = &explanation->routes[ply].move;

      if (ply % 2 == 1)
        doomed |= move->taken;
      else if (shk_bitboard_has (doomed, move->to))
        doomed = (doomed & ~shk_square_bit (move->to)) | shk_square_bit (move->from);
    }

  return doomed;
}
