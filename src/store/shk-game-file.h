#pragma once

#include "store/shk-game-index.h"
#include "store/shk-progress.h"

/* A PDN text with an index of its games. It never changes, so any thread may read it. */
#define SHK_TYPE_GAME_FILE (shk_game_file_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameFile, shk_game_file, SHK, GAME_FILE, GObject)

/* Both block, and refuse a text with no game in it. @progress may be NULL. */
ShkGameFile *shk_game_file_load (GFile *file, ShkProgress *progress, GError **error);
ShkGameFile *shk_game_file_parse (const char *text, ShkProgress *progress, GError **error);

ShkGameIndex *shk_game_file_get_index (ShkGameFile *self);
guint shk_game_file_get_n_faulty (ShkGameFile *self);
ShkRecord *shk_game_file_read (ShkGameFile *self, const ShkGameSummary *summary);
