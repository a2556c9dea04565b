#pragma once

#include "pdn/shk-pdn-error.h"

/* Sets an error whose message is one line with no tab, whatever it quotes. Returns FALSE. */
gboolean shk_pdn_fail (GError **error, ShkPdnError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Sets the error for text that stands where a move should. Returns FALSE. */
gboolean shk_pdn_fail_not_a_move (GError **error, const char *text, gssize length);

/* The start of valid UTF-8, short enough for a message. @length may be -1. */
char *shk_pdn_excerpt (const char *text, gssize length);
