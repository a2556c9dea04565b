#pragma once

#include "store/shk-game-index.h"

/* The games of an index that match a search, as a list model whose items are made on demand. */
#define SHK_TYPE_GAME_LIST (shk_game_list_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameList, shk_game_list, SHK, GAME_LIST, GObject)

ShkGameList *shk_game_list_new (void);
void shk_game_list_show (ShkGameList *self, ShkGameIndex *index, const char *query);

const ShkGameSummary *shk_game_list_get (ShkGameList *self, guint position);
const ShkGameSummary *shk_game_list_item_get_summary (GObject *item);
