#include "coach/review/shk-explanation.h"

#include "coach/review/shk-bind.h"
#include "coach/review/shk-chances.h"
#include "coach/review/shk-feeding.h"
#include "coach/review/shk-material.h"
#include "engine/shk-score.h"

/* With more pieces than this, it is not yet an ending. */
#define MAX_ENDING_PIECES 10

/* A win has been missed if the score falls below this. */
#define WINNING_SCORE 30

/* Being a piece up with less than the first score has its price, and with less than the second it
 * is no gain at all. */
#define UNCOMPENSATED_SCORE 40
#define GAINING_SCORE 15

/* A motif that takes longer than this gives way to a bind, and is no reason for a hint. */
#define MAX_PLIES_OF_PLAIN_MOTIF 14

/* This share of a search is enough to play out a short motif. */
#define QUICK_SHARE 8

/* How much is shown of a line in which nothing concrete happens. */
#define PLAIN_LINE_LENGTH 5

/* A piece that was only lent has come back by this ply. */
#define LOAN_PLIES 9

/* A learner can follow this much of a line that gives everything away. */
#define MAX_PLIES_OF_PLAIN_FEEDING 9

/* One side's view of one of the two lines. */
typedef struct
{
  ShkLineSearch *search;
  const ShkGame *game;
  guint64 nodes;
  const ShkProspect *prospect;
  guint first_ply;
  /* May be NULL. */
  const ShkSequel *other;
} Inquiry;

static int
get_score (const Inquiry *inquiry)
{
  return inquiry->first_ply == 0 ? inquiry->prospect->score : -inquiry->prospect->score;
}

static ShkSlip
find_slip (const ShkComparison *comparison)
{
  int best = comparison->best.score;
  gboolean was_won = best > 0 && shk_score_is_decisive (best);

  if (comparison->throws_away_game)
    return was_won ? SHK_SLIP_WIN_TO_LOSS : SHK_SLIP_HOLD_TO_LOSS;

  return was_won && comparison->played.score < WINNING_SCORE ? SHK_SLIP_MISSED_WIN : SHK_SLIP_NONE;
}

static ShkExplanation
show (const ShkSequel *sequel, ShkFinding finding)
{
  ShkExplanation explanation = { .finding = finding, .start = sequel->positions[0] };

  explanation.length = finding.motif != SHK_MOTIF_NONE
                           ? finding.end_ply
                           : shk_sequel_find_rest (sequel, PLAIN_LINE_LENGTH);
  for (guint ply = 0; ply < explanation.length; ply++)
    explanation.routes[ply] = sequel->routes[ply];

  return explanation;
}

/* What the loser gives up a piece to avoid. */
static ShkExplanation
explain_concession (const Inquiry *inquiry, const ShkFinding *concession)
{
  const ShkSequel *sequel = &inquiry->prospect->sequel;
  ShkSequel stubborn = *sequel;

  stubborn.length = concession->key_ply;
  shk_line_search_extend_stubbornly (inquiry->search, inquiry->game, &stubborn, inquiry->nodes);

  ShkFinding threat = shk_sequel_find_motif (&stubborn, inquiry->first_ply, inquiry->other);

  if (threat.motif == SHK_MOTIF_NONE || threat.motif == SHK_MOTIF_CONCESSION)
    return show (sequel, *concession);

  ShkExplanation explanation = show (&stubborn, threat);

  if (concession->key_ply < threat.key_ply
      && !shk_move_equal (&stubborn.routes[concession->key_ply].move,
                          &sequel->routes[concession->key_ply].move))
    {
      explanation.defense = shk_sequel_cut (sequel, concession->end_ply);
      explanation.defense_ply = concession->key_ply;
    }

  return explanation;
}

static ShkExplanation
inquire (const Inquiry *inquiry)
{
  const ShkSequel *sequel = &inquiry->prospect->sequel;
  ShkFinding finding = shk_sequel_find_motif (sequel, inquiry->first_ply, inquiry->other);
  gboolean is_kept = finding.motif != SHK_MOTIF_NONE;

  if (!is_kept)
    finding = shk_sequel_find_concession (sequel, inquiry->first_ply, inquiry->other);

  int score = get_score (inquiry);
  gboolean is_piece_up = shk_motif_wins_material (finding.motif)
                         && shk_count_piece_lead (&sequel->positions[finding.end_ply],
                                                  sequel->positions[inquiry->first_ply].turn)
                                > 0;

  if (is_piece_up && score < GAINING_SCORE && !shk_finding_is_immediate (&finding))
    finding = (ShkFinding){ SHK_MOTIF_NONE };

  ShkExplanation explanation = finding.motif == SHK_MOTIF_CONCESSION
                                   ? explain_concession (inquiry, &finding)
                                   : show (sequel, finding);

  if (!is_kept && !shk_explanation_is_concrete (&explanation))
    explanation = show (sequel, (ShkFinding){ SHK_MOTIF_NONE });

  /* Compensation is mentioned only if the text tells of a piece that is lost or given up. */
  explanation.compensated =
      is_piece_up && ABS (score) < UNCOMPENSATED_SCORE
      && (explanation.defense.length > 0 || shk_motif_wins_material (explanation.finding.motif));
  if (shk_explanation_is_concrete (&explanation) && explanation.length <= MAX_PLIES_OF_PLAIN_MOTIF)
    return explanation;

  ShkFinding bind = shk_sequel_find_bind (sequel, inquiry->first_ply, inquiry->other);

  return bind.motif != SHK_MOTIF_NONE && score >= GAINING_SCORE ? show (sequel, bind) : explanation;
}

/* Lower is plainer. */
static guint
rank (const ShkExplanation *explanation)
{
  const ShkFinding *finding = &explanation->finding;

  if (finding->motif == SHK_MOTIF_NONE)
    return G_MAXUINT;

  return finding->motif == SHK_MOTIF_CONCESSION ? SHK_MAX_LINE_LENGTH + finding->end_ply
                                                : finding->end_ply - finding->first_ply;
}

/* A side that stands to win may win in the same way in the other line, only less surely. */
static ShkExplanation
inquire_twice (Inquiry inquiry)
{
  ShkExplanation explanation = inquire (&inquiry);

  if (shk_explanation_is_concrete (&explanation) || get_score (&inquiry) < UNCOMPENSATED_SCORE)
    return explanation;

  inquiry.other = NULL;

  ShkExplanation alone = inquire (&inquiry);

  return shk_motif_wins_material (alone.finding.motif) && rank (&alone) < rank (&explanation)
             ? alone
             : explanation;
}

/* Small searches make the line, so its end counts only for a side that stands to win anyway. */
static ShkExplanation
explain_feeding (const ShkProspect *prospect, guint first_ply, const ShkSequel *other)
{
  int score = first_ply == 0 ? prospect->score : -prospect->score;

  return show (&prospect->sequel, score >= UNCOMPENSATED_SCORE ? shk_sequel_find_feeding (
                                      &prospect->sequel, first_ply, other)
                                                               : (ShkFinding){ SHK_MOTIF_NONE });
}

static gboolean
accounts_for (const ShkFinding *finding, int fall)
{
  return shk_finding_is_immediate (finding)
         || (shk_motif_wins_material (finding->motif) && fall >= UNCOMPENSATED_SCORE);
}

static ShkExplanation
contrast_lines (ShkLineSearch *search,
                const ShkGame *game,
                const ShkComparison *comparison,
                guint64 nodes)
{
  ShkProspect played = comparison->played;
  ShkProspect best = comparison->best;
  double had = shk_chances_from_score (shk_game_get_rule_set (game), best.score) - 0.5;
  double gave = 0.5 - shk_chances_from_score (shk_game_get_rule_set (game), played.score);

  shk_line_search_extend (search, game, &played.sequel, nodes);
  shk_line_search_extend (search, game, &best.sequel, nodes);

  ShkExplanation allowed = show (&played.sequel, (ShkFinding){ SHK_MOTIF_NONE });
  ShkExplanation missed = allowed;

  if (shk_material_counts (&allowed.start))
    {
      ShkFinding loss = shk_sequel_find_motif (&played.sequel, 1, &best.sequel);
      ShkFinding gain = shk_sequel_find_motif (&best.sequel, 0, &played.sequel);

      /* What a side achieves, and is no better off for, explains nothing. */
      if (gave > had / 4 || accounts_for (&loss, best.score - played.score))
        allowed = inquire_twice ((Inquiry){ search, game, nodes, &played, 1, &best.sequel });
      if (had > gave / 4 || accounts_for (&gain, best.score - played.score))
        missed = inquire_twice ((Inquiry){ search, game, nodes, &best, 0, &played.sequel });
    }
  else
    {
      allowed = explain_feeding (&played, 1, &best.sequel);
      missed = explain_feeding (&best, 0, &played.sequel);
    }

  gboolean tell_missed = rank (&missed) < rank (&allowed);
  ShkExplanation explanation = tell_missed ? missed : allowed;

  explanation.slip = find_slip (comparison);
  explanation.contrast = shk_sequel_cut (
      tell_missed ? &played.sequel : &best.sequel,
      explanation.finding.motif == SHK_MOTIF_BETTER_CAPTURE ? 1 : PLAIN_LINE_LENGTH);

  return explanation;
}

ShkExplanation
shk_explain_error (ShkLineSearch *search,
                   const ShkGame *game,
                   const ShkComparison *comparison,
                   guint64 nodes)
{
  ShkExplanation quick = contrast_lines (search, game, comparison, nodes / QUICK_SHARE);

  if (rank (&quick) <= MAX_PLIES_OF_PLAIN_MOTIF
      || shk_measure_loss (shk_game_get_rule_set (game), comparison->best.score,
                           comparison->played.score)
             < SHK_INACCURACY_LOSS / 2)
    return quick;

  ShkExplanation careful = contrast_lines (search, game, comparison, nodes);

  return shk_explanation_is_concrete (&careful) || rank (&careful) <= rank (&quick) ? careful
                                                                                    : quick;
}

static int
count_after_loan (const ShkSequel *sequel, ShkLeadFunc count)
{
  return count (&sequel->positions[shk_sequel_find_rest (sequel, LOAN_PLIES)],
                sequel->positions[0].turn);
}

static gboolean
stays_behind (const ShkSequel *played, const ShkSequel *keeping, ShkLeadFunc count)
{
  return count_after_loan (played, count) < count_after_loan (keeping, count);
}

static gboolean
wins_with_fewer (const ShkSequel *played, int score)
{
  const ShkPosition *rest = &played->positions[shk_sequel_find_rest (played, 1)];

  return score > 0 && shk_count_worth_lead (rest, played->positions[0].turn) < 0;
}

static gboolean
has_point (const ShkSequel *played, const ShkSequel *keeping)
{
  ShkFinding point = shk_sequel_find_motif (played, 0, keeping);

  return point.motif != SHK_MOTIF_NONE && point.key_ply < LOAN_PLIES
         && (point.key_ply == 0 || point.sacrifice_ply == 0
             || !shk_motif_wins_material (point.motif));
}

ShkExplanation
shk_explain_gift (ShkLineSearch *search,
                  const ShkGame *game,
                  const ShkComparison *comparison,
                  guint64 nodes)
{
  ShkExplanation explanation = shk_explain_error (search, game, comparison, nodes);
  ShkSequel played = comparison->played.sequel;
  ShkSequel keeping = comparison->best.sequel;

  shk_line_search_extend (search, game, &played, nodes / QUICK_SHARE);
  shk_line_search_extend (search, game, &keeping, nodes / QUICK_SHARE);

  /* The search likes it as well as keeping the piece, and there is something to show for it. */
  if (comparison->played.score >= comparison->best.score
      && (wins_with_fewer (&played, comparison->played.score) || has_point (&played, &keeping)))
    return show (&played, (ShkFinding){ SHK_MOTIF_NONE });
  if (shk_finding_is_immediate (&explanation.finding)
      || !stays_behind (&played, &keeping, shk_count_piece_lead)
      || !stays_behind (&played, &keeping, shk_count_worth_lead))
    return explanation;

  played.length = shk_sequel_find_rest (&played, 1);

  ShkExplanation gift = show (&played, shk_sequel_find_motif (&played, 1, &keeping));

  gift.contrast = shk_sequel_cut (&keeping, PLAIN_LINE_LENGTH);

  return shk_finding_is_immediate (&gift.finding) ? gift : explanation;
}

ShkExplanation
shk_explain_gain (ShkLineSearch *search,
                  const ShkGame *game,
                  const ShkProspect *prospect,
                  guint64 nodes)
{
  ShkProspect extended = *prospect;

  shk_line_search_extend (search, game, &extended.sequel, nodes / QUICK_SHARE);
  if (!shk_material_counts (shk_game_get_position (game)))
    return explain_feeding (&extended, 0, NULL);

  ShkFinding finding = shk_sequel_find_motif (&extended.sequel, 0, NULL);

  gboolean is_reason =
      shk_finding_is_immediate (&finding)
      || (finding.end_ply <= MAX_PLIES_OF_PLAIN_MOTIF && prospect->score >= UNCOMPENSATED_SCORE);

  return show (&extended.sequel, is_reason ? finding : (ShkFinding){ SHK_MOTIF_NONE });
}

gboolean
shk_explanation_is_of_ending (const ShkExplanation *explanation)
{
  return shk_bitboard_count (shk_position_occupied (&explanation->start)) <= MAX_ENDING_PIECES;
}

gboolean
shk_explanation_is_concrete (const ShkExplanation *explanation)
{
  ShkMotif motif = explanation->finding.motif;

  return (motif != SHK_MOTIF_NONE && motif != SHK_MOTIF_CONCESSION)
         || (explanation->slip != SHK_SLIP_NONE && shk_explanation_is_of_ending (explanation));
}

gboolean
shk_explanation_is_tactical (const ShkExplanation *explanation)
{
  const ShkFinding *finding = &explanation->finding;

  if (!shk_material_counts (&explanation->start))
    return finding->motif != SHK_MOTIF_NONE && finding->first_ply == 1
           && finding->end_ply <= MAX_PLIES_OF_PLAIN_FEEDING;

  return finding->first_ply == 1 && finding->key_ply == 1
         && (finding->n_taken > 0 || finding->motif == SHK_MOTIF_ATTACK);
}

ShkBitboard
shk_explanation_find_doomed (const ShkExplanation *explanation)
{
  ShkBitboard doomed = 0;

  if (!shk_material_counts (&explanation->start))
    return 0;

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
