#pragma once

#include "play/shk-match-state.h"
#include "store/shk-autosave.h"
#include "store/shk-library-games.h"

/* A game that was played here goes to a file of its own first, and from there into the library. So
 * it is safe while the library is busy or broken. docs/formats.md describes the file. */

typedef enum
{
  SHK_KEEP_PAY = 1 << 0,
  /* Changes nothing if the library has a result for the game already. */
  SHK_KEEP_UNLESS_FINISHED = 1 << 1,
} ShkKeepFlags;

/* Has @autosave write the file into @folder. @row is the game's earlier ending, if it had one,
 * which this one replaces unless it has been edited since; it is set to this one. */
void shk_played_game_write (const ShkMatchState *state,
                            ShkKeepFlags flags,
                            ShkLibraryRow *row,
                            const char *folder,
                            ShkAutosave *autosave);

/* Moves each such file in @folder into @database, oldest first. It blocks, and does not open the
 * database if there is none. Counts the games in @n_taken, and the candies in @paid. */
gboolean shk_played_games_take_in (ShkDatabase *database,
                                   const char *folder,
                                   guint *n_taken,
                                   guint *paid,
                                   GError **error);
