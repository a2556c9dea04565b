#pragma once

#include "engine/shk-match-me.h"
#include "net/shk-table-state.h"

/* What goes from one game at this screen to the next, through the settings. */

/* A game with the choices made last, but for @side. It goes on from the end of @lead_in, or begins
 * as usual if that is NULL. */
ShkMatchState *shk_new_game_from_settings (const ShkGame *lead_in, ShkSideChoice side);

/* Keeps what the next game takes from @state: Match Me's strength, or two players' score. It may be
 * called after every change, since a game that is finished again replaces its own effect. */
void shk_new_game_note_last (const ShkMatchState *state);

ShkMatchMe shk_new_game_get_match_me (void);
