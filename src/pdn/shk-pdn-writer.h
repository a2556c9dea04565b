#pragma once

#include "pdn/shk-record.h"

/* One game in PDN 3.0, ending with a line break. To make a file of several, put an empty line
 * between them. Of a game that failed, this has only what was read. */
char *shk_pdn_write (const ShkRecord *record);
