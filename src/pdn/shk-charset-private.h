#pragma once

#include <glib.h>

/* Converts a file's bytes to UTF-8, and leaves its byte order mark and line ends as they are.
 * @charset gets the encoding as iconv names it, or NULL if the file joins UTF-8 and a code page. */
char *shk_charset_convert (const char *bytes, gsize size, const char **charset, GError **error);

/* The length of the byte order mark at the start of UTF-8, or 0. */
gsize shk_charset_measure_mark (const char *text);
