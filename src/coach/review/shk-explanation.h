#pragma once

#include "coach/review/shk-line-search.h"

/* A known result that a move gives up. */
typedef enum
{
  SHK_SLIP_NONE,
  SHK_SLIP_WIN_TO_DRAW,
  SHK_SLIP_WIN_TO_LOSS,
  SHK_SLIP_DRAW_TO_LOSS,
} ShkSlip;

/* Why a move is bad: a line of play, and what can be read off it. A plain value. */
typedef struct
{
  ShkSlip slip;
  /* The opponent's if its first ply is 1; if that is 0, the mover's own, which was missed. */
  ShkFinding finding;

  /* From the position before the move. It starts with that move or with the better one, and ends
   * where the point has been made. */
  ShkPosition start;
  guint length;
  ShkRoute routes[SHK_MAX_LINE_LENGTH];
} ShkExplanation;

/* Both prospects have been extended. */
ShkExplanation shk_explain (const ShkProspect *played, const ShkProspect *better);

/* FALSE where the cause is only positional. */
gboolean shk_explanation_is_concrete (const ShkExplanation *explanation);

/* Whether the opponent wins pieces or a king by force, with its next move or two. */
gboolean shk_explanation_is_tactical (const ShkExplanation *explanation);

/* The mover's pieces that the line loses, by their squares just after its first move. */
ShkBitboard shk_explanation_find_doomed (const ShkExplanation *explanation);

/* Whole translated sentences. */
char *shk_explanation_to_text (const ShkExplanation *explanation);
