#pragma once

#include "net/shk-json.h"
#include "net/shk-table-state.h"

/* An object with the members of a state that are the same for every visitor. With a NULL @type it
 * is what is stored. */
JsonNode *shk_state_write (const ShkTableState *state, const char *type);

/* Sets the members of that @message which are for the player of @side, or for a watcher. */
void shk_state_set_visitor (JsonNode *message,
                            const ShkTableState *state,
                            gboolean seated,
                            ShkSide side);
