#pragma once

#include "pdn/shk-pdn-lexer-private.h"

/* Prose is text that stands around a game with no braces: a title, a rule of dashes, a footer. */

/* If the rest of the line is prose, passes over it, but stops at any game that starts there.
 * @prose may be NULL. */
gboolean shk_lexer_skip_prose (ShkLexer *lexer, ShkSpan *prose);

/* Passes over one comment, or one line of prose that could not be a mistyped move. */
gboolean shk_lexer_skip_note (ShkLexer *lexer);

/* The first token that is no such note. */
ShkToken shk_lexer_peek_past_notes (const ShkLexer *lexer);

/* Whether the line has a numbered move, and no game follows that it could be the title of. */
gboolean shk_lexer_is_at_stray_moves (const ShkLexer *lexer);
