#include "pdn/shk-pdn-spelling-private.h"

#include <string.h>

#include "pdn/shk-pdn-shapes-private.h"
#include "rules/shk-lookalike.h"

#define CLOCK_COMMAND "[%clk"
#define LONG_CLOCK_COMMAND "[%clock"
#define MAX_HOUR_DIGITS 9

/* PDN has no way to escape these, and other programs would stumble on one made of backslashes, so
 * they are written as in HTML: "&#125;". */
#define REFERENCED_CHARACTERS "\n\r&[{}"
#define MAX_REFERENCE_DIGITS 3

static gboolean
starts_with (const char *text, const char *prefix)
{
  return *text == *prefix && strncmp (text, prefix, strlen (prefix)) == 0;
}

static const char *
scan_digits (const char *text, guint max_digits, gint64 *number)
{
  guint length = 0;

  for (*number = 0; length < max_digits && g_ascii_isdigit (text[length]); length++)
    *number = *number * 10 + text[length] - '0';

  return length > 0 ? text + length : NULL;
}

const char *
shk_pdn_skip_tag_name (const char *text)
{
  if (!g_unichar_isalpha (g_utf8_get_char (text)))
    return text;

  while (*text == '_' || g_unichar_isalnum (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

static const char *
scan_score (const char *text, int *half_points)
{
  static const char *const halves[] = { "1/2", "½", "0.5", "0,5" };

  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    {
      if (starts_with (text, halves[i]))
        {
          *half_points = 1;
          return text + strlen (halves[i]);
        }
    }

  *half_points = 2 * (*text - '0');
  return *text >= '0' && *text <= '2' ? text + 1 : NULL;
}

static const char *
scan_second_score (const char *text, int *half_points)
{
  const char *sign = shk_lookalike_skip_blanks (text);

  if (shk_lookalike_peek (sign) != '-' && *sign != ':')
    return NULL;

  return scan_score (shk_lookalike_skip_blanks (g_utf8_next_char (sign)), half_points);
}

const char *
shk_pdn_scan_result (const char *text, ShkResult *result)
{
  int white;
  int black;

  *result = SHK_RESULT_NONE;
  if (*text == '*')
    return text + 1;

  const char *middle = scan_score (text, &white);
  const char *end = middle != NULL ? scan_second_score (middle, &black) : NULL;

  /* A half says enough alone. */
  if (end == NULL && middle != NULL && white == 1)
    {
      black = white;
      end = middle;
    }
  if (end == NULL || g_ascii_isdigit (*end))
    return NULL;

  if (white == black && (white == 1 || white == 2))
    *result = SHK_RESULT_DRAW;
  else if (white >= 2 && black == 0)
    *result = SHK_RESULT_WHITE_WINS;
  else if (white == 0 && black >= 2)
    *result = SHK_RESULT_BLACK_WINS;
  else if (white + black != 0)
    return NULL;

  return end;
}

ShkResult
shk_pdn_parse_result (const char *text)
{
  ShkResult result;
  const char *end = shk_pdn_scan_result (shk_lookalike_skip_blanks (text), &result);

  return end != NULL && *shk_lookalike_skip_blanks (end) == '\0' ? result : SHK_RESULT_NONE;
}

const char *
shk_pdn_spell_result (ShkResult result)
{
  static const char *const spellings[] = {
    [SHK_RESULT_NONE] = "*",
    [SHK_RESULT_WHITE_WINS] = "1-0",
    [SHK_RESULT_BLACK_WINS] = "0-1",
    [SHK_RESULT_DRAW] = "1/2-1/2",
  };

  return spellings[result];
}

static const char *
scan_hours_minutes_seconds (const char *text, gint64 *seconds)
{
  text = scan_digits (text, MAX_HOUR_DIGITS, seconds);

  for (int i = 0; i < 2 && text != NULL; i++)
    {
      gint64 part;

      if (*text != ':' || (text = scan_digits (text + 1, 2, &part)) == NULL || part >= 60)
        return NULL;
      *seconds = *seconds * 60 + part;
    }

  return text;
}

static const char *
scan_time (const char *text, gint64 *milliseconds)
{
  gint64 seconds;

  text = scan_hours_minutes_seconds (text, &seconds);
  if (text == NULL)
    return NULL;

  *milliseconds = seconds * 1000;
  if (*text == '.')
    for (gint64 unit = 100; g_ascii_isdigit (*++text); unit /= 10)
      *milliseconds += (*text - '0') * unit;

  return text;
}

const char *
shk_pdn_scan_clock (const char *text, ShkSide mover, gint64 *milliseconds)
{
  const char *command = starts_with (text, LONG_CLOCK_COMMAND) ? LONG_CLOCK_COMMAND : CLOCK_COMMAND;
  guint n_found = 0;

  if (!starts_with (text, command))
    return NULL;

  /* Programs that wrap lines break them here too. */
  text += strlen (command);
  for (guint i = 0; i < SHK_N_SIDES && *(text += strspn (text, " \t\n")) != ']'; i++)
    {
      char letter = g_ascii_tolower (*text);
      gboolean has_letter = letter == 'w' || letter == 'b';
      gint64 time;

      text = scan_time (text + has_letter, &time);
      if (text == NULL)
        return NULL;

      if (!has_letter || (letter == 'w') == (mover == SHK_WHITE))
        {
          *milliseconds = time;
          n_found++;
        }
    }

  text += strspn (text, " \t\n");
  return *text == ']' && n_found == 1 ? text + 1 : NULL;
}

void
shk_pdn_append_clock (GString *out, gint64 milliseconds)
{
  gint64 seconds = milliseconds / 1000;

  g_string_append_printf (out, "%s %" G_GINT64_FORMAT ":%02d:%02d", CLOCK_COMMAND, seconds / 3600,
                          (int) (seconds / 60 % 60), (int) (seconds % 60));
  if (milliseconds % 1000 != 0)
    g_string_append_printf (out, ".%03d", (int) (milliseconds % 1000));
  g_string_append_c (out, ']');
}

static const char *
scan_reference (const char *text, char *character)
{
  gint64 code;

  if (!starts_with (text, "&#"))
    return NULL;

  text = scan_digits (text + 2, MAX_REFERENCE_DIGITS, &code);
  if (text == NULL || *text != ';' || code == 0 || code > 127
      || strchr (REFERENCED_CHARACTERS, (int) code) == NULL)
    return NULL;

  *character = (char) code;
  return text + 1;
}

/* Writes the first byte of @text, as a reference if it would otherwise be misread. */
static void
append_byte (GString *out, const char *text, gboolean is_markup)
{
  char unused;

  if (is_markup || *text == '\r' || scan_reference (text, &unused) != NULL)
    g_string_append_printf (out, "&#%d;", *text);
  else
    g_string_append_c (out, *text);
}

void
shk_pdn_append_tag_value (GString *out, const char *value)
{
  for (const char *at = value; *at != '\0'; at++)
    {
      if (*at == '"' || *at == '\\')
        g_string_append_c (out, '\\');
      append_byte (out, at, *at == '\n');
    }
}

static gboolean
starts_command (const char *text)
{
  gint64 unused;

  return *text == '['
         && (shk_pdn_scan_clock (text, SHK_WHITE, &unused) != NULL
             || shk_pdn_scan_clock (text, SHK_BLACK, &unused) != NULL
             || shk_pdn_scan_shapes (text, NULL) != NULL);
}

void
shk_pdn_append_comment (GString *out, const char *comment)
{
  for (const char *at = comment; *at != '\0'; at++)
    append_byte (out, at, *at == '{' || *at == '}' || starts_command (at));
}

static char *
unescape (const char *text, const char *end, gboolean has_backslashes)
{
  GString *out = g_string_sized_new (end - text);

  while (text < end)
    {
      char character = *text;
      const char *next = scan_reference (text, &character);

      /* Any other backslash is itself: few programs double the ones in a Windows path. */
      if (has_backslashes && *text == '\\' && text + 1 < end && (text[1] == '"' || text[1] == '\\'))
        character = *++text;

      g_string_append_c (out, character);
      text = next != NULL ? next : text + 1;
    }

  return g_string_free (out, FALSE);
}

char *
shk_pdn_unescape_tag_value (const char *start, const char *end)
{
  return unescape (start, end, TRUE);
}

char *
shk_pdn_unescape_comment (const char *start, const char *end)
{
  return unescape (start, end, FALSE);
}
