#include <string.h>

#include "pdn/shk-pdn-lexer-private.h"
#include "pdn/shk-pdn-spelling-private.h"
#include "rules/shk-lookalike.h"

/* A value that runs on for longer has lost its closing quote. */
#define MAX_LINES_IN_VALUE 8

#define SETUP_COMMAND "/FEN"

static gboolean
ends_line (const char *text)
{
  text = shk_lookalike_skip_blanks (text);

  return *text == '\n' || *text == '\0';
}

static const char *
find_line_end (const char *text)
{
  return text + strcspn (text, "\n");
}

/* Word processors curl the quotes. */
static gboolean
is_quote (const char *text)
{
  gunichar character = g_utf8_get_char (text);

  return character == '"' || character == U'“' || character == U'”' || character == U'„'
         || character == U'«' || character == U'»';
}

static gboolean
is_escape (const char *text)
{
  /* A path may end a value with a lone backslash. */
  if (text[0] == '\\' && text[1] == '"')
    return text[2] != ']' || !ends_line (text + 3);

  return text[0] == '\\' && text[1] == '\\';
}

/* People leave quotes within a value unescaped, so only one that @closer follows will end it. */
static const char *
scan_quoted_value (ShkToken *token, const char *quote, char closer)
{
  guint n_lines = 1;

  token->value.start = g_utf8_next_char (quote);

  for (const char *at = token->value.start; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (*at == '\n' && (at[1] == '[' || ++n_lines > MAX_LINES_IN_VALUE))
        return NULL;

      if (is_escape (at))
        {
          at++;
        }
      else if (*quote == '"' ? *at == '"' : is_quote (at))
        {
          const char *after = shk_lookalike_skip_blanks (g_utf8_next_char (at));

          token->value.end = at;
          if (*after == closer)
            return after + 1;
        }
    }

  return NULL;
}

static const char *
scan_bare_value (ShkToken *token, const char *text)
{
  const char *bracket = text + strcspn (text, "]\"\n");

  token->value = (ShkSpan){ text, bracket };

  return *bracket == ']' ? bracket + 1 : NULL;
}

const char *
shk_token_scan_tag (ShkToken *token)
{
  token->name.start = shk_lookalike_skip_blanks (token->text.start + 1);
  token->name.end = shk_pdn_skip_tag_name (token->name.start);

  const char *value = shk_lookalike_skip_blanks (token->name.end);
  const char *end = NULL;

  if (shk_span_length (token->name) == 0)
    return NULL;

  if (is_quote (value))
    end = scan_quoted_value (token, value, ']');
  else if (token->n_breaks > 0 && value != token->name.end)
    end = scan_bare_value (token, value);
  else
    return NULL;

  token->type = end != NULL ? SHK_TOKEN_TAG : SHK_TOKEN_BROKEN_TAG;
  return end != NULL ? end : find_line_end (value);
}

const char *
shk_token_scan_setup (ShkToken *token)
{
  if (strncmp (token->text.start, SETUP_COMMAND, strlen (SETUP_COMMAND)) != 0)
    return NULL;

  token->name = (ShkSpan){ token->text.start + 1, token->text.start + strlen (SETUP_COMMAND) };

  const char *quote = shk_lookalike_skip_blanks (token->name.end);
  const char *end = is_quote (quote) ? scan_quoted_value (token, quote, '/') : NULL;

  token->type = end != NULL ? SHK_TOKEN_SETUP : SHK_TOKEN_WORD;
  return end != NULL ? end : find_line_end (quote);
}
