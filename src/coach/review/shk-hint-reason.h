#pragma once

#include "coach/review/shk-line-search.h"

/* Why to play the first move of @best, which has been extended: a translated sentence. It does not
 * give the move away. */
char *shk_hint_tell_reason (const ShkProspect *best);
