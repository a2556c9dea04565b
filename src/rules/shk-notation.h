#pragma once

#include "rules/shk-route.h"

/* "c3-d4", or a capture with every landing: "h6:f8:b4:e1". */
char *shk_notation_format (const ShkRoute *route);

/* Finds the legal route that shk_notation_format() writes as @text. */
gboolean shk_notation_parse (const ShkPosition *position, const char *text, ShkRoute *route);
