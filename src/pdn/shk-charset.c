#include "pdn/shk-charset-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-code-page-private.h"
#include "pdn/shk-pdn-error-private.h"

/* A move or a tag in single bytes. UTF-16 would take them two at a time, for Chinese. */
#define SINGLE_BYTE_PDN "[a-h\\d]\\d[-:x][a-h\\d]\\d|\\d\\. ?[a-h]{2}\\d|\\[[A-Za-z]{3,} \""

/* A game's first number in UTF-16. */
#define UTF16_PDN "1\\x00\\.\\x00[ a-h\\d]"

/* Two letters of two bytes each, which no code page's words spell by chance. */
#define UTF8_LETTERS "([\\xC3-\\xC5\\xD0\\xD1][\\x80-\\xBF]){2}"

#define MARK "\xEF\xBB\xBF"
#define SWAPPED_MARK "\xEF\xBF\xBE"

static gboolean
holds (const char *bytes, gsize size, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);

  return g_regex_match_full (regex, bytes, (gssize) size, 0, 0, NULL, NULL);
}

/* The first character is the mark, or else a Latin or Cyrillic one. */
static const char *
get_utf16_charset (const char *bytes, gsize size)
{
  if (size < 2)
    return NULL;
  if (memcmp (bytes, "\xFF\xFE", 2) == 0 || bytes[1] == 0x00 || bytes[1] == 0x04)
    return "UTF-16LE";
  if (memcmp (bytes, "\xFE\xFF", 2) == 0 || bytes[0] == 0x00 || bytes[0] == 0x04)
    return "UTF-16BE";

  return NULL;
}

static char *
fail_not_text (GError **error)
{
  shk_pdn_fail (error, SHK_PDN_ERROR_NOT_TEXT, _ ("This is not a text file, so it is not PDN"));
  return NULL;
}

static char *
fail_joined (GError **error)
{
  shk_pdn_fail (error, SHK_PDN_ERROR_ENCODING,
                _ ("The file joins UTF-16 text to text in another encoding. Save each part as "
                   "UTF-8 before joining them."));
  return NULL;
}

static char *
fail_damaged (const char *charset, GError **error)
{
  shk_pdn_fail (error, SHK_PDN_ERROR_ENCODING,
                _ ("The file seems to be in the %s encoding, but it is damaged in places"),
                charset);
  return NULL;
}

/* Some programs fill a file's last block with zeros. */
static gsize
measure_unpadded (const char *text, gsize size)
{
  while (size > 0 && text[size - 1] == '\0')
    size--;

  return size;
}

static char *
convert_utf16 (const char *bytes, gsize size, const char *charset, GError **error)
{
  gsize length = 0;
  g_autofree char *text = g_convert (bytes, (gssize) size, "UTF-8", charset, NULL, &length, NULL);

  if (text != NULL && strlen (text) < measure_unpadded (text, length))
    return fail_not_text (error);
  if (holds (bytes, size, SINGLE_BYTE_PDN) || (text != NULL && strstr (text, SWAPPED_MARK) != NULL))
    return fail_joined (error);

  return text != NULL ? g_steal_pointer (&text) : fail_damaged (charset, error);
}

static gsize
find_next_line (const char *bytes, gsize size, gsize offset)
{
  while (offset < size && bytes[offset] != '\n' && bytes[offset] != '\r')
    offset++;

  return MIN (offset + 1, size);
}

/* Collections are made by joining files, so the lines that are UTF-8 already stay as they are. */
static char *
convert_code_page (const char *bytes, gsize size, const char **charset, GError **error)
{
  g_autoptr (GString) others = g_string_new (NULL);
  gboolean is_joined = FALSE;

  for (gsize start = 0, end; start < size; start = end)
    {
      end = find_next_line (bytes, size, start);
      if (!g_utf8_validate_len (bytes + start, end - start, NULL))
        g_string_append_len (others, bytes + start, (gssize) (end - start));
      else if (g_utf8_strlen (bytes + start, (gssize) (end - start)) < (glong) (end - start))
        is_joined = TRUE;
    }

  if (holds (others->str, others->len, UTF8_LETTERS))
    return fail_damaged ("UTF-8", error);

  const char *code_page = shk_code_page_detect (others->str, others->len);

  if (code_page == NULL)
    {
      shk_pdn_fail (error, SHK_PDN_ERROR_ENCODING,
                    _ ("The file’s encoding could not be recognized. Open it in a text editor and "
                       "save it as UTF-8."));
      return NULL;
    }

  g_autofree char *converted = g_convert (others->str, -1, "UTF-8", code_page, NULL, NULL, NULL);

  if (converted == NULL)
    return fail_damaged (code_page, error);

  GString *text = g_string_sized_new (size);
  const char *next = converted;
  gsize n_left = strlen (converted);

  for (gsize start = 0, end; start < size; start = end)
    {
      end = find_next_line (bytes, size, start);
      if (g_utf8_validate_len (bytes + start, end - start, NULL))
        {
          g_string_append_len (text, bytes + start, (gssize) (end - start));
          continue;
        }

      gsize length = find_next_line (next, n_left, 0);

      g_string_append_len (text, next, (gssize) length);
      next += length;
      n_left -= length;
    }

  *charset = is_joined ? NULL : code_page;
  return g_string_free (text, FALSE);
}

char *
shk_charset_convert (const char *bytes, gsize size, const char **charset, GError **error)
{
  *charset = get_utf16_charset (bytes, size);
  if (*charset != NULL)
    return convert_utf16 (bytes, size, *charset, error);

  size = measure_unpadded (bytes, size);
  if (memchr (bytes, '\0', size) != NULL)
    return holds (bytes, size, UTF16_PDN) ? fail_joined (error) : fail_not_text (error);

  if (!g_utf8_validate_len (bytes, size, NULL))
    return convert_code_page (bytes, size, charset, error);

  *charset = "UTF-8";
  return g_strndup (bytes, size);
}

gsize
shk_charset_measure_mark (const char *text)
{
  return strncmp (text, MARK, strlen (MARK)) == 0 ? strlen (MARK) : 0;
}
