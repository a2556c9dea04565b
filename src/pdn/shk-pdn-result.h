#pragma once

#include "rules/shk-outcome.h"

/* SHK_RESULT_NONE unless all of @text is a result. */
ShkResult shk_pdn_parse_result (const char *text);
const char *shk_pdn_spell_result (ShkResult result);
