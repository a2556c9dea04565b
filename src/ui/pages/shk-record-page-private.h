#pragma once

#include "ui/pages/shk-record-page.h"
#include "ui/shk-cursor.h"
#include "ui/widgets/shk-move-list-view.h"
#include "ui/widgets/shk-player-card.h"
#include "ui/widgets/shk-status-card.h"

struct _ShkRecordPage
{
  ShkPage parent_instance;

  ShkBoard *board;
  ShkPlayerCard *top_card;
  ShkPlayerCard *bottom_card;
  ShkMoveListView *moves;
  ShkMoveListView *popover_moves;
  ShkStatusCard *status;
  GtkToggleButton *edit_button;
  GtkEditable *move_entry;

  ShkCursor *cursor;
  char *uid;
  /* What each edit replaced, the latest last. */
  GArray *history;
};

/* @remark, if given, takes the place of the usual status text until the next update. */
void shk_record_page_update (ShkRecordPage *self, ShkTone tone, const char *remark);

void shk_record_page_init_editing (ShkRecordPage *self);
void shk_record_page_update_editing (ShkRecordPage *self);
