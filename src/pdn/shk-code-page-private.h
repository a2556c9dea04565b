#pragma once

#include <glib.h>

/* Asks uchardet for the code page of text that is not Unicode. NULL if its answer cannot be
 * trusted. */
const char *shk_code_page_detect (const char *bytes, gsize size);
