#pragma once

#include <glib.h>

/* Moves and FENs are typed on Russian keyboards and pass through word processors, so they come
 * with Cyrillic letters, dashes and spaces that only look like the ASCII ones. */

/* What a character reads as when it looks like no ASCII one. */
#define SHK_NO_LOOKALIKE '\x7f'

char shk_lookalike_to_ascii (gunichar character);

/* The digit that a scanner meant by the first character of valid UTF-8, such as 3 for a Cyrillic З;
 * -1 if it is like none. */
int shk_lookalike_peek_digit (const char *text);

/* Replaces every look-alike in valid UTF-8, and leaves the rest. */
char *shk_lookalike_replace_all (const char *text);

/* The first character of valid UTF-8, as ASCII. */
static inline char
shk_lookalike_peek (const char *text)
{
  if (G_LIKELY ((guchar) *text < 0x80))
    return *text;

  return shk_lookalike_to_ascii (g_utf8_get_char (text));
}

/* Skips spaces and tabs, but no line break. */
static inline const char *
shk_lookalike_skip_blanks (const char *text)
{
  while (shk_lookalike_peek (text) == ' ' || *text == '\t')
    text = g_utf8_next_char (text);

  return text;
}
