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

/* For @lexer just after a position from a book, in a game whose text begins at @start. */
ShkSide shk_lexer_find_turn (const ShkLexer *lexer, const char *start, const ShkPosition *position);

/* Whether the words there add a king that @position lacks. */
gboolean shk_lexer_is_at_another_king (const ShkLexer *lexer, const ShkPosition *position);
