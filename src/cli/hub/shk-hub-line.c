#include "cli/hub/shk-hub-line.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define SPECIALS BLANKS "=\""

struct _ShkHubLine
{
  char *command;
  GPtrArray *names;
  GPtrArray *values;
};

G_DEFINE_QUARK (shk_hub_error, shk_hub_error)

ShkHubLine *
shk_hub_line_new (const char *command)
{
  ShkHubLine *line = g_new0 (ShkHubLine, 1);

  line->command = g_strdup (command);
  line->names = g_ptr_array_new_with_free_func (g_free);
  line->values = g_ptr_array_new_with_free_func (g_free);

  return line;
}

void
shk_hub_line_free (ShkHubLine *line)
{
  g_free (line->command);
  g_ptr_array_unref (line->names);
  g_ptr_array_unref (line->values);
  g_free (line);
}

static gboolean
refuse_syntax (GError **error, const char *message)
{
  g_set_error_literal (error, SHK_HUB_ERROR, SHK_HUB_ERROR_SYNTAX, message);
  return FALSE;
}

static gboolean
skip_char (const char **cursor, char character)
{
  if (**cursor != character)
    return FALSE;

  (*cursor)++;
  return TRUE;
}

static char *
take_until (const char **cursor, const char *stops)
{
  const char *start = *cursor;

  *cursor += strcspn (start, stops);
  return g_strndup (start, *cursor - start);
}

static gboolean
parse_argument (ShkHubLine *line, const char **cursor, GError **error)
{
  g_autofree char *name = take_until (cursor, SPECIALS);
  g_autofree char *value = NULL;

  if (*name == '\0')
    return refuse_syntax (error, "an argument has no name");

  if (!skip_char (cursor, '='))
    value = g_strdup ("");
  else if (!skip_char (cursor, '"'))
    value = take_until (cursor, SPECIALS);
  else
    {
      value = take_until (cursor, "\"");
      if (!skip_char (cursor, '"'))
        return refuse_syntax (error, "a quotation mark is not closed");
    }

  if (**cursor != '\0' && strchr (BLANKS, **cursor) == NULL)
    return refuse_syntax (error, "arguments need a space between them");

  g_ptr_array_add (line->names, g_steal_pointer (&name));
  g_ptr_array_add (line->values, g_steal_pointer (&value));
  return TRUE;
}

ShkHubLine *
shk_hub_line_parse (const char *text, gsize length, GError **error)
{
  if (!g_utf8_validate_len (text, length, NULL))
    {
      refuse_syntax (error, "the line is not text in UTF-8");
      return NULL;
    }

  g_autofree char *copy = g_strstrip (g_strndup (text, length));
  const char *cursor = copy;
  g_autofree char *command = take_until (&cursor, SPECIALS);
  g_autoptr (ShkHubLine) line = shk_hub_line_new (command);

  while (*cursor != '\0')
    {
      cursor += strspn (cursor, BLANKS);
      if (!parse_argument (line, &cursor, error))
        return NULL;
    }

  return g_steal_pointer (&line);
}

const char *
shk_hub_line_get_command (const ShkHubLine *line)
{
  return line->command;
}

gboolean
shk_hub_line_is (const ShkHubLine *line, const char *command)
{
  return g_str_equal (line->command, command);
}

const char *
shk_hub_line_get (const ShkHubLine *line, const char *name)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (line->names, name, g_str_equal, &index))
    return NULL;

  return g_ptr_array_index (line->values, index);
}

const char *
shk_hub_line_require (const ShkHubLine *line, const char *name, GError **error)
{
  const char *value = shk_hub_line_get (line, name);

  if (value == NULL)
    g_set_error (error, SHK_HUB_ERROR, SHK_HUB_ERROR_SYNTAX, "%s needs the argument %s",
                 line->command, name);

  return value;
}

gboolean
shk_hub_line_read_count (const ShkHubLine *line, const char *name, guint64 *number, GError **error)
{
  const char *text = shk_hub_line_get (line, name);
  guint64 value;

  if (text == NULL)
    return TRUE;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &value, NULL))
    {
      g_set_error (error, SHK_HUB_ERROR, SHK_HUB_ERROR_VALUE, "%s takes a whole number", name);
      return FALSE;
    }

  *number = value;
  return TRUE;
}

gboolean
shk_hub_line_read_real (const ShkHubLine *line, const char *name, double *number, GError **error)
{
  const char *text = shk_hub_line_get (line, name);
  char *end;

  if (text == NULL)
    return TRUE;

  double value = g_ascii_strtod (text, &end);

  if (end == text || *end != '\0' || !isfinite (value))
    {
      g_set_error (error, SHK_HUB_ERROR, SHK_HUB_ERROR_VALUE, "%s takes a number", name);
      return FALSE;
    }

  *number = value;
  return TRUE;
}

void
shk_hub_line_add (ShkHubLine *line, const char *name, const char *value)
{
  char *safe = g_utf8_make_valid (value, -1);

  for (char *c = safe; *c != '\0'; c++)
    {
      if (*c == '"')
        *c = '\'';
      else if (g_ascii_iscntrl (*c))
        *c = ' ';
    }

  g_ptr_array_add (line->names, g_strdup (name));
  g_ptr_array_add (line->values, safe);
}

void
shk_hub_line_add_count (ShkHubLine *line, const char *name, guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

  shk_hub_line_add (line, name, text);
}

void
shk_hub_line_add_real (ShkHubLine *line, const char *name, double number, guint n_decimals)
{
  g_autofree char *format = g_strdup_printf ("%%.%uf", n_decimals);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* Not printf(), which writes a decimal comma in Russian. */
  shk_hub_line_add (line, name, g_ascii_formatd (text, sizeof text, format, number));
}

char *
shk_hub_line_format (const ShkHubLine *line)
{
  GString *text = g_string_new (line->command);

  for (guint i = 0; i < line->names->len; i++)
    {
      const char *name = g_ptr_array_index (line->names, i);
      const char *value = g_ptr_array_index (line->values, i);
      const char *quote = *value == '\0' || strpbrk (value, SPECIALS) != NULL ? "\"" : "";

      g_string_append_printf (text, " %s=%s%s%s", name, quote, value, quote);
    }

  return g_string_free (text, FALSE);
}

void
shk_hub_line_print (const ShkHubLine *line)
{
  g_autofree char *text = shk_hub_line_format (line);

  puts (text);
  fflush (stdout);
}
