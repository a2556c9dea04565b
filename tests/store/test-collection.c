#include <glib/gstdio.h>

#include "store/shk-collection.h"
#include "support/support.h"

#define FIRST "[White \"Иванов Сергей\"]\n[Black \"Петрова Мария\"]\n1.cd4   fe5 2-0"
#define SECOND "[Event \"Первенство города\"]\n1. 22-18 {Тихое начало} 1-1"
#define THIRD "1. a3-b4 b6-a5 0-2"
#define NEW                                                                                        \
  "[White \"Сидоров Николай\"]\n[Result \"*\"]\n[GameType \"25\"]\n\n1. g3-h4 {Новая партия} *"
#define WHOLE "Сборник партий\n\n" FIRST "\n% заметка\n\n\n" SECOND "\n" THIRD

static char *path;
static GFile *file;

/* What another program saves, just after the collection has read the file. */
static const char *intrusion;

GBytes *__real_shk_game_file_load_bytes (GFile *source, GCancellable *cancellable, GError **error);
GBytes *__wrap_shk_game_file_load_bytes (GFile *source, GCancellable *cancellable, GError **error);

GBytes *
__wrap_shk_game_file_load_bytes (GFile *source, GCancellable *cancellable, GError **error)
{
  GBytes *bytes = __real_shk_game_file_load_bytes (source, cancellable, error);

  if (intrusion != NULL)
    g_assert_true (g_file_set_contents (path, g_steal_pointer (&intrusion), -1, NULL));

  return bytes;
}

typedef struct
{
  const char *charset;
  const char *mark;
  const char *line_end;
} Form;

static const Form plain = { "UTF-8", "", "\n" };

static GBytes *
encode (const char *text, const Form *form)
{
  g_autoptr (GString) saved = g_string_new (text);
  gsize size;

  g_string_replace (saved, "\n", form->line_end, 0);
  g_string_prepend (saved, form->mark);

  char *bytes = g_convert (saved->str, -1, form->charset, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (bytes);
  return g_bytes_new_take (bytes, size);
}

static void
save (const char *text, const Form *form)
{
  g_autoptr (GBytes) bytes = encode (text, form);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

static void
assert_holds (const char *text, const Form *form)
{
  g_autoptr (GBytes) expected = encode (text, form);
  g_autoptr (GBytes) found = read_bytes (path);

  g_assert_cmpmem (g_bytes_get_data (found, NULL), g_bytes_get_size (found),
                   g_bytes_get_data (expected, NULL), g_bytes_get_size (expected));
}

static ShkGamePlace
find_place (guint number)
{
  g_autoptr (ShkGameFile) games = shk_game_file_load (file, NULL, NULL);

  return shk_game_file_get_place (games,
                                  shk_game_index_get (shk_game_file_get_index (games), number - 1));
}

static void
assert_place (const ShkGamePlace *place, guint number)
{
  ShkGamePlace expected = find_place (number);

  g_assert_cmpuint (place->number, ==, number);
  g_assert_cmpstr (place->digest, ==, expected.digest);
}

static void
assert_adds (const char *games, guint number)
{
  g_autoptr (GError) error = NULL;
  ShkGamePlace place;

  shk_collection_add (file, games, &place, &error);
  g_assert_no_error (error);
  assert_place (&place, number);
}

static void
assert_replaces (ShkGamePlace place, guint number)
{
  g_autoptr (GError) error = NULL;

  shk_collection_replace (file, &place, NEW "\n", &error);
  g_assert_no_error (error);
  assert_place (&place, number);
}

static void
assert_add_refused (const char *games, const char *reason)
{
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GError) error = NULL;

  g_assert_false (shk_collection_add (file, games, NULL, &error));
  assert_contains (error->message, reason);

  g_autoptr (GBytes) after = read_bytes (path);

  g_assert_true (g_bytes_equal (before, after));
}

static void
assert_conflict (ShkGamePlace place)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (shk_collection_replace (file, &place, NEW "\n", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void
test_forms (void)
{
  static const Form forms[] = {
    { "UTF-8", "", "\n" },          { "UTF-8", "\uFEFF", "\r\n" },
    { "UTF-8", "", "\r" },          { "UTF-16LE", "\uFEFF", "\r\n" },
    { "UTF-16BE", "\uFEFF", "\n" }, { "WINDOWS-1251", "", "\r\n" },
    { "KOI8-R", "", "\n" },         { "IBM866", "", "\r\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      save (WHOLE, &forms[i]);
      assert_adds (NEW "\n\n" NEW "\n", 4);
      assert_holds (WHOLE "\n\n" NEW "\n\n" NEW "\n", &forms[i]);

      save (WHOLE, &forms[i]);
      assert_replaces (find_place (2), 2);
      assert_holds ("Сборник партий\n\n" FIRST "\n" NEW "\n" THIRD, &forms[i]);
      assert_replaces (find_place (1), 1);
      assert_replaces (find_place (3), 3);
      assert_holds (NEW "\n" NEW "\n" NEW, &forms[i]);
    }
}

static void
test_new_file (void)
{
  g_unlink (path);
  assert_adds (NEW "\n", 1);
  assert_holds (NEW "\n", &plain);

  save ("", &plain);
  assert_adds (NEW "\n", 1);
  assert_holds (NEW "\n", &plain);
}

static void
test_loose_ends (void)
{
  static const char *const cases[][2] = {
    { "1. c3-d4 f6-e5", "1. c3-d4 f6-e5\n\n" NEW },
    { "1. c3-d4 {Never closed\n", "1. c3-d4 {Never closed\n\n" NEW },
    { "1. c3-d4 (1. a3-b4\n\n", "1. c3-d4 (1. a3-b4\n\n" NEW },
    { "1. c3-d4 % remark", "1. c3-d4 % remark\n\n" NEW },
    { "[Event \"Only tags\"]\n", "[Event \"Only tags\"]\n\n*\n\n" NEW },
    { THIRD "\n\nThe end\n", THIRD "\n\nThe end\n\n*\n\n" NEW },
    { THIRD "\n{Resigned}", THIRD "\n{Resigned}\n\n*\n\n" NEW },
    { "1. a3-b4 b6-a5\n\nThe end\n", "1. a3-b4 b6-a5\n\nThe end\n\n*\n\n" NEW },
    { THIRD "\n\x1A", THIRD "\n\n" NEW "\x1A" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      save (cases[i][0], &plain);
      assert_adds (NEW, 2);
      assert_holds (cases[i][1], &plain);
    }
}

static void
test_changed_on_disk (void)
{
  save (FIRST "\n" SECOND "\n", &plain);

  ShkGamePlace place = find_place (2);

  save (SECOND "\n" THIRD "\n", &plain);
  assert_replaces (place, 1);
  assert_holds (NEW "\n" THIRD "\n", &plain);

  save (SECOND "\n" SECOND "\n" SECOND, &plain);
  assert_replaces (place, 2);
  assert_holds (SECOND "\n" NEW "\n" SECOND, &plain);

  save (FIRST "\n" SECOND " {More}", &plain);
  assert_conflict (place);
  assert_holds (FIRST "\n" SECOND " {More}", &plain);

  g_unlink (path);
  assert_conflict (place);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_changed_while_saving (void)
{
  save (FIRST, &plain);

  ShkGamePlace place = find_place (1);

  intrusion = FIRST "\n" SECOND;
  assert_conflict (place);
  assert_holds (FIRST "\n" SECOND, &plain);

  intrusion = THIRD;
  g_assert_false (shk_collection_add (file, NEW, NULL, NULL));
  assert_holds (THIRD, &plain);

  place = find_place (1);
  intrusion = THIRD "\n" SECOND;
  g_assert_false (shk_collection_remove (file, &place, NULL));
  assert_holds (THIRD "\n" SECOND, &plain);
}

static void
test_removing (void)
{
  const Form windows = { "WINDOWS-1251", "", "\r\n" };

  save (FIRST "\n\n" SECOND "\n\n" THIRD "\n", &windows);

  ShkGamePlace second = find_place (2);

  g_assert_true (shk_collection_remove (file, &second, NULL));
  assert_holds (FIRST "\n\n" THIRD "\n", &windows);
}

static void
test_refusals (void)
{
  save (WHOLE, &(Form){ "WINDOWS-1251", "", "\n" });
  assert_add_refused ("[White \"Bērziņš\"]\n1. c3-d4 *\n", "has no “ē”");

  save ("1. c3-d4 {Café} *\n", &(Form){ "WINDOWS-1252", "", "\n" });
  assert_add_refused ("1. c3-d4 {Òèõîå íà÷àëî ïàðòèè} *\n", "no longer be recognized");

  g_assert_true (g_file_set_contents (path, "{Да} 1. cd4 *\n{\xC4\xE0} 1. cd4 *\n", -1, NULL));
  assert_add_refused (NEW, "two encodings");

  save ("Dear friend,\nthis is a letter.\n", &plain);
  assert_add_refused (NEW, "other text");

  save ("1. c3-d4 {Never closed", &plain);
  assert_add_refused ("[Event \"}\"]\n1. c3-d4 *\n", "other text");

  g_assert_true (g_file_set_contents (path, "PK\3\4\0\0\0\0zipped", 14, NULL));
  assert_add_refused (NEW, "not a text file");
}

static gpointer
add_games (gpointer unused)
{
  for (guint i = 0; i < 10; i++)
    g_assert_true (shk_collection_add (file, NEW "\n", NULL, NULL));

  return NULL;
}

static void
test_two_threads (void)
{
  g_unlink (path);

  GThread *other = g_thread_new ("other", add_games, NULL);

  add_games (NULL);
  g_thread_join (other);

  g_autoptr (ShkGameFile) games = shk_game_file_load (file, NULL, NULL);

  g_assert_cmpuint (shk_game_index_get_length (shk_game_file_get_index (games)), ==, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  path = g_build_filename (use_empty_data_folder (), "games.pdn", NULL);
  file = g_file_new_for_path (path);

  g_test_add_func ("/collection/forms", test_forms);
  g_test_add_func ("/collection/new-file", test_new_file);
  g_test_add_func ("/collection/loose-ends", test_loose_ends);
  g_test_add_func ("/collection/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/collection/changed-while-saving", test_changed_while_saving);
  g_test_add_func ("/collection/removing", test_removing);
  g_test_add_func ("/collection/refusals", test_refusals);
  g_test_add_func ("/collection/two-threads", test_two_threads);
  return g_test_run ();
}
