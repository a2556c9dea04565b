#pragma once

#include "pdn/shk-pdn-lexer-private.h"

/* What a word of Russian or English commentary says about the moves after it. */
typedef enum
{
  SHK_CUE_NONE,
  /* They are only considered: "if", "better". */
  SHK_CUE_ASIDE,
  /* The same, but only of a move that comes straight after it: "not". */
  SHK_CUE_NEAR_ASIDE,
  /* They were played: "followed". */
  SHK_CUE_PLAY,
  /* The game is over: "resigned". */
  SHK_CUE_END,
} ShkCue;

ShkCue shk_cue_of_word (ShkSpan word);
