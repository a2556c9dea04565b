#include "pdn/shk-pdn-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-pdn-error-private.h"
#include "rules/shk-lookalike.h"

#define SAMPLE_SIZE 1024
#define CHUNK_SIZE ((gsize) 256 * 1024)
#define REPLACEMENT_CHARACTER 0xFFFD
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define DOS_END_OF_FILE 0x1A

/* The characters for the bytes from 0x80 up. */
typedef struct
{
  gunichar upper_half[128];
} CodePage;

static gboolean
check_size (guint64 size, GError **error)
{
  if (size <= SHK_PDN_MAX_FILE_SIZE)
    return TRUE;

  return shk_pdn_fail (error, SHK_PDN_ERROR_LIMIT,
                       _ ("The file is larger than the limit of %d MiB"), SHK_PDN_MAX_FILE_MIB);
}

/* Without a mark, UTF-16 shows by its high bytes: 0 for Latin letters and 4 for Cyrillic ones. */
static gboolean
is_utf16 (const guchar *bytes, gsize size, guint high)
{
  gsize n_units = MIN (size, SAMPLE_SIZE) / 2;
  gsize n_likely = 0;

  if (n_units > 0 && bytes[high] == 0xFE && bytes[1 - high] == 0xFF)
    return TRUE;

  for (gsize i = 0; i < n_units; i++)
    n_likely +=
        (bytes[2 * i + high] == 0 || bytes[2 * i + high] == 4) && bytes[2 * i + 1 - high] > 4;

  return n_likely > n_units / 2;
}

/* Unlike g_convert(), this goes on past damage, which then costs one game and not the file. */
static GString *
convert_utf16 (const guchar *bytes, gsize size, guint high)
{
  GString *text = g_string_sized_new (size / 2);

  for (gsize i = 0; i + 1 < size; i += 2)
    {
      gunichar unit = bytes[i + high] << 8 | bytes[i + 1 - high];
      gunichar next = i + 3 < size ? bytes[i + 2 + high] << 8 | bytes[i + 3 - high] : 0;

      if ((unit & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00)
        {
          unit = 0x10000 + ((unit & 0x3FF) << 10) + (next & 0x3FF);
          i += 2;
        }
      g_string_append_unichar (text, g_unichar_validate (unit) ? unit : REPLACEMENT_CHARACTER);
    }

  return text;
}

static void
code_page_load (CodePage *page, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (page->upper_half); i++)
    {
      char byte = (char) (0x80 + i);
      g_autofree char *utf8 = g_convert (&byte, 1, "UTF-8", name, NULL, NULL, NULL);

      page->upper_half[i] = utf8 != NULL ? g_utf8_get_char (utf8) : REPLACEMENT_CHARACTER;
    }
}

/* Russian words are runs of high bytes, whereas Western accents stand among ASCII letters. So do
 * the Cyrillic look-alikes in moves, which therefore prove nothing. */
static gboolean
seems_western (const guchar *bytes, gsize size, const CodePage *cyrillic)
{
  gssize evidence = 0;

  for (gsize i = 1; i + 1 < size; i++)
    {
      if (bytes[i] < 0xC0)
        continue;

      if (bytes[i - 1] >= 0xC0)
        evidence--;
      else if ((g_ascii_isalpha (bytes[i - 1]) || g_ascii_isalpha (bytes[i + 1]))
               && shk_lookalike_to_ascii (cyrillic->upper_half[bytes[i] - 0x80])
                      == SHK_NO_LOOKALIKE)
        evidence++;
    }

  return evidence > 0;
}

static void
append_legacy_line (GString *text, const guchar *line, gsize length, const CodePage *page)
{
  for (gsize i = 0; i < length; i++)
    {
      if (line[i] >= 0x80)
        g_string_append_unichar (text, page->upper_half[line[i] - 0x80]);
      else
        g_string_append_unichar (text, line[i] != 0 ? line[i] : REPLACEMENT_CHARACTER);
    }
}

/* Each line is judged alone, because collections are made by joining files of any encoding. */
static GString *
convert_mixed (const guchar *bytes, gsize size)
{
  GString *text = g_string_sized_new (size);
  CodePage page;

  code_page_load (&page, "WINDOWS-1251");
  if (seems_western (bytes, size, &page))
    code_page_load (&page, "WINDOWS-1252");

  for (gsize start = 0, end = 0; start < size; start = end)
    {
      const char *line = (const char *) bytes + start;

      do
        end++;
      while (end < size && bytes[end] != '\n' && bytes[end] != '\r');

      if (g_utf8_validate_len (line, end - start, NULL))
        g_string_append_len (text, line, end - start);
      else
        append_legacy_line (text, bytes + start, end - start, &page);
    }

  return text;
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

static char *
decode_bytewise (const char *bytes, gsize size, GError **error)
{
  if (size >= strlen (BYTE_ORDER_MARK)
      && memcmp (bytes, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    {
      bytes += strlen (BYTE_ORDER_MARK);
      size -= strlen (BYTE_ORDER_MARK);
    }
  while (size > 0 && (bytes[size - 1] == '\0' || bytes[size - 1] == DOS_END_OF_FILE))
    size--;

  if (memchr (bytes, '\0', MIN (size, SAMPLE_SIZE)) != NULL)
    {
      shk_pdn_fail (error, SHK_PDN_ERROR_NOT_TEXT, _ ("This is not a text file, so it is not PDN"));
      return NULL;
    }

  char *text = g_utf8_validate_len (bytes, size, NULL)
                   ? g_strndup (bytes, size)
                   : g_string_free (convert_mixed ((const guchar *) bytes, size), FALSE);

  normalize_line_ends (text);
  return text;
}

char *
shk_pdn_decode (const void *data, gsize size, GError **error)
{
  g_return_val_if_fail (data != NULL || size == 0, NULL);

  if (size == 0)
    return g_strdup ("");
  if (!check_size (size, error))
    return NULL;

  for (guint high = 0; high < 2; high++)
    {
      if (is_utf16 (data, size, high))
        {
          g_autoptr (GString) utf8 = convert_utf16 (data, size, high);

          return decode_bytewise (utf8->str, utf8->len, error);
        }
    }

  return decode_bytewise (data, size, error);
}

static char *
find_charset (const guchar *bytes, gsize size)
{
  CodePage page;

  if (is_utf16 (bytes, size, 0) || is_utf16 (bytes, size, 1))
    return g_strdup (is_utf16 (bytes, size, 0) ? "UTF-16BE" : "UTF-16LE");
  if (g_utf8_validate_len ((const char *) bytes, size, NULL))
    return g_strdup ("UTF-8");

  code_page_load (&page, "WINDOWS-1251");
  return g_strdup (seems_western (bytes, size, &page) ? "WINDOWS-1252" : "WINDOWS-1251");
}

/* Where the decoded text's @offset is in @verbatim, which still has its mark and its line ends. */
static gsize
find_verbatim_offset (const char *verbatim, gsize offset)
{
  const char *at = verbatim;

  if (strncmp (at, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    at += strlen (BYTE_ORDER_MARK);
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
  gsize size;
  const char *data = g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "";

  size = g_bytes_get_size (bytes);

  g_autofree char *text = shk_pdn_decode (data, size, error);

  if (text == NULL)
    return NULL;

  g_autofree char *charset = find_charset ((const guchar *) data, size);
  g_autofree char *verbatim = g_convert (data, (gssize) size, "UTF-8", charset, NULL, NULL, error);

  if (verbatim == NULL)
    return NULL;

  gsize head = measure_encoded (verbatim, find_verbatim_offset (verbatim, start), charset);
  gsize tail = measure_encoded (verbatim, find_verbatim_offset (verbatim, end), charset);
  g_autoptr (GString) out = g_string_new_len (data, (gssize) head);

  if (!append_encoded (out, insert, find_line_end (verbatim), charset, error))
    return NULL;
  g_string_append_len (out, data + tail, (gssize) (size - tail));
  if (!check_size (out->len, error))
    return NULL;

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
