#pragma once

#include <adwaita.h>

#include "rules/shk-game.h"

typedef struct
{
  ShkSide side;
  /* The computer's, whose portrait is shown; otherwise zero. */
  guint level;
  const char *name;
  /* These may be NULL. An absence is shown in place of the detail. */
  const char *detail;
  const char *absence;
  /* From this game, in figures; and from a run of games, in words. */
  const char *points;
  const char *score;
  gboolean to_move;
  gboolean thinking;
} ShkPlayerInfo;

/* One player: who they are, what they have taken, their score, and whether it is their turn. */
#define SHK_TYPE_PLAYER_CARD (shk_player_card_get_type ())
G_DECLARE_FINAL_TYPE (ShkPlayerCard, shk_player_card, SHK, PLAYER_CARD, GtkBox)

void shk_player_card_show (ShkPlayerCard *self, const ShkPlayerInfo *info, const ShkGame *game);

/* A negative time hides the clock. */
void shk_player_card_show_clock (ShkPlayerCard *self, gint64 milliseconds, gboolean running);
