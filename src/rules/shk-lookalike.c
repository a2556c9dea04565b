#include "rules/shk-lookalike.h"

#define MINUS_SIGN 0x2212

static const struct
{
  gunichar character;
  char ascii;
} lookalikes[] = {
  /* Cyrillic */
  { U'а', 'a' },
  { U'А', 'A' },
  { U'в', 'b' },
  { U'В', 'B' },
  { U'ь', 'b' },
  { U'Ь', 'b' },
  { U'с', 'c' },
  { U'С', 'C' },
  { U'е', 'e' },
  { U'Е', 'E' },
  { U'н', 'h' },
  { U'Н', 'H' },
  { U'к', 'k' },
  { U'К', 'K' },
  { U'х', 'x' },
  { U'Х', 'X' },
  /* Typography */
  { U'×', 'x' },
  { U'…', '.' },
  { MINUS_SIGN, '-' },
};

char
shk_lookalike_to_ascii (gunichar character)
{
  if (character < 0x80)
    return (char) character;

  for (guint i = 0; i < G_N_ELEMENTS (lookalikes); i++)
    if (lookalikes[i].character == character)
      return lookalikes[i].ascii;

  switch (g_unichar_type (character))
    {
    case G_UNICODE_DASH_PUNCTUATION:
      return '-';
    case G_UNICODE_SPACE_SEPARATOR:
    case G_UNICODE_LINE_SEPARATOR:
    case G_UNICODE_PARAGRAPH_SEPARATOR:
    /* Invisible ones, such as the byte order marks left inside files that were joined. */
    case G_UNICODE_FORMAT:
      return ' ';
    default:
      return SHK_NO_LOOKALIKE;
    }
}

int
shk_lookalike_peek_digit (const char *text)
{
  static const char *const digits[] = { "OoОо", "lI|Іі", "Z", "Зз", "", "S", "б" };

  if (g_ascii_isdigit (*text))
    return *text - '0';
  if (*text == '\0' || *text == ' ' || *text == '.' || *text == '-' || *text == ':')
    return -1;

  for (int digit = 0; digit < (int) G_N_ELEMENTS (digits); digit++)
    if (g_utf8_strchr (digits[digit], -1, g_utf8_get_char (text)) != NULL)
      return digit;

  return -1;
}

char *
shk_lookalike_replace_all (const char *text)
{
  GString *replaced = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      char ascii = shk_lookalike_peek (at);

      g_string_append_unichar (replaced,
                               ascii != SHK_NO_LOOKALIKE ? (gunichar) ascii : g_utf8_get_char (at));
    }

  return g_string_free (replaced, FALSE);
}
