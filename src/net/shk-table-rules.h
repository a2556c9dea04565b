#pragma once

#include "net/shk-message.h"

/* The host's decisions about a table. Errors are in SHK_NET_ERROR, and leave the table as it was.
 */

/* Takes the empty seat, whose side is returned, and starts the game. */
gboolean
shk_table_rules_seat (ShkTableState *state, const char *name, ShkSide *side, GError **error);

/* Carries out a move, resignation, offer, answer, rematch or closing by the player of @side. */
gboolean
shk_table_rules_act (ShkTableState *state, ShkSide side, const ShkMessage *message, GError **error);

/* Ends the game, and returns TRUE, if the running clock is at zero. */
gboolean shk_table_rules_call_flag (ShkTableState *state);

/* Starts the clock of the side to move, if it should run and does not. */
void shk_table_rules_run_clock (ShkTableState *state);
