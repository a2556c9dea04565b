#include "pdn/shk-pdn-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-charset-private.h"
#include "pdn/shk-pdn-error-private.h"

#define CHUNK_SIZE ((gsize) 256 * 1024)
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

/* Takes away the mark and DOS's end of file, and makes each line end "\n". */
static char *
tidy (char *text)
{
  gsize mark = shk_charset_measure_mark (text);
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
