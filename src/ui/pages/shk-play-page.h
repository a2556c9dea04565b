#pragma once

#include "ui/pages/shk-page.h"

/* The match being played: its board, players, clocks, moves and status. */
#define SHK_TYPE_PLAY_PAGE (shk_play_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkPlayPage, shk_play_page, SHK, PLAY_PAGE, ShkPage)

/* Adds the actions on the match to @map. */
ShkPage *shk_play_page_new (ShkPlaySession *session, GActionMap *map);
