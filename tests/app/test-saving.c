#include <glib/gstdio.h>

#include "user.h"

#define FIRST "[White \"First\"]\r\n1.cd4   ba5 {as   typed} 1-0\r\n\r\n"
#define SECOND "[White \"Second\"]\r\n1.ab4 *\r\n\r\n"
#define THIRD "[White \"Third\"]\r\n1.gh4 hg9 0-1\r\n"

static void
assert_file (const char *name, const char *start, const char *middle, const char *end)
{
  g_autofree char *text = read_data_file (name);

  g_assert_true (g_str_has_prefix (text, start));
  assert_contains (text, middle);
  g_assert_true (g_str_has_suffix (text, end));
}

static void
assert_refused (ShkDocument *document, const char *name, int code, const char *cause)
{
  g_autofree char *before = read_data_file (name);
  g_autoptr (GError) error = NULL;

  g_assert_false (save (document, name, SHK_SAVE_UNASKED, &error));
  g_assert_error (error, G_IO_ERROR, code);
  assert_contains (error->message, cause);
  g_assert_true (shk_get_flag (document, "modified"));

  g_autofree char *after = read_data_file (name);

  g_assert_cmpstr (after, ==, before);
}

static void
test_a_game_goes_back_into_its_collection (User *user)
{
  write_data_file ("a.pdn", FIRST SECOND THIRD);

  ShkDocument *document = user_open_from_file (user, "a.pdn", 1);

  g_assert_true (shk_get_flag (document, "saves-to-file"));
  for (int round = 0; round < 2; round++)
    {
      type_comment (document, round == 0 ? "Once" : "Twice", NULL);
      g_assert_true (save (document, "a.pdn", SHK_SAVE_UNASKED, NULL));
      g_assert_false (shk_get_flag (document, "modified"));
    }
  assert_file ("a.pdn", FIRST "[GameType \"25\"]\r\n[White \"Second\"]", "{Twice}", THIRD);
}

static void
test_other_games_may_change_meanwhile (User *user)
{
  write_data_file ("a.pdn", FIRST SECOND);
  type_comment (user_open_from_file (user, "a.pdn", 0), "Mine", NULL);
  write_data_file ("a.pdn", SECOND FIRST THIRD);

  g_assert_true (save (user->opened, "a.pdn", SHK_SAVE_UNASKED, NULL));
  assert_file ("a.pdn", SECOND, "{Mine}", THIRD);
}

static void
test_a_game_that_changed_on_disk_is_not_replaced (User *user)
{
  write_data_file ("a.pdn", SECOND);
  type_comment (user_open_from_file (user, "a.pdn", 0), "Mine", NULL);
  write_data_file ("a.pdn", FIRST);

  assert_refused (user->opened, "a.pdn", G_IO_ERROR_WRONG_ETAG, "has changed in the file");
  g_assert_true (save (user->opened, "a.pdn", SHK_SAVE_ADDING, NULL));
  assert_file ("a.pdn", FIRST, "{Mine}", "*\r\n");
}

static void
test_a_removed_file_is_not_made_again_unasked (User *user)
{
  g_autofree char *path = dup_data_path ("a.pdn");
  g_autoptr (GError) error = NULL;

  write_data_file ("a.pdn", FIRST SECOND);
  type_comment (user_open_from_file (user, "a.pdn", 0), "Mine", NULL);
  g_unlink (path);

  g_assert_false (save (user->opened, "a.pdn", SHK_SAVE_UNASKED, &error));
  assert_contains (error->message, "moved or removed");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (save (user->opened, "a.pdn", SHK_SAVE_ADDING, NULL));
}

static void
test_a_collection_is_replaced_only_on_request (User *user)
{
  ShkDocument *document = user_enter_game (user, "ed4");

  write_data_file ("a.pdn", FIRST SECOND);
  assert_refused (document, "a.pdn", G_IO_ERROR_EXISTS, "holds 2 games");

  g_assert_true (save (document, "a.pdn", SHK_SAVE_REPLACING, NULL));
  type_moves (document, "ba5");
  g_assert_true (save (document, "a.pdn", SHK_SAVE_UNASKED, NULL));

  g_autofree char *expected = dup_pdn (document);
  g_autofree char *text = read_data_file ("a.pdn");

  g_assert_cmpstr (text, ==, expected);
}

static void
test_an_unreadable_file_is_not_replaced (User *user)
{
  ShkDocument *document = user_enter_game (user, "ed4");
  g_autofree char *path = dup_data_path ("a.pdn");

  g_assert_true (g_file_set_contents (path, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\1\2", 22, NULL));
  assert_refused (document, "a.pdn", G_IO_ERROR_INVALID_DATA, "could not be read");
}

static void
test_a_save_covers_only_earlier_edits (User *user)
{
  ShkDocument *document = user_enter_game (user, "ed4");
  g_autoptr (GAsyncResult) result = NULL;

  shk_document_save_async (document, NULL, SHK_SAVE_UNASKED, keep_result, &result);
  g_assert_true (shk_get_flag (document, "busy"));
  type_moves (document, "ba5");
  UNTIL (result != NULL);
  g_assert_true (shk_get_flag (document, "modified"));
  g_clear_object (&result);

  /* The draft knows the row, so saving it makes no second game. */
  g_assert_cmpuint (user_restart (user), ==, 1);
  g_assert_true (save (user->opened, NULL, SHK_SAVE_UNASKED, NULL));
  g_assert_cmpuint (user_count_games (user), ==, 1);
}

static gboolean
export_first_game (User *user, ShkSaveMode mode, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "a.pdn", NULL);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (ShkProgress) progress = shk_progress_new ();
  g_autoptr (GAsyncResult) result = NULL;
  guint count;

  g_array_append_vals (ids, (gint64[]){ 1 }, 1);
  shk_library_export_async (user->library, ids, file, SHK_CAPTURE_SIGN_COLON, mode, progress,
                            keep_result, &result);
  UNTIL (result != NULL);

  return shk_library_copy_finish (result, &count, error);
}

static void
test_export_adds_to_a_collection (User *user)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (save (user_enter_game (user, "ed4"), NULL, SHK_SAVE_UNASKED, NULL));
  write_data_file ("a.pdn", FIRST SECOND);

  g_assert_false (export_first_game (user, SHK_SAVE_UNASKED, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  assert_file ("a.pdn", FIRST, "", SECOND);

  g_assert_true (export_first_game (user, SHK_SAVE_ADDING, NULL));
  assert_file ("a.pdn", FIRST SECOND, "", "1. e3-d4 *\r\n");
}

int
main (int argc, char **argv)
{
  user_init_tests (&argc, &argv);
  user_add_test ("/saving/a-game-goes-back-into-its-collection",
                 test_a_game_goes_back_into_its_collection);
  user_add_test ("/saving/other-games-may-change-meanwhile", test_other_games_may_change_meanwhile);
  user_add_test ("/saving/a-game-that-changed-on-disk-is-not-replaced",
                 test_a_game_that_changed_on_disk_is_not_replaced);
  user_add_test ("/saving/a-removed-file-is-not-made-again-unasked",
                 test_a_removed_file_is_not_made_again_unasked);
  user_add_test ("/saving/a-collection-is-replaced-only-on-request",
                 test_a_collection_is_replaced_only_on_request);
  user_add_test ("/saving/an-unreadable-file-is-not-replaced",
                 test_an_unreadable_file_is_not_replaced);
  user_add_test ("/saving/a-save-covers-only-earlier-edits", test_a_save_covers_only_earlier_edits);
  user_add_test ("/saving/export-adds-to-a-collection", test_export_adds_to_a_collection);

  return g_test_run ();
}
