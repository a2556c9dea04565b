#include "pdn/shk-pdn-decode.h"
#include "support/records.h"

static void
assert_decodes_as (const char *bytes, gsize size, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = shk_pdn_decode (bytes, size, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, expected);
}

#define assert_literal_decodes_as(bytes, expected)                                                 \
  assert_decodes_as (bytes, sizeof (bytes) - 1, expected)

static void
assert_survives_encoding (const char *text, const char *line_end)
{
  static const char *const encodings[][2] = {
    { "UTF-8", "" },    { "UTF-8", "\uFEFF" },    { "UTF-16LE", "" },     { "UTF-16LE", "\uFEFF" },
    { "UTF-16BE", "" }, { "UTF-16BE", "\uFEFF" }, { "WINDOWS-1251", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GString) saved = g_string_new (text);
      gsize size;

      g_string_replace (saved, "\n", line_end, 0);
      g_string_prepend (saved, encodings[i][1]);

      g_autofree char *bytes =
          g_convert (saved->str, -1, encodings[i][0], "UTF-8", NULL, &size, NULL);

      assert_decodes_as (bytes, size, text);
    }
}

static void
test_combinations (void)
{
  const char *headings[] = { "", "Клубная партия\n\n", "[Result \"1-1\"]\n[White \"Белые\"]\n",
                             "% Заметка\n[FEN \"W:W21–32:В1-12.\"]\n" };
  const char *moves[] = { "1. c3-d4 f6-e5\n2. d4xf6 g7xe5", "1.сd4 fе5 2.d:f6 g:е5 1–1\n",
                          "1. С3–D4 F6—Е5 2. D4ХF6 G7ХЕ5", "1. 22–18 11–15\n2. 18х11 8х15 2-0" };
  const char *line_ends[] = { "\n", "\r\n", "\r" };

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    {
      for (guint j = 0; j < G_N_ELEMENTS (moves); j++)
        {
          g_autofree char *text = g_strconcat (headings[i], moves[j], NULL);
          g_autoptr (ShkRecord) record = record_from (text);
          ShkPosition expected = position_from ("W:W21,23-32:B1-7,9,10,12,15");

          g_assert_true (
              shk_position_equal (shk_node_get_position (node_at (record, 4)), &expected));
          for (guint k = 0; k < G_N_ELEMENTS (line_ends); k++)
            assert_survives_encoding (text, line_ends[k]);
        }
    }
}

static void
test_untidy_files (void)
{
  assert_literal_decodes_as ("Да\n\xC4\xE0\n", "Да\nДа\n");
  assert_literal_decodes_as ("[Site \"Caf\xE9\"]", "[Site \"Café\"]");
  assert_literal_decodes_as ("cd4\x1A\0\0", "cd4");
  assert_literal_decodes_as ("\xFF\xFE\x3D\xD8\x00\xDE!\0\0\0", "😀!");
  assert_decodes_as (NULL, 0, "");
}

static GString *
append_encoded (GString *bytes, const char *text, const char *charset)
{
  gsize size;
  g_autofree char *encoded = g_convert (text, -1, charset, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (encoded);
  return g_string_append_len (bytes, encoded, (gssize) size);
}

static void
assert_refused (const char *bytes, gsize size, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = shk_pdn_decode (bytes, size, &error);

  g_assert_cmpstr (text, ==, NULL);
  g_assert_error (error, SHK_PDN_ERROR, SHK_PDN_ERROR_ENCODING);
  assert_contains (error->message, cause);
}

#define GAME(white, black) "[White \"" white "\"]\n[Black \"" black "\"]\n1. c3-d4 f6-e5 *\n"

static void
test_code_pages (void)
{
  static const char *const cases[][2] = {
    { "WINDOWS-1251", GAME ("ШВАРЦМАН", "?") },
    { "WINDOWS-1251", GAME ("Яшин", "?") },
    { "KOI8-R", GAME ("Иванов", "Петрова") },
    { "IBM866", GAME ("Иванов", "Петрова") },
    { "WINDOWS-1251", GAME ("Иванов", "Петрова") },
    { "WINDOWS-1251", GAME ("Яковлев", "Шварцман") },
    { "WINDOWS-1251", GAME ("ГЕОРГИЕВ Александр", "КОРОЛЁВ Юрий") },
    { "WINDOWS-1251", GAME ("ИВАНОВ", "ПЕТРОВА") },
    { "WINDOWS-1257", GAME ("Jānis Bērziņš", "Pēteris Kalniņš") },
    { "WINDOWS-1257", GAME ("Arūnas Norvaišas", "Eglė Stankevičiūtė") },
    { "WINDOWS-1250", GAME ("Jiří Dvořák", "Václav Křišťan") },
    { "WINDOWS-1252", GAME ("Daniël", "Michaël") },
    { "WINDOWS-1252", GAME ("François Lefèvre", "Hélène") },
    { "WINDOWS-1252", GAME ("Müller", "Jörg Weiß") },
    { "WINDOWS-1252", GAME ("João", "Araújo") },
    { "WINDOWS-1252", "1. c3–d4 f6–e5 2. d4×f6 {White’s “best”} ½-½" },
    { "UTF-16LE", "\n" GAME ("周伟", "潘忆明") "{中国象棋和国际跳棋的比赛记录}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) bytes = append_encoded (g_string_new (NULL), cases[i][1], cases[i][0]);

      assert_decodes_as (bytes->str, bytes->len, cases[i][1]);
    }
}

static void
test_unrecognized (void)
{
  static const char *const cases[][2] = {
    { "ISO-8859-7", GAME ("Παπαδόπουλος", "Γεωργίου") },
    { "WINDOWS-1250", GAME ("Paweł Wójcik", "Michał Dąbrowski") },
    { "IBM866", GAME ("ИВАНОВ", "ПЕТРОВА") },
    { "WINDOWS-1257", GAME ("Domčev", "Norvaišas") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) bytes = append_encoded (g_string_new (NULL), cases[i][1], cases[i][0]);

      assert_refused (bytes->str, bytes->len, "could not be recognized");
    }
}

static void
test_joined_to_utf16 (void)
{
  static const char *const pairs[][2] = {
    { "UTF-16LE", "UTF-8" }, { "UTF-16BE", "UTF-8" },    { "UTF-8", "UTF-16LE" },
    { "UTF-8", "UTF-16BE" }, { "UTF-16LE", "UTF-16BE" },
  };
  static const char *const games[] = { "\uFEFF" GAME ("A", "B"), "\uFEFF" GAME ("A", "Bc"),
                                       "\uFEFF1. cd4 fe5 *\n" };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      for (guint j = 0; j < G_N_ELEMENTS (games); j++)
        {
          g_autoptr (GString) bytes = append_encoded (g_string_new (NULL), games[j], pairs[i][0]);

          append_encoded (bytes, games[j], pairs[i][1]);
          assert_refused (bytes->str, bytes->len, "joins UTF-16");
        }
    }
}

static void
test_damage (void)
{
  static const char utf8[] = "[White \"Иван\xD0\"]";
  static const char utf16[] = "\xFF\xFE\x3D\xD8!\0";
  static const char cut_short[] = "\xFF\xFE!\0?";

  assert_refused (utf8, sizeof utf8 - 1, "UTF-8");
  assert_refused (utf16, sizeof utf16 - 1, "UTF-16LE");
  assert_refused (cut_short, sizeof cut_short - 1, "UTF-16LE");
}

static void
test_binary_file (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (shk_pdn_decode ("PK\3\4\0\0\0\0zipped", 14, &error));
  g_assert_error (error, SHK_PDN_ERROR, SHK_PDN_ERROR_NOT_TEXT);
}

static void
test_size_limit (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_seekable_truncate (G_SEEKABLE (stream), SHK_PDN_MAX_FILE_SIZE + 1, NULL, NULL));
  g_assert_null (shk_pdn_load_file (file, NULL, &error));
  g_assert_error (error, SHK_PDN_ERROR, SHK_PDN_ERROR_LIMIT);
  assert_contains (error->message, "256 MiB");

  g_clear_error (&error);
  g_assert_null (
      shk_pdn_load_stream (g_io_stream_get_input_stream (G_IO_STREAM (stream)), NULL, &error));
  g_assert_error (error, SHK_PDN_ERROR, SHK_PDN_ERROR_LIMIT);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decode/combinations", test_combinations);
  g_test_add_func ("/decode/untidy-files", test_untidy_files);
  g_test_add_func ("/decode/code-pages", test_code_pages);
  g_test_add_func ("/decode/unrecognized", test_unrecognized);
  g_test_add_func ("/decode/joined-to-utf16", test_joined_to_utf16);
  g_test_add_func ("/decode/damage", test_damage);
  g_test_add_func ("/decode/binary-file", test_binary_file);
  g_test_add_func ("/decode/size-limit", test_size_limit);
  return g_test_run ();
}
