#pragma once

#include "coach/review/shk-explanation.h"
#include "play/shk-match.h"

typedef enum
{
  SHK_HINTS_SILENT,
  SHK_HINTS_FINDING,
  SHK_HINTS_PIECE,
  SHK_HINTS_MOVE,
  SHK_HINTS_CHECKING,
  SHK_HINTS_WARNING,
} ShkHintStage;

typedef struct
{
  ShkHintStage stage;
  /* Of a hint: its move, and why. */
  ShkRoute route;
  char *reason;
  /* Of a warning. */
  ShkExplanation *shot;
} ShkHint;

/* The coach's help during a match: hints, and warnings of a shot. It falls silent when the match
 * changes, and emits "changed" at each stage. */
#define SHK_TYPE_HINTS (shk_hints_get_type ())
G_DECLARE_FINAL_TYPE (ShkHints, shk_hints, SHK, HINTS, GObject)

ShkHints *shk_hints_new (ShkMatch *match);
const ShkHint *shk_hints_get (ShkHints *self);

/* The first call gives a piece, and the second its move. */
void shk_hints_ask (ShkHints *self);

/* After a person's move. Against the computer at up to @max_level, this stops the match until the
 * move is found safe, or else until the match is changed or told to go on. */
void shk_hints_check_move (ShkHints *self, guint max_level);

/* For when the user looks elsewhere. Only a warning stays. */
void shk_hints_drop (ShkHints *self);
