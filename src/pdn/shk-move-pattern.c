#include "pdn/shk-move-pattern-private.h"

#include "rules/shk-lookalike.h"

#define FILE_A G_GUINT64_CONSTANT (0x0101010101010101)

static char
peek_lower (const char *text)
{
  char ascii = shk_lookalike_peek (text);

  return ascii >= 'A' && ascii <= 'Z' ? ascii - 'A' + 'a' : ascii;
}

static gboolean
is_file (char letter)
{
  return letter >= 'a' && letter <= 'h';
}

/* Squares of larger boards are read too, as SHK_NO_SQUARE, so that the refusal can say why. */
static const char *
scan_square (const char *text, gboolean numbered, ShkSquare *square)
{
  char letter = peek_lower (text);

  if (!numbered && (!g_ascii_islower (letter) || letter == 'x'))
    return NULL;
  if (!numbered)
    text = g_utf8_next_char (text);

  int number = shk_lookalike_peek_digit (text);
  gboolean is_digit = g_ascii_isdigit (*text);

  if (!is_digit && (numbered || number < 1 || !is_file (letter)))
    return NULL;

  text = g_utf8_next_char (text);
  if (is_digit && g_ascii_isdigit (*text))
    number = number * 10 + *text++ - '0';

  if (numbered)
    *square = shk_square_from_number (number);
  else if (is_file (letter) && number >= 1 && number <= 8)
    *square = shk_square_at (letter - 'a', number - 1);
  else
    *square = SHK_NO_SQUARE;

  return text;
}

static const char *
scan_origin (ShkMovePattern *pattern, const char *text, gboolean numbered)
{
  ShkSquare square;
  const char *end = scan_square (text, numbered, &square);

  if (end != NULL)
    {
      pattern->off_board = square == SHK_NO_SQUARE;
      pattern->origins = pattern->off_board ? 0 : shk_square_bit (square);
      return end;
    }
  if (!is_file (peek_lower (text)))
    return NULL;

  pattern->origins = FILE_A << (peek_lower (text) - 'a');
  return g_utf8_next_char (text);
}

static const char *
scan_landing (ShkMovePattern *pattern, const char *text, gboolean numbered)
{
  gboolean first = pattern->n_landings == 0;
  const char *sign = shk_lookalike_skip_blanks (text);
  gboolean captures = peek_lower (sign) == ':' || peek_lower (sign) == 'x';
  /* In "c3-d4 - f6-g5" the lone dash parts two moves. */
  gboolean has_sign = captures || (peek_lower (sign) == '-' && (first || sign == text));
  ShkSquare square;

  if (has_sign)
    text = shk_lookalike_skip_blanks (g_utf8_next_char (sign));
  else if (numbered)
    return NULL;

  /* Text is wrapped after a move's sign too. */
  if (has_sign && first && !numbered && *text == '\n' && *sign != 'x' && g_ascii_isdigit (sign[-1]))
    text++;

  text = scan_square (text, numbered, &square);
  if (text == NULL || (square == SHK_NO_SQUARE && !has_sign))
    return NULL;

  pattern->says_capture |= captures;
  pattern->has_sign |= has_sign;
  pattern->off_board |= square == SHK_NO_SQUARE;
  pattern->landings[pattern->n_landings++] = MAX (square, 0);
  return text;
}

/* With letters for its digits and no sign, "del" or "вез" would be a move. */
static gboolean
is_plain_word (const char *start, const char *end)
{
  return !g_ascii_isdigit (end[-1]) && ((guchar) *start < 0x80) == ((guchar) end[-1] < 0x80);
}

const char *
shk_move_pattern_scan (ShkMovePattern *pattern, const char *text)
{
  gboolean numbered = g_ascii_isdigit (*text);

  *pattern = (ShkMovePattern){ .is_numbered = numbered };

  const char *at = scan_origin (pattern, text, numbered);

  while (at != NULL && pattern->n_landings < SHK_MAX_PIECES)
    {
      const char *end = scan_landing (pattern, at, numbered);

      if (end == NULL)
        break;
      at = end;
    }

  return pattern->n_landings > 0 && (pattern->has_sign || !is_plain_word (text, at)) ? at : NULL;
}

const char *
shk_move_pattern_scan_square (const char *text, ShkSquare *square)
{
  return scan_square (text, FALSE, square);
}
