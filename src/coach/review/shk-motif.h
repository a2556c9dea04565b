#pragma once

#include "engine/shk-request.h"

/* Moves, with the position before each and after the last. */
typedef struct
{
  guint length;
  ShkRoute routes[SHK_MAX_LINE_LENGTH];
  ShkPosition positions[SHK_MAX_LINE_LENGTH + 1];
} ShkSequel;

/* What one side, the winner, concretely achieves in a line. */
typedef enum
{
  SHK_MOTIF_NONE,
  /* It captures at once, and loses nothing for it. */
  SHK_MOTIF_HANGING_PIECE,
  /* Both sides capture in turn, and it takes more. */
  SHK_MOTIF_EXCHANGE,
  /* It gives pieces that have to be taken, and takes more. */
  SHK_MOTIF_SHOT,
  /* The same, for a king and no more pieces. */
  SHK_MOTIF_SHOT_TO_KING,
  /* It threatens a piece, and takes one with its next move. */
  SHK_MOTIF_ATTACK,
  SHK_MOTIF_TRAPPED_KING,
  SHK_MOTIF_BREAKTHROUGH,
  /* Nothing of the loser's is attacked, but it has no move that does not lose a piece. */
  SHK_MOTIF_NO_SAFE_MOVES,
  /* It wins a piece later, in none of those ways. */
  SHK_MOTIF_PRESSURE,
} ShkMotif;

#define SHK_N_MOTIFS (SHK_MOTIF_PRESSURE + 1)

/* A motif and its particulars. Plies are counted from the start of the line. */
typedef struct
{
  ShkMotif motif;
  /* The winner's first move. */
  guint first_ply;
  /* Where the point has been made. */
  guint end_ply;
  /* The pieces that the winner loses and takes from @first_ply to there. */
  guint n_given;
  guint n_taken;
  /* Of the piece that hangs, the king that is trapped, or the crowning. */
  ShkSquare square;
  /* The winner's moves up to the crowning of a breakthrough, the last capture of pressure, or else
   * @end_ply. The line may go on after either, to show that the gain is kept. */
  guint n_moves;
} ShkFinding;

/* @route is legal after the sequel's last move, and there is room for it. */
void shk_sequel_append (ShkSequel *sequel, const ShkRoute *route);

/* How many more pieces @side has than its opponent once the captures after @ply are over. */
int shk_sequel_get_lead (const ShkSequel *sequel, ShkSide side, guint ply);

/* The mover's lead once all captures have been played out as well as they can be. */
int shk_count_lead_after_captures (const ShkPosition *position);

/* The first thing that the side to move at @first_ply achieves, and keeps. */
ShkFinding shk_sequel_find_motif (const ShkSequel *sequel, guint first_ply);

/* What the same side has achieved later than in @earlier. */
ShkFinding shk_sequel_find_next_motif (const ShkSequel *sequel, const ShkFinding *earlier);
