#pragma once

#include "pdn/shk-move-pattern-private.h"
#include "rules/shk-outcome.h"

typedef enum
{
  SHK_TOKEN_END,
  SHK_TOKEN_TAG,
  SHK_TOKEN_BROKEN_TAG,
  /* /FEN "…"/ */
  SHK_TOKEN_SETUP,
  /* A bare FEN, or a position as books list it. */
  SHK_TOKEN_POSITION,
  SHK_TOKEN_COMMENT,
  /* Only the brace, so that the games after it are still read. */
  SHK_TOKEN_UNCLOSED_COMMENT,
  SHK_TOKEN_OPEN,
  SHK_TOKEN_CLOSE,
  SHK_TOKEN_NUMBER,
  SHK_TOKEN_MOVE,
  /* A dash for a move that nobody wrote down. */
  SHK_TOKEN_PLACEHOLDER,
  SHK_TOKEN_GLYPH,
  /* An assessment such as "+-" or "=". */
  SHK_TOKEN_SIGN,
  SHK_TOKEN_RESULT,
  SHK_TOKEN_WORD,
} ShkTokenType;

typedef struct
{
  const char *start;
  const char *end;
} ShkSpan;

typedef struct
{
  ShkTokenType type;
  ShkSpan text;
  guint line;
  /* Line breaks since the token before: 1 at the start of a line, more after an empty one. */
  guint n_breaks;

  /* Each of the rest is set by the types that have one. */
  ShkSpan name;
  ShkSpan value;
  guint number;
  gboolean has_ellipsis;
  ShkMovePattern pattern;
  ShkResult result;
} ShkToken;

/* A small value: to look ahead, advance a copy. */
typedef struct
{
  ShkToken token;
  /* Where the token before this one ended. */
  const char *previous_end;
  guint previous_line;
} ShkLexer;

/* Reads the first token of valid UTF-8, which counts as starting a line. */
void shk_lexer_init (ShkLexer *lexer, const char *text, guint line);
void shk_lexer_advance (ShkLexer *lexer);
ShkTokenType shk_lexer_peek_type (const ShkLexer *lexer);

/* These fill in a token whose start is set, and return its end; NULL if it is not of their kind. */
const char *shk_token_scan_tag (ShkToken *token);
const char *shk_token_scan_setup (ShkToken *token);

static inline gsize
shk_span_length (ShkSpan span)
{
  return span.end - span.start;
}

static inline char *
shk_span_dup (ShkSpan span)
{
  return g_strndup (span.start, shk_span_length (span));
}

static inline gboolean
shk_token_is_tag (const ShkToken *token)
{
  return token->type == SHK_TOKEN_TAG || token->type == SHK_TOKEN_BROKEN_TAG;
}

/* Whether the token is the "1." before a game's first move. */
static inline gboolean
shk_token_is_first_number (const ShkToken *token)
{
  return token->type == SHK_TOKEN_NUMBER && token->number == 1 && !token->has_ellipsis;
}
