#pragma once

#include <adwaita.h>

#include "play/shk-match.h"

/* The match being played: its board, players, moves and status. */
#define SHK_TYPE_PLAY_PAGE (shk_play_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkPlayPage, shk_play_page, SHK, PLAY_PAGE, AdwBin)

/* Adds the page's actions to @actions. */
GtkWidget *shk_play_page_new (ShkMatch *match, GActionMap *actions);
