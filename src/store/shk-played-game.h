#pragma once

#include "pdn/shk-record.h"
#include "play/shk-match-state.h"
#include "store/shk-ledger.h"

typedef enum
{
  SHK_KEEP_PAY = 1 << 0,
  /* Changes nothing if the library has a result for the game already. */
  SHK_KEEP_UNLESS_FINISHED = 1 << 1,
} ShkKeepFlags;

/* A game that was played here, on its way to the library's games and the ledger. It shares nothing
 * with its match, so a worker can write it. */
typedef struct _ShkPlayedGame ShkPlayedGame;

ShkPlayedGame *shk_played_game_new (const ShkMatchState *state, ShkKeepFlags flags);
void shk_played_game_free (ShkPlayedGame *game);

/* Blocks. If @database fails, the game goes to a PDN file in @folder, and the error says so. */
gboolean shk_played_game_keep (const ShkPlayedGame *game,
                               ShkDatabase *database,
                               const char *folder,
                               guint *paid,
                               GError **error);
