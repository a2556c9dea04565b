#pragma once

#include "ui/pages/shk-page.h"
#include "ui/widgets/shk-player-card.h"
#include "ui/widgets/shk-status-card.h"

/* What is said about a session's players and its game, as @page shows it. */

void shk_play_show_player (gpointer page, ShkPlayerCard *card, ShkSide side);

/* @warning, if given, takes the place of the usual advice. */
void shk_play_show_status (gpointer page, ShkStatusCard *card, const char *warning);
