#include "coach/review/shk-motif.h"

#include "rules/shk-movegen.h"

/* What happens later than this is no longer the plain result of one move. */
#define HORIZON 22

/* For this long a gain must be kept, or it was only a delayed exchange. */
#define PLIES_TO_KEEP 4

/* A king is worth this many men. */
#define KING_WORTH 3

void
shk_sequel_append (ShkSequel *sequel, const ShkRoute *route)
{
  g_return_if_fail (sequel->length < SHK_MAX_LINE_LENGTH);

  guint ply = sequel->length++;

  sequel->routes[ply] = *route;
  sequel->positions[ply + 1] = shk_position_after (&sequel->positions[ply], &route->move);
}

static int
count_lead (const ShkPosition *position, ShkSide side, ShkBitboard among)
{
  return shk_bitboard_count (position->pieces[side] & among)
         - shk_bitboard_count (position->pieces[shk_side_opponent (side)] & among);
}

static int
count_piece_lead (const ShkPosition *position, ShkSide side)
{
  return count_lead (position, side, SHK_DARK_SQUARES);
}

static int
count_king_lead (const ShkPosition *position, ShkSide side)
{
  return count_lead (position, side, position->kings);
}

static int
count_worth_lead (const ShkPosition *position, ShkSide side)
{
  return count_piece_lead (position, side) + (KING_WORTH - 1) * count_king_lead (position, side);
}

static gboolean
is_calm (const ShkPosition *position)
{
  return shk_position_get_capturers (position) == 0;
}

int
shk_sequel_get_lead (const ShkSequel *sequel, ShkSide side, guint ply)
{
  ply = MIN (ply, sequel->length);
  while (ply < sequel->length && !is_calm (&sequel->positions[ply]))
    ply++;

  return count_piece_lead (&sequel->positions[ply], side);
}

/* Whether the winner's lead is greater at @ply than at @first_ply, and stays so. */
static gboolean
keeps_gain (const ShkSequel *sequel,
            guint first_ply,
            guint ply,
            int (*count) (const ShkPosition *, ShkSide))
{
  ShkSide winner = sequel->positions[first_ply].turn;
  int before = count (&sequel->positions[first_ply], winner);

  for (guint i = ply; i <= MIN (ply + PLIES_TO_KEEP, sequel->length); i++)
    if (is_calm (&sequel->positions[i]) && count (&sequel->positions[i], winner) <= before)
      return FALSE;

  return TRUE;
}

int
shk_count_lead_after_captures (const ShkPosition *position)
{
  g_auto (ShkMoveList) captures;
  int best = -2 * SHK_MAX_PIECES;

  shk_move_list_init (&captures);
  if (is_calm (position))
    return count_piece_lead (position, position->turn);

  shk_position_list_moves (position, &captures);
  for (guint i = 0; i < captures.length; i++)
    {
      ShkPosition next = shk_position_after (position, &captures.moves[i]);
      int lead = -shk_count_lead_after_captures (&next);

      best = MAX (best, lead);
    }

  return best;
}

static gboolean
has_no_safe_move (const ShkPosition *position)
{
  g_auto (ShkMoveList) moves;

  shk_move_list_init (&moves);
  if (position->pieces[position->turn] == 0 || !is_calm (position)
      || shk_position_is_threatened (position))
    return FALSE;

  shk_position_list_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      ShkPosition next = shk_position_after (position, &moves.moves[i]);

      if (-shk_count_lead_after_captures (&next) >= count_piece_lead (position, position->turn))
        return FALSE;
    }

  return TRUE;
}

/* Everything that can be read off the line up to @end_ply, short of the motif. */
typedef struct
{
  ShkFinding finding;
  /* Whether the loser did nothing but capture. */
  gboolean forced;
  /* Whether a move of the winner's took nothing, and whether such a one was answered by a capture.
   */
  gboolean has_quiet_move;
  gboolean has_sacrifice;
  /* Where the winner's latest king was made, and where the loser's latest was taken after a move
   * that prepared it. */
  ShkSquare crowned;
  ShkSquare trapped_king;
  /* The winner's moves up to its latest crowning, and its latest capture. */
  guint n_moves_to_king;
  guint n_moves_to_capture;
} Tally;

static Tally
tally_up (const ShkSequel *sequel, guint first_ply, guint end_ply)
{
  Tally tally = { { .first_ply = first_ply, .end_ply = end_ply, .square = SHK_NO_SQUARE },
                  .forced = TRUE,
                  .crowned = SHK_NO_SQUARE,
                  .trapped_king = SHK_NO_SQUARE };

  for (guint ply = first_ply; ply < end_ply; ply++)
    {
      const ShkMove *move = &sequel->routes[ply].move;
      ShkBitboard kings = sequel->positions[ply].kings;

      if ((ply - first_ply) % 2 == 1)
        {
          tally.finding.n_given += shk_bitboard_count (move->taken);
          tally.forced &= move->taken != 0;
          tally.has_sacrifice |=
              move->taken != 0 && !shk_route_is_capture (&sequel->routes[ply - 1]);
          continue;
        }

      tally.finding.n_moves++;
      tally.finding.n_taken += shk_bitboard_count (move->taken);

      tally.has_quiet_move |= move->taken == 0;
      if (move->taken != 0)
        tally.n_moves_to_capture = tally.finding.n_moves;
      if (move->crowns && !shk_bitboard_has (kings, move->from))
        {
          tally.crowned = move->to;
          tally.n_moves_to_king = tally.finding.n_moves;
        }
      if ((move->taken & kings) != 0 && tally.has_quiet_move)
        tally.trapped_king = shk_bitboard_first (move->taken & kings);
    }

  return tally;
}

static ShkFinding
name (const Tally *tally, ShkMotif motif, ShkSquare square)
{
  ShkFinding finding = tally->finding;

  finding.motif = motif;
  finding.square = square;
  if (motif == SHK_MOTIF_BREAKTHROUGH)
    finding.n_moves = tally->n_moves_to_king;
  else if (motif == SHK_MOTIF_PRESSURE)
    finding.n_moves = tally->n_moves_to_capture;

  return finding;
}

static ShkFinding
name_gain_of_pieces (const ShkSequel *sequel, const Tally *tally)
{
  guint first_ply = tally->finding.first_ply;
  const ShkRoute *routes = &sequel->routes[first_ply];

  if (tally->forced && tally->has_sacrifice)
    return name (tally, SHK_MOTIF_SHOT, SHK_NO_SQUARE);
  if (tally->forced && tally->finding.n_given > 0)
    return name (tally, SHK_MOTIF_EXCHANGE, SHK_NO_SQUARE);
  if (tally->forced)
    return name (tally, SHK_MOTIF_HANGING_PIECE, routes[0].victims[0]);
  if (!shk_route_is_capture (&routes[0]) && tally->finding.end_ply == first_ply + 3
      && shk_position_is_threatened (&sequel->positions[first_ply + 1]))
    return name (tally, SHK_MOTIF_ATTACK, SHK_NO_SQUARE);

  return name (tally, SHK_MOTIF_PRESSURE, SHK_NO_SQUARE);
}

/* What has been achieved by @ply, where no capture is pending. */
static ShkFinding
find_motif_at (const ShkSequel *sequel, guint first_ply, guint ply)
{
  Tally tally = tally_up (sequel, first_ply, ply);
  const ShkPosition *start = &sequel->positions[first_ply];
  gboolean had_king = (start->kings & start->pieces[shk_side_opponent (start->turn)]) != 0;

  if (had_king && tally.trapped_king != SHK_NO_SQUARE
      && keeps_gain (sequel, first_ply, ply, count_king_lead)
      && keeps_gain (sequel, first_ply, ply, count_worth_lead))
    return name (&tally, SHK_MOTIF_TRAPPED_KING, tally.trapped_king);
  if (keeps_gain (sequel, first_ply, ply, count_piece_lead))
    return name_gain_of_pieces (sequel, &tally);
  if (tally.crowned != SHK_NO_SQUARE && keeps_gain (sequel, first_ply, ply, count_king_lead))
    return name (&tally,
                 tally.forced && tally.has_sacrifice && tally.finding.n_taken > 0
                     ? SHK_MOTIF_SHOT_TO_KING
                     : SHK_MOTIF_BREAKTHROUGH,
                 tally.crowned);
  if (sequel->positions[ply].turn != start->turn && has_no_safe_move (&sequel->positions[ply]))
    return name (&tally, SHK_MOTIF_NO_SAFE_MOVES, SHK_NO_SQUARE);

  return (ShkFinding){ SHK_MOTIF_NONE };
}

ShkFinding
shk_sequel_find_next_motif (const ShkSequel *sequel, const ShkFinding *earlier)
{
  guint last_ply = MIN (earlier->first_ply + HORIZON, sequel->length);
  ShkFinding finding = { SHK_MOTIF_NONE };

  for (guint ply = earlier->end_ply + 1; ply <= last_ply && finding.motif == SHK_MOTIF_NONE; ply++)
    if (is_calm (&sequel->positions[ply]))
      finding = find_motif_at (sequel, earlier->first_ply, ply);

  return finding;
}

ShkFinding
shk_sequel_find_motif (const ShkSequel *sequel, guint first_ply)
{
  return shk_sequel_find_next_motif (sequel,
                                     &(ShkFinding){ .first_ply = first_ply, .end_ply = first_ply });
}
