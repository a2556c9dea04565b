#pragma once

#include "play/shk-match.h"
#include "store/shk-library.h"
#include "ui/pages/shk-page.h"

/* The match being played: its board, players, clocks, moves and status. */
#define SHK_TYPE_PLAY_PAGE (shk_play_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkPlayPage, shk_play_page, SHK, PLAY_PAGE, ShkPage)

/* Adds the page's actions to @actions. */
ShkPage *shk_play_page_new (ShkMatch *match, ShkLibrary *library, GActionMap *actions);
