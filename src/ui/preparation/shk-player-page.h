#pragma once

#include "store/shk-game-list.h"
#include "ui/pages/shk-page.h"

/* A player's results and openings with each color. Its rows and buttons set the list's filter. */
#define SHK_TYPE_PLAYER_PAGE (shk_player_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkPlayerPage, shk_player_page, SHK, PLAYER_PAGE, ShkPage)

ShkPage *shk_player_page_new (ShkPlaySession *session, ShkGameList *list, const char *player);
