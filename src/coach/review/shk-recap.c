#include "coach/review/shk-recap.h"

#include <glib/gi18n.h>

#include "coach/review/shk-storyline.h"

/* Errors that one piece of advice would mend. */
typedef enum
{
  FAULT_OTHER,
  FAULT_HANGING,
  FAULT_SHOT,
  FAULT_ATTACK,
  FAULT_BREAKTHROUGH,
  FAULT_CRAMP,
  FAULT_MISSED_GAIN,
  N_FAULTS,
} Fault;

typedef struct
{
  const ShkReview *review;
  ShkResult result;
  guint sides;
  ShkStoryline storyline;
  /* The storyline's, or NULL. */
  const ShkJudgement *error;
} Recap;

static gboolean
is_by (const ShkJudgement *judgement, guint sides)
{
  return (sides & 1U << judgement->side) != 0;
}

static const ShkJudgement *
get_end (const ShkReview *review)
{
  return review->plies + shk_game_get_n_plies (review->game);
}

/* The sentence about @side. It is a macro so that the compiler can check the formats. */
#define CHOOSE(recap, side, you, opponent, white, black)                                           \
  ((recap)->sides == SHK_BOTH_SIDES ? ((side) == SHK_WHITE ? (white) : (black))                    \
                                    : ((recap)->sides == 1U << (side) ? (you) : (opponent)))

static char *
format_move (const Recap *recap, const ShkJudgement *judgement)
{
  return shk_review_format_move (recap->review, judgement - recap->review->plies);
}

static char *
tell_storyline (const Recap *recap)
{
  ShkSide side = recap->storyline.side;
  g_autofree char *move = shk_review_format_move (recap->review, recap->storyline.ply);

  switch (recap->storyline.kind)
    {
    case SHK_STORYLINE_TURNED_FROM_BEHIND:
      return g_strdup_printf (
          CHOOSE (recap, side,
                  /* Translators: in these sentences the %s is a move with its number. */
                  _ ("You were behind when your opponent’s %s turned the game your way."),
                  _ ("You were ahead when you played %s, and there the game turned."),
                  _ ("Black was ahead before %s, which turned the game White’s way."),
                  _ ("White was ahead before %s, which turned the game Black’s way.")),
          move);
    case SHK_STORYLINE_TURNED_FROM_LEVEL:
      return g_strdup_printf (
          CHOOSE (recap, side,
                  _ ("The game was close when your opponent’s %s gave you the upper hand."),
                  _ ("The game was close when you played %s, and there it turned."),
                  _ ("The game was close before %s, which gave White the upper hand."),
                  _ ("The game was close before %s, which gave Black the upper hand.")),
          move);
    case SHK_STORYLINE_TURNED_FROM_AHEAD:
      return g_strdup_printf (
          CHOOSE (recap, side,
                  _ ("You were already ahead when your opponent’s %s widened your lead."),
                  _ ("You were already under pressure when %s made things worse."),
                  _ ("White was already ahead when Black’s %s widened the lead."),
                  _ ("Black was already ahead when White’s %s widened the lead.")),
          move);
    case SHK_STORYLINE_LED_THROUGHOUT:
      return g_strdup (CHOOSE (recap, side, _ ("You were ahead from the start, and stayed ahead."),
                               _ ("You had the harder position from the start."),
                               _ ("White was ahead from the start, and stayed ahead."),
                               _ ("Black was ahead from the start, and stayed ahead.")));
    case SHK_STORYLINE_GAINED_SLOWLY:
      return g_strdup (CHOOSE (recap, side, _ ("In the end you got the upper hand, step by step."),
                               _ ("In the end your opponent got the upper hand, step by step."),
                               _ ("In the end White got the upper hand, step by step."),
                               _ ("In the end Black got the upper hand, step by step.")));
    case SHK_STORYLINE_LET_SLIP:
      return g_strdup_printf (
          CHOOSE (recap, side, _ ("You were clearly ahead when %s let the advantage go."),
                  _ ("You were in trouble, but your opponent’s %s let you back in."),
                  _ ("White was clearly ahead before %s, which let the advantage go."),
                  _ ("Black was clearly ahead before %s, which let the advantage go.")),
          move);
    case SHK_STORYLINE_LED_FOR_A_WHILE:
      return g_strdup_printf (CHOOSE (recap, side,
                                      _ ("You had a clear advantage, at its largest after %s."),
                                      _ ("You came under pressure, most of all after %s."),
                                      _ ("White had a clear advantage, at its largest after %s."),
                                      _ ("Black had a clear advantage, at its largest after %s.")),
                              move);
    default:
      return g_strdup (_ ("Neither side was ever clearly ahead."));
    }
}

/* A game can be resigned, lost on time or agreed drawn in any position. */
static char *
tell_odd_end (const Recap *recap)
{
  ShkSide leader;

  if (recap->result == SHK_RESULT_NONE)
    return NULL;
  if (!shk_review_ends_with_lead (recap->review, &leader))
    return recap->result == SHK_RESULT_DRAW
               ? NULL
               : g_strdup (_ ("The review does not find the last position lost for either side."));
  if (shk_result_get_half_points (recap->result, leader) == 2)
    return NULL;

  return g_strdup (CHOOSE (recap, leader, _ ("You were ahead on the board when the game ended."),
                           _ ("Your opponent was ahead on the board when the game ended."),
                           _ ("White was ahead on the board when the game ended."),
                           _ ("Black was ahead on the board when the game ended.")));
}

static gboolean
is_missed_win (const ShkJudgement *judgement)
{
  return judgement->explanation.slip == SHK_SLIP_MISSED_WIN
         || judgement->explanation.slip == SHK_SLIP_WIN_TO_LOSS;
}

static char *
tell_missed_win (const Recap *recap)
{
  if (recap->error != NULL && is_missed_win (recap->error))
    return g_strdup (CHOOSE (recap, recap->error->side,
                             _ ("Before that move you had a forced win."),
                             _ ("Before that move your opponent had a forced win."),
                             _ ("Before that move White had a forced win."),
                             _ ("Before that move Black had a forced win.")));

  const ShkJudgement *miss = recap->review->plies;

  while (miss < get_end (recap->review) && !(is_by (miss, recap->sides) && is_missed_win (miss)))
    miss++;
  if (miss == get_end (recap->review))
    return NULL;

  g_autofree char *move = format_move (recap, miss);

  return g_strdup_printf (recap->sides != SHK_BOTH_SIDES ? _ ("You had a forced win before %s.")
                          : miss->side == SHK_WHITE      ? _ ("White had a forced win before %s.")
                                                         : _ ("Black had a forced win before %s."),
                          move);
}

static Fault
classify (const ShkJudgement *judgement)
{
  const ShkFinding *finding = &judgement->explanation.finding;

  if (judgement->verdict < SHK_VERDICT_INACCURACY || finding->motif == SHK_MOTIF_CONCESSION)
    return FAULT_OTHER;
  if (finding->first_ply == 0)
    return shk_motif_wins_material (finding->motif) && finding->motif != SHK_MOTIF_BETTER_CAPTURE
               ? FAULT_MISSED_GAIN
               : FAULT_OTHER;

  switch (finding->motif)
    {
    case SHK_MOTIF_HANGING_PIECE:
    case SHK_MOTIF_EXCHANGE:
    case SHK_MOTIF_TAKEN_KING:
      return FAULT_HANGING;
    case SHK_MOTIF_SHOT:
    case SHK_MOTIF_SHOT_TO_KING:
      return FAULT_SHOT;
    case SHK_MOTIF_ATTACK:
    case SHK_MOTIF_TRAPPED_KING:
      return FAULT_ATTACK;
    case SHK_MOTIF_BREAKTHROUGH:
      return FAULT_BREAKTHROUGH;
    case SHK_MOTIF_NO_SAFE_MOVES:
    case SHK_MOTIF_BLOCKADE:
    case SHK_MOTIF_BIND:
      return FAULT_CRAMP;
    default:
      return FAULT_OTHER;
    }
}

static char *
advise (Fault fault, guint n)
{
  switch (fault)
    {
    case FAULT_HANGING:
      return g_strdup_printf (ngettext ("On %u move you left material to be taken, so check your "
                                        "opponent’s captures first.",
                                        "On %u moves you left material to be taken, so check your "
                                        "opponent’s captures first.",
                                        n),
                              n);
    case FAULT_SHOT:
      return g_strdup_printf (
          ngettext ("On %u move you allowed a shot, so ask what you could be made to capture.",
                    "On %u moves you allowed a shot, so ask what you could be made to capture.", n),
          n);
    case FAULT_ATTACK:
      return g_strdup_printf (
          ngettext ("On %u move you let a piece be hunted down, so keep support near.",
                    "On %u moves you let a piece be hunted down, so keep support near.", n),
          n);
    case FAULT_BREAKTHROUGH:
      return g_strdup_printf (
          ngettext ("On %u move you allowed a breakthrough, so watch your back row.",
                    "On %u moves you allowed a breakthrough, so watch your back row.", n),
          n);
    case FAULT_CRAMP:
      return g_strdup_printf (
          ngettext ("On %u move you let your men be tied down, so keep safe moves in reserve.",
                    "On %u moves you let your men be tied down, so keep safe moves in reserve.", n),
          n);
    default:
      return g_strdup_printf (
          ngettext ("On %u move you missed a way to win material, so look for one each turn.",
                    "On %u moves you missed a way to win material, so look for one each turn.", n),
          n);
    }
}

static char *
tell_habit (const Recap *recap)
{
  guint counts[N_FAULTS] = { 0 };
  Fault commonest = FAULT_HANGING;

  for (const ShkJudgement *move = recap->review->plies; move < get_end (recap->review); move++)
    counts[classify (move)] += is_by (move, recap->sides);
  for (Fault fault = commonest; fault < N_FAULTS; fault++)
    if (counts[fault] > counts[commonest])
      commonest = fault;

  guint n = counts[commonest];

  return recap->sides != SHK_BOTH_SIDES && n > 1 ? advise (commonest, n) : NULL;
}

/* Each says what the move allowed, which is true whether or not the opponent saw it. */
static char *
tell_idea (const Recap *recap)
{
  static const char *const ideas[N_FAULTS] = {
    [FAULT_HANGING] = N_ ("That move left material to be taken."),
    /* Translators: a shot is a combination (удар, комбинация). */
    [FAULT_SHOT] = N_ ("That move allowed a shot."),
    [FAULT_ATTACK] = N_ ("That move let a piece be hunted down."),
    /* Translators: прорыв в дамки. */
    [FAULT_BREAKTHROUGH] = N_ ("That move allowed a breakthrough."),
    [FAULT_CRAMP] = N_ ("That move led to a position with too few safe moves."),
    [FAULT_MISSED_GAIN] = N_ ("That move missed a way to win material."),
  };
  Fault fault = recap->error != NULL ? classify (recap->error) : FAULT_OTHER;

  return fault != FAULT_OTHER ? g_strdup (_ (ideas[fault])) : NULL;
}

/* A sacrifice is the finer find. */
static char *
tell_praise (const Recap *recap)
{
  const ShkJudgement *finest = NULL;

  for (const ShkJudgement *each = recap->review->plies; each < get_end (recap->review); each++)
    if (is_by (each, recap->sides)
        && each->praise > (finest != NULL ? finest->praise : SHK_PRAISE_NONE))
      finest = each;

  if (finest == NULL)
    return NULL;

  g_autofree char *move = format_move (recap, finest);
  gboolean is_own = recap->sides != SHK_BOTH_SIDES;
  gboolean white = finest->side == SHK_WHITE;

  if (finest->praise == SHK_PRAISE_SACRIFICE)
    return g_strdup_printf (is_own  ? _ ("Your %s was a fine sacrifice.")
                            : white ? _ ("White’s %s was a fine sacrifice.")
                                    : _ ("Black’s %s was a fine sacrifice."),
                            move);

  return g_strdup_printf (is_own  ? _ ("You did well to find %s, the only good move.")
                          : white ? _ ("White did well to find %s, the only good move.")
                                  : _ ("Black did well to find %s, the only good move."),
                          move);
}

static char *
tell_counts (const Recap *recap)
{
  guint n_choices = 0;
  guint n_errors = 0;

  for (const ShkJudgement *move = recap->review->plies; move < get_end (recap->review); move++)
    if (is_by (move, recap->sides))
      {
        n_choices += move->verdict != SHK_VERDICT_FORCED;
        n_errors += move->verdict >= SHK_VERDICT_INACCURACY;
      }

  if (recap->sides == SHK_BOTH_SIDES)
    return n_errors == 0
               ? g_strdup (_ ("The review finds no error on either side."))
               : g_strdup_printf (ngettext ("The review finds %u error in all.",
                                            "The review finds %u errors in all.", n_errors),
                                  n_errors);
  if (n_errors == 0)
    return g_strdup (_ ("The review finds no error in your play."));
  if (n_errors == n_choices)
    return g_strdup (_ ("There is a better move to find, so have another look."));

  return g_strdup_printf (
      ngettext ("Of %u move where you had a choice, the review finds no fault with %u.",
                "Of %u moves where you had a choice, the review finds no fault with %u.",
                n_choices),
      n_choices, n_choices - n_errors);
}

typedef char *(*Teller) (const Recap *recap);

/* Adds the sentence of the first of @tellers that has one. */
static void
say_first (GString *text, const Recap *recap, const Teller *tellers)
{
  g_autofree char *sentence = NULL;

  for (; sentence == NULL && *tellers != NULL; tellers++)
    sentence = (*tellers) (recap);

  if (sentence != NULL)
    g_string_append_printf (text, " %s", sentence);
}

char *
shk_recap_to_text (const ShkReview *review, ShkResult result, guint sides)
{
  ShkStoryline storyline = shk_review_trace_storyline (review, result);
  Recap recap = { review, result, sides, storyline, shk_storyline_get_error (storyline, review) };
  g_autofree char *opening = tell_storyline (&recap);
  GString *text = g_string_new (opening);

  say_first (text, &recap,
             (Teller[]){ tell_odd_end, tell_missed_win, tell_habit, tell_idea, NULL });
  say_first (text, &recap, (Teller[]){ tell_praise, tell_counts, NULL });

  return g_string_free (text, FALSE);
}

gboolean
shk_judgement_is_to_retry (const ShkJudgement *judgement, guint sides)
{
  return is_by (judgement, sides) && judgement->verdict >= SHK_VERDICT_MISTAKE;
}

/* Of two that cost the same, the earlier ranks first. */
static guint
count_costlier (const ShkReview *review, const ShkJudgement *mistake, guint sides)
{
  guint count = 0;

  for (const ShkJudgement *move = review->plies; move < get_end (review); move++)
    count += shk_judgement_is_to_retry (move, sides)
             && (move < mistake ? move->chances_lost >= mistake->chances_lost
                                : move->chances_lost > mistake->chances_lost);

  return count;
}

guint
shk_recap_list_moments (const ShkReview *review, guint sides, guint plies[SHK_MAX_MOMENTS])
{
  guint n_moments = 0;

  for (const ShkJudgement *move = review->plies; move < get_end (review); move++)
    if (shk_judgement_is_to_retry (move, sides)
        && count_costlier (review, move, sides) < SHK_MAX_MOMENTS)
      plies[n_moments++] = move - review->plies;

  return n_moments;
}

/* The user's own error comes before the opponent's, and among those the one that the recap names.
 */
const ShkJudgement *
shk_recap_find_key_error (const ShkReview *review, ShkResult result, guint sides)
{
  const ShkJudgement *named =
      shk_storyline_get_error (shk_review_trace_storyline (review, result), review);

  if (named != NULL && is_by (named, sides))
    return named;

  for (const ShkJudgement *move = review->plies; move < get_end (review); move++)
    if (shk_judgement_is_to_retry (move, sides) && count_costlier (review, move, sides) == 0)
      return move;

  return named;
}
