#pragma once

#include "pdn/shk-pdn-error.h"

/* Puts @insert in place of the part from @start to @end of the text that @bytes decode to, in their
 * encoding and with their line ends. Every other byte stays, and the result decodes to exactly the
 * changed text; if that cannot be, it is an error. */
GBytes *shk_pdn_splice (GBytes *bytes, gsize start, gsize end, const char *insert, GError **error);
