#pragma once

#include "pdn/shk-record.h"
#include "print/shk-printout.h"

/* Adds a game with its notes, and diagrams where they have most to show. The texts are plain, and
 * @subtitle may be NULL. */
void shk_printout_add_game (ShkPrintout *printout,
                            const char *title,
                            const char *subtitle,
                            const ShkRecord *record);
