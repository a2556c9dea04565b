#pragma once

#include "play/shk-match-state.h"

/* The text form of a match in progress; docs/formats.md describes it. */
char *shk_saved_match_format (const ShkMatchState *state);

/* Replays every move by the rules. G_IO_ERROR_NOT_SUPPORTED means that a newer version wrote it. */
ShkMatchState *shk_saved_match_parse (const char *text, gsize length, GError **error);
