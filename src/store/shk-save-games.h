#pragma once

#include "store/shk-game-file.h"

typedef enum
{
  /* Into a new or empty file, or over the game's own unchanged text. Otherwise the user has to
   * choose: G_IO_ERROR_EXISTS tells of the games in the file, and G_IO_ERROR_WRONG_ETAG of what has
   * changed. */
  SHK_SAVE_UNASKED,
  SHK_SAVE_ADDING,
  SHK_SAVE_REPLACING,
} ShkSaveMode;

/* Writes @games, which is PDN, into a user's @file. It blocks. @place, if given, is where the one
 * game stands in that file or else all zero, and is set to where it has gone. */
gboolean shk_save_games (GFile *file,
                         ShkSaveMode mode,
                         const char *games,
                         ShkGamePlace *place,
                         GError **error);
