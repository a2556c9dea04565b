#include "pdn/shk-pdn-splice.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-charset-private.h"
#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-error-private.h"

/* Where the decoded text's @offset is in @verbatim, which still has its mark and its line ends. */
static gsize
find_verbatim_offset (const char *verbatim, gsize offset)
{
  const char *at = verbatim + shk_charset_measure_mark (verbatim);

  for (; offset > 0 && *at != '\0'; offset--)
    at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;

  return at - verbatim;
}

static const char *
find_line_end (const char *verbatim)
{
  const char *first = verbatim + strcspn (verbatim, "\r\n");

  if (*first != '\r')
    return "\n";

  return first[1] == '\n' ? "\r\n" : "\r";
}

static gsize
measure_encoded (const char *text, gsize length, const char *charset)
{
  gsize size = 0;

  g_free (g_convert (text, (gssize) length, charset, "UTF-8", NULL, &size, NULL));

  return size;
}

static gboolean
append_encoded (GString *out,
                const char *text,
                const char *line_end,
                const char *charset,
                GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *joined = g_strjoinv (line_end, lines);
  gsize n_read = 0;
  gsize size;
  g_autofree char *encoded = g_convert (joined, -1, charset, "UTF-8", &n_read, &size, NULL);

  if (encoded == NULL)
    {
      g_autofree char *character = g_utf8_substring (joined + n_read, 0, 1);

      return shk_pdn_fail (
          error, SHK_PDN_ERROR_ENCODING,
          /* Translators: the second %s is a character. */
          _ ("The file’s encoding, %s, has no “%s”. Save the game in another file."), charset,
          character);
    }

  g_string_append_len (out, encoded, (gssize) size);
  return TRUE;
}

GBytes *
shk_pdn_splice (GBytes *bytes, gsize start, gsize end, const char *insert, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *charset;
  g_autofree char *text = shk_charset_convert (data, size, &charset, error);

  if (text == NULL)
    return NULL;
  if (charset == NULL)
    {
      shk_pdn_fail (error, SHK_PDN_ERROR_ENCODING,
                    _ ("The file joins text in two encodings. Save the game in another file."));
      return NULL;
    }

  gsize head = measure_encoded (text, find_verbatim_offset (text, start), charset);
  gsize tail = measure_encoded (text, find_verbatim_offset (text, end), charset);
  g_autoptr (GString) out = g_string_new_len (data, (gssize) head);

  if (!append_encoded (out, insert, find_line_end (text), charset, error))
    return NULL;
  g_string_append_len (out, data + tail, (gssize) (size - tail));

  g_autofree char *old = shk_pdn_decode (data, size, error);

  if (old == NULL)
    return NULL;

  g_autofree char *expected = g_strdup_printf ("%.*s%s%s", (int) start, old, insert, old + end);
  g_autoptr (GError) cause = NULL;
  g_autofree char *found = shk_pdn_decode (out->str, out->len, &cause);

  if (g_strcmp0 (found, expected) == 0)
    return g_string_free_to_bytes (g_steal_pointer (&out));

  if (g_error_matches (cause, SHK_PDN_ERROR, SHK_PDN_ERROR_LIMIT))
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    shk_pdn_fail (
        error, SHK_PDN_ERROR_ENCODING,
        _ ("After this change, the file’s encoding would no longer be recognized. Save the "
           "game in another file."));
  return NULL;
}
