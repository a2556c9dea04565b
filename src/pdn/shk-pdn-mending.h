#pragma once

#include "pdn/shk-record.h"

/* Correcting the text of a game that could not be read, so that the rest of it is read too. */

/* The legal moves at a fault that wants one, as ShkRoute. Those most like what is written come
 * first. */
GArray *shk_fault_list_moves (const ShkFault *fault);

/* The game's text with @route in place of what is at fault. */
char *shk_fault_put_move (const ShkFault *fault, const ShkRoute *route);

/* NULL unless @text is one game, sound or not. */
ShkRecord *shk_pdn_read_one (const char *text);
