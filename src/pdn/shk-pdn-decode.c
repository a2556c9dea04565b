#include "pdn/shk-pdn-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-charset-private.h"
#include "pdn/shk-pdn-error-private.h"

#define CHUNK_SIZE ((gsize) 256 * 1024)
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define DOS_END_OF_FILE 0x1A

static gboolean
check_size (guint64 size, GError **error)
{
  if (size <= SHK_PDN_MAX_FILE_SIZE)
    return TRUE;

  return shk_pdn_fail (error, SHK_PDN_ERROR_LIMIT,
                       _ ("The file is larger than the limit of %d MiB"), SHK_PDN_MAX_FILE_MIB);
}

static void
normalize_line_ends (char *text)
{
  char *out = strchr (text, '\r');

  if (out == NULL)
    return;

  for (const char *in = out; *in != '\0'; in++)
    if (in[0] != '\r' || in[1] != '\n')
      *out++ = *in == '\r' ? '\n' : *in;
  *out = '\0';
}

static gsize
measure_mark (const char *verbatim)
{
  return strncmp (verbatim, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0
             ? strlen (BYTE_ORDER_MARK)
             : 0;
}

/* Takes away the mark and DOS's end of file, and makes each line end "\n". */
static char *
tidy (char *text)
{
  gsize mark = measure_mark (text);
  gsize length = strlen (text + mark);

  memmove (text, text + mark, length + 1);
  while (length > 0 && text[length - 1] == DOS_END_OF_FILE)
    text[--length] = '\0';
  normalize_line_ends (text);

  return text;
}

char *
shk_pdn_decode (const void *data, gsize size, GError **error)
{
  g_return_val_if_fail (data != NULL || size == 0, NULL);

  if (!check_size (size, error))
    return NULL;

  const char *charset;
  char *verbatim = shk_charset_convert (size > 0 ? data : "", size, &charset, error);

  return verbatim != NULL ? tidy (verbatim) : NULL;
}

/* Where the decoded text's @offset is in @verbatim, which still has its mark and its line ends. */
static gsize
find_verbatim_offset (const char *verbatim, gsize offset)
{
  const char *at = verbatim + measure_mark (verbatim);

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
  if (!check_size (out->len, error))
    return NULL;

  tidy (text);

  g_autofree char *expected = g_strdup_printf ("%.*s%s%s", (int) start, text, insert, text + end);
  g_autofree char *found = shk_pdn_decode (out->str, out->len, NULL);

  if (g_strcmp0 (found, expected) == 0)
    return g_string_free_to_bytes (g_steal_pointer (&out));

  shk_pdn_fail (error, SHK_PDN_ERROR_ENCODING,
                _ ("After this change, the file’s encoding would no longer be recognised. Save the "
                   "game in another file."));
  return NULL;
}

static GBytes *
read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gssize n_read;

  do
    {
      guint size = bytes->len;

      g_byte_array_set_size (bytes, size + CHUNK_SIZE);
      n_read = g_input_stream_read (stream, bytes->data + size, CHUNK_SIZE, cancellable, error);
      if (n_read < 0 || !check_size (size + n_read, error))
        return NULL;
      g_byte_array_set_size (bytes, size + n_read);
    }
  while (n_read > 0);

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
shk_pdn_load_bytes (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info != NULL
      && !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                      error))
    return NULL;

  return read_stream (G_INPUT_STREAM (stream), cancellable, error);
}

/* NULL @bytes pass their error on. */
static char *
take_and_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) owned = bytes;

  if (owned == NULL)
    return NULL;

  return shk_pdn_decode (g_bytes_get_data (owned, NULL), g_bytes_get_size (owned), error);
}

char *
shk_pdn_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  return take_and_decode (read_stream (stream, cancellable, error), error);
}

char *
shk_pdn_load_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return take_and_decode (shk_pdn_load_bytes (file, cancellable, error), error);
}
