#pragma once

#include "store/shk-game-index.h"

/* A game in a list, in words. The user's own is told from their side: "Beginner", "You won",
 * "Today · 31 moves". Any other names both players, and the winner. */
typedef struct
{
  char *title;
  char *result;
  char *details;
  /* By the user. */
  gboolean won;
  /* The user's, or else White. */
  ShkSide near_side;
} ShkGameCaption;

/* @now is in the user's time zone. */
ShkGameCaption shk_game_caption_make (const ShkGameSummary *summary, GDateTime *now);
void shk_game_caption_clear (ShkGameCaption *caption);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShkGameCaption, shk_game_caption_clear)
