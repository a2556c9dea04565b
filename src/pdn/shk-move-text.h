#pragma once

#include "pdn/shk-pdn-error.h"
#include "rules/shk-game.h"

/* Finds the legal move that someone typed: c3-d4, c3d4, cd4, d:b4, 22-18 and the like. The error
 * gives the reason why there is none, or the candidates if there are several. */
gboolean shk_move_text_parse (const ShkPosition *position,
                              const char *text,
                              ShkRoute *route,
                              GError **error);

/* A legal route as PDN has it: its two ends, with the landings only if those are ambiguous. */
char *shk_move_text_format (const ShkPosition *position, const ShkRoute *route);

/* The same after its number, for people: "3. c3-d4" or "3… f6-g5". */
char *
shk_move_text_format_numbered (const ShkPosition *position, guint number, const ShkRoute *route);

/* Each move of a line. The first has @number, and those of the side that starts have theirs. */
GStrv shk_move_text_format_line (const ShkPosition *start,
                                 guint number,
                                 const ShkRoute *routes,
                                 guint length);

/* All of a game's moves on one line, numbered from 1. */
char *shk_move_text_format_game (const ShkGame *game);
