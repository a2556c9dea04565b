#pragma once

#include "pdn/shk-pdn-builder-private.h"

/* Commentary is prose among a game's moves, as books have it. It names moves of its own, so the
 * work is to find the one with which the game goes on. docs/pdn.md gives the rules. */

/* Whether commentary starts at @lexer. A mistyped move is none. */
gboolean shk_commentary_starts (const ShkLexer *lexer, gboolean after_number);

/* Passes over the commentary that starts at @lexer, for the line that @builder is on. Returns it;
 * it is empty, and @lexer stays, if the words are the next game's title. */
ShkSpan shk_commentary_skip (ShkLexer *lexer, const ShkBuilder *builder);

/* If the parenthesis at @lexer is a remark and no variation, passes over it and sets @inside. */
gboolean shk_commentary_skip_remark (ShkLexer *lexer, const ShkBuilder *builder, ShkSpan *inside);

/* Whether the position at @lexer only shows how the game stands, and so starts no other. */
gboolean shk_commentary_is_diagram (const ShkLexer *lexer, const ShkPosition *position);
