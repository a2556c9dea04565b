#pragma once

#include "ui/board/shk-board.h"
#include "ui/pages/shk-play-page.h"
#include "ui/widgets/shk-move-list-view.h"
#include "ui/widgets/shk-player-card.h"
#include "ui/widgets/shk-status-card.h"

struct _ShkPlayPage
{
  AdwBin parent_instance;

  ShkBoard *board;
  ShkPlayerCard *top_card;
  ShkPlayerCard *bottom_card;
  ShkMoveListView *moves;
  ShkMoveListView *popover_moves;
  ShkStatusCard *status;

  ShkMatch *match;
  /* The window, which outlives the page. */
  GActionMap *actions;
};

void shk_play_page_add_actions (ShkPlayPage *self);
void shk_play_page_update_actions (ShkPlayPage *self);

void shk_play_page_update_cards (ShkPlayPage *self);

/* @warning, if given, takes the place of the usual advice until the next update. */
void shk_play_page_update_status (ShkPlayPage *self, const char *warning);
