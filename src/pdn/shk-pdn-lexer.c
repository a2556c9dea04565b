#include "pdn/shk-pdn-lexer-private.h"

#include <string.h>

#include "pdn/shk-node.h"
#include "pdn/shk-pdn-spelling-private.h"
#include "pdn/shk-written-position-private.h"
#include "rules/shk-lookalike.h"

#define MAX_NUMBER_DIGITS 6
#define MAX_BRACES_IN_COMMENT 8
#define LEAST_WORD_LETTERS 3
#define N_SYMBOL_GLYPHS 6
#define FORCED_MOVE_GLYPH 7

/* In "1. cd4 fe5 ; 2. d:f6" the semicolon is only punctuation. */
static gboolean
starts_remark (const char *semicolon)
{
  guint n_letters = 0;

  for (const char *at = semicolon + 1; n_letters < LEAST_WORD_LETTERS; at = g_utf8_next_char (at))
    {
      if (*at == '\0' || strchr ("\n;{(", *at) != NULL)
        return FALSE;
      n_letters = g_unichar_isalpha (g_utf8_get_char (at)) ? n_letters + 1 : 0;
    }

  return TRUE;
}

/* Passes over white space and the punctuation that people put between moves. Within a line of
 * words, ";" is part of the sentence. */
static const char *
skip_filler (const char *text, gboolean after_word, guint *n_breaks)
{
  for (const char *start = text;;)
    {
      char ascii = shk_lookalike_peek (text);
      gboolean may_comment = !after_word || *n_breaks > 0;

      if (ascii == ';' && may_comment && (text > start || *n_breaks > 0) && starts_remark (text))
        return text;

      if (ascii == '\0' || (ascii > ' ' && ascii != ',' && ascii != ';' && ascii != '.'))
        return text;

      text = g_utf8_next_char (text);
      *n_breaks += ascii == '\n';
    }
}

static gboolean
is_letter_or_digit (const char *text)
{
  return (guchar) *text < 0x80 ? g_ascii_isalnum (*text)
                               : g_unichar_isalpha (g_utf8_get_char (text));
}

/* Books mark a win with a cross, which people type as an X. */
static gboolean
is_cross (const char *text)
{
  return g_ascii_tolower (shk_lookalike_peek (text)) == 'x'
         && !is_letter_or_digit (g_utf8_next_char (text));
}

/* Whether a move or a result that stopped at @text is only the start of some longer word. */
static gboolean
continues_word (const char *text)
{
  if (shk_lookalike_peek (text) == '-' || *text == ':' || *text == '/')
    return is_letter_or_digit (g_utf8_next_char (text));

  return is_letter_or_digit (text) && !is_cross (text);
}

/* In "Game 1: 1. c3-d4", what looks like the move or result "1: 1" ends in a move number. */
static gboolean
ends_in_move_number (const char *end)
{
  ShkMovePattern pattern;

  return *end == '.' && g_ascii_isdigit (end[-1]) && end[-2] == ' '
         && shk_move_pattern_scan (&pattern, shk_lookalike_skip_blanks (end + 1)) != NULL;
}

static gboolean
can_end_at (const char *end)
{
  return end != NULL && !continues_word (end) && !ends_in_move_number (end);
}

static const char *
scan_move (ShkToken *token)
{
  const char *end = shk_move_pattern_scan (&token->pattern, token->text.start);

  token->type = SHK_TOKEN_MOVE;
  return can_end_at (end) ? end : NULL;
}

static const char *
scan_result (ShkToken *token)
{
  const char *end = shk_pdn_scan_result (token->text.start, &token->result);

  token->type = SHK_TOKEN_RESULT;
  return *token->text.start == '*' || can_end_at (end) ? end : NULL;
}

static const char *
scan_digits (ShkToken *token, const char *text)
{
  guint length = 0;

  for (token->number = 0; length < MAX_NUMBER_DIGITS && g_ascii_isdigit (text[length]); length++)
    token->number = token->number * 10 + text[length] - '0';

  return length > 0 && !g_ascii_isdigit (text[length]) ? text + length : NULL;
}

static const char *
scan_dots (ShkToken *token, const char *end)
{
  guint n_bytes = 0;

  for (const char *at = shk_lookalike_skip_blanks (end); shk_lookalike_peek (at) == '.';
       at = shk_lookalike_skip_blanks (end))
    {
      end = g_utf8_next_char (at);
      n_bytes += end - at;
    }

  token->type = SHK_TOKEN_NUMBER;
  token->has_ellipsis = n_bytes > 1;
  return n_bytes > 0 ? end : NULL;
}

static const char *
scan_number (ShkToken *token)
{
  const char *end = scan_digits (token, token->text.start);
  const char *dotted = end != NULL ? scan_dots (token, end) : NULL;

  if (end == NULL || dotted != NULL)
    return dotted;

  /* With no dot, as in "12 c3-d4" and "12) c3-d4", only the move shows what the number is. */
  end += *end == ')';

  const char *at = shk_lookalike_skip_blanks (end);

  return at != end && shk_move_pattern_scan (&token->pattern, at) != NULL ? end : NULL;
}

/* A scanner reads "13." as "lЗ.", which only the move after it tells from a word. */
static const char *
scan_misread_number (ShkToken *token)
{
  const char *end = token->text.start;
  ShkToken rest;

  token->number = 0;
  for (guint i = 0; i < 3 && shk_lookalike_peek_digit (end) >= 0; i++, end = g_utf8_next_char (end))
    token->number = token->number * 10 + shk_lookalike_peek_digit (end);

  if (token->number == 0 || (end = scan_dots (token, end)) == NULL)
    return NULL;

  rest.text.start = shk_lookalike_skip_blanks (end);
  return scan_move (&rest) != NULL ? end : NULL;
}

static gboolean
holds_start_of_game (const char *start, const char *end)
{
  for (const char *at = start; at < end; at++)
    if (at[0] == '\n' && (at[1] == '[' || (at[1] == '1' && at[2] == '.')))
      return TRUE;

  return FALSE;
}

/* Comments do not nest. One that opens in a later game is a sign that this one was left open. */
static const char *
scan_comment (ShkToken *token)
{
  const char *brace = token->text.start;

  for (guint i = 0; i <= MAX_BRACES_IN_COMMENT; i++)
    {
      const char *inside = brace + 1;

      brace = inside + strcspn (inside, "{}");
      if (*brace == '}')
        {
          token->type = SHK_TOKEN_COMMENT;
          token->value = (ShkSpan){ token->text.start + 1, brace };
          return brace + 1;
        }
      if (*brace == '\0' || holds_start_of_game (inside, brace))
        break;
    }

  token->type = SHK_TOKEN_UNCLOSED_COMMENT;
  return token->text.start + 1;
}

static const char *
scan_symbol (ShkToken *token, const char *text)
{
  /* Downward, to try the longer symbols first. */
  for (guint glyph = N_SYMBOL_GLYPHS; glyph > 0; glyph--)
    {
      const char *symbol = shk_glyph_get_symbol (glyph);

      if (strncmp (text, symbol, strlen (symbol)) == 0)
        {
          token->type = SHK_TOKEN_GLYPH;
          token->number = glyph;
          return text + strlen (symbol);
        }
    }

  return NULL;
}

static const char *
scan_parenthesis (ShkToken *token)
{
  const char *inside = token->text.start + 1;
  const char *closing = inside + strspn (inside, "!?");

  if (*closing == ')' && scan_symbol (token, inside) != NULL)
    return closing + 1;

  token->type = SHK_TOKEN_OPEN;
  return inside;
}

static const char *
scan_numeric_glyph (ShkToken *token)
{
  const char *end = scan_digits (token, token->text.start + 1);

  token->type = SHK_TOKEN_GLYPH;
  return token->number <= G_MAXUINT8 ? end : NULL;
}

/* Older files mark a forced move with a star, which is also what ends a game. */
static const char *
scan_star (ShkToken *token, gboolean touches_move)
{
  guint n_breaks = 0;
  const char *end = token->text.start + 1;
  const char *next = skip_filler (end, FALSE, &n_breaks);

  if (!touches_move || n_breaks > 1 || *next == '\0' || *next == '['
      || strncmp (next, "1.", 2) == 0)
    return scan_result (token);

  token->type = SHK_TOKEN_GLYPH;
  token->number = FORCED_MOVE_GLYPH;
  return end;
}

static gboolean
is_sign (const char *text)
{
  gunichar character = g_utf8_get_char (text);

  return shk_lookalike_peek (text) == '-' || character == '#' || character == '/' || is_cross (text)
         || g_unichar_type (character) == G_UNICODE_MATH_SYMBOL;
}

static const char *
scan_signs (ShkToken *token)
{
  const char *end = token->text.start;
  gboolean only_dashes = TRUE;

  for (; is_sign (end); end = g_utf8_next_char (end))
    only_dashes &= shk_lookalike_peek (end) == '-';

  token->type = only_dashes ? SHK_TOKEN_PLACEHOLDER : SHK_TOKEN_SIGN;
  return end != token->text.start && !continues_word (end) ? end : NULL;
}

static const char *
scan_word (ShkToken *token)
{
  const char *end = token->text.start;
  gboolean may_start_position;

  /* As in "FEN:W:Wa1:Bb8", or after a quotation mark. */
  do
    {
      may_start_position = !is_letter_or_digit (end);
      end = g_utf8_next_char (end);
    }
  while (shk_lookalike_peek (end) > ' ' && strchr ("{()[", *end) == NULL
         && !(may_start_position && shk_written_position_scan (end) != NULL));

  token->type = SHK_TOKEN_WORD;
  return end;
}

static const char *
scan_remark (ShkToken *token)
{
  token->type = SHK_TOKEN_COMMENT;
  token->value.start = token->text.start + 1;
  token->value.end = token->value.start + strcspn (token->value.start, "\n");

  return token->value.end;
}

static const char *
scan_text (ShkToken *token)
{
  const char *start = token->text.start;
  const char *end = g_ascii_isdigit (*start) ? NULL : shk_written_position_scan (start);

  token->type = SHK_TOKEN_POSITION;
  /* Results come before moves, since "1-1" and "2-0" have the shape of both. */
  if (end == NULL && !g_ascii_isalpha (*start))
    end = scan_result (token);
  if (end == NULL)
    end = scan_number (token);
  if (end == NULL)
    end = scan_move (token);
  if (end == NULL)
    end = scan_misread_number (token);
  if (end == NULL)
    end = scan_signs (token);

  return end;
}

static const char *
scan_token (ShkToken *token, gboolean touches_move, gboolean in_sentence)
{
  switch (*token->text.start)
    {
    case '\0':
      token->type = SHK_TOKEN_END;
      return token->text.start;
    case ')':
      token->type = SHK_TOKEN_CLOSE;
      return token->text.start + 1;
    case '(':
      return scan_parenthesis (token);
    case '[':
      return shk_token_scan_tag (token);
    case '/':
      return shk_token_scan_setup (token);
    case '{':
      return scan_comment (token);
    case ';':
      return scan_remark (token);
    case '%':
      return in_sentence ? NULL : scan_remark (token);
    case '!':
    case '?':
      return scan_symbol (token, token->text.start);
    case '$':
      return scan_numeric_glyph (token);
    case '*':
      return scan_star (token, touches_move);
    default:
      return scan_text (token);
    }
}

static void
read_token (ShkLexer *lexer, guint breaks_before)
{
  ShkToken *token = &lexer->token;
  gboolean after_move = token->type == SHK_TOKEN_MOVE;
  gboolean after_word = token->type == SHK_TOKEN_WORD;

  token->n_breaks = breaks_before;
  token->text.start = skip_filler (lexer->previous_end, after_word, &token->n_breaks);
  token->line = lexer->previous_line + token->n_breaks - breaks_before;

  token->text.end = scan_token (token, after_move && token->text.start == lexer->previous_end,
                                after_word && token->n_breaks == 0);
  if (token->text.end == NULL)
    token->text.end = scan_word (token);
}

void
shk_lexer_init (ShkLexer *lexer, const char *text, guint line)
{
  *lexer = (ShkLexer){ .previous_end = text, .previous_line = line };
  read_token (lexer, 1);
}

void
shk_lexer_advance (ShkLexer *lexer)
{
  const ShkToken *token = &lexer->token;

  lexer->previous_end = token->text.end;
  lexer->previous_line = token->line;
  for (const char *at = token->text.start; at < token->text.end; at++)
    lexer->previous_line += *at == '\n';

  read_token (lexer, 0);
}

ShkTokenType
shk_lexer_peek_type (const ShkLexer *lexer)
{
  ShkLexer ahead = *lexer;

  shk_lexer_advance (&ahead);

  return ahead.token.type;
}
