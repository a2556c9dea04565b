#include <errno.h>
#include <glib/gstdio.h>

#include "store/shk-autosave.h"
#include "store/shk-saved-match.h"
#include "support/support.h"

/* Every later version has to read this as it stands. */
static const char version_1[] =
    "[Shashki]\nVersion=1\n\n"
    "[First Player]\nKind=person\nName=Я <b>\\\\\nHalfPoints=3\n\n"
    "[Second Player]\nKind=computer\nLevel=4\nHalfPoints=1\n\n"
    "[Clock]\nBase=180000\nIncrement=2000\nWhiteRemaining=180000\nBlackRemaining=171234\nTimes="
    "180000 175000 181000\n\n"
    "[Game]\nId=0e1f6c1e-58a4-4a3b-9a55-0d0c1a7f3b21\nStarted=1798200000\nDrawRules="
    "tournament\nTakeBacks=1\n"
    "Start=W:Wc1,h2:Bb2,b4,d2,d4,h8\nMoves=c1:e3:c5:a3:c1 h8-g7 h2-g3\nUndone=2\n"
    "FirstPlayerSide=black\nDeclared=nothing\n";

static const char version_2[] =
    "[Shashki]\nVersion=2\n\n"
    "[First Player]\nKind=person\nHalfPoints=2\n\n"
    "[Second Player]\nKind=remote\nName=Guest\nHalfPoints=0\n\n"
    "[Online]\nVenue=here\nAddress=http://127.0.0.1:8064/\n"
    "Table=0123456789abcdef0123456789abcdef\nKey=ffffffffffffffff0000000000000000\nPhase=open\n\n"
    "[Game]\nId=0e1f6c1e-58a4-4a3b-9a55-0d0c1a7f3b21\nStarted=1798200000\nDrawRules=standard\n"
    "TakeBacks=0\nHints=1\nStart=W:Wc1:Bh8\nMoves=c1-d2\nUndone=0\n"
    "FirstPlayerSide=black\nDeclared=nothing\n";

static char *
dup_save_path (void)
{
  return g_build_filename (use_empty_data_folder (), "shashki", "game", NULL);
}

static void
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
save (ShkAutosave *autosave, const char *path, const ShkMatchState *state)
{
  shk_autosave_write (autosave, path, shk_saved_match_format (state));
}

static ShkMatchState *
load (const char *path, GError **error)
{
  return shk_autosave_read (path, (ShkParseFunc) shk_saved_match_parse, error);
}

/* Nothing of an @old text is lost: only the version and the rules are new. */
static void
assert_written_as (const ShkMatchState *state, const char *old)
{
  g_autofree char *written = shk_saved_match_format (state);
  g_autoptr (GString) expected = g_string_new (old);

  expected->str[strlen ("[Shashki]\nVersion=")] = '4';
  g_string_replace (expected, "\nStart=", "\nRules=russian\nStart=", 1);
  g_assert_cmpstr (written, ==, expected->str);
}

static void
test_version_1 (void)
{
  g_autoptr (ShkMatchState) state = shk_saved_match_parse (version_1, strlen (version_1), NULL);

  g_assert_cmpstr (shk_match_state_get_name (state, SHK_BLACK), ==, "Я <b>\\");
  g_assert_cmpuint (shk_match_state_get_seat (state, SHK_WHITE)->level, ==, 4);
  g_assert_cmpuint (shk_game_get_n_plies (state->game), ==, 1);
  g_assert_cmpuint (state->undone->len, ==, 2);
  g_assert_cmpint (shk_game_get_draw_rules (state->game), ==, SHK_DRAW_RULES_TOURNAMENT);
  g_assert_cmpint (shk_clock_get_remaining (&state->clock, SHK_BLACK), ==, 171234);
  assert_written_as (state, version_1);
}

static void
test_version_2 (void)
{
  static const char *const faults[][3] = {
    { "Venue=here", "Venue=", "Venue" }, { "http:", "file:", "Address" },
    { "Table=0", "Table=", "Table" },    { "Key=f", "Key=/", "Key" },
    { "=open", "=ajar", "Phase" },       { "Undone=0", "Undone=1", "Undone" },
    { "=remote", "=person", "Kind" },    { "[Online]", "[Other]", "Kind" },
  };
  g_autoptr (ShkMatchState) state = shk_saved_match_parse (version_2, strlen (version_2), NULL);

  g_assert_true (shk_match_state_is_live (state));
  g_assert_cmpint (state->online->contact, ==, SHK_CONTACT_CONNECTING);
  assert_written_as (state, version_2);

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = g_string_new (version_2);
      g_autoptr (GError) error = NULL;

      g_string_replace (text, faults[i][0], faults[i][1], 1);
      g_assert_null (shk_saved_match_parse (text->str, text->len, &error));
      assert_contains (error->message, faults[i][2]);
    }
}

static void
test_a_failed_file_holds_back_later_ones (void)
{
  g_autofree char *blocker = dup_save_path ();
  g_autofree char *first = g_build_filename (blocker, "first", NULL);
  g_autofree char *second = g_strconcat (blocker, "-second", NULL);
  g_autoptr (ShkAutosave) autosave = shk_autosave_new ();

  write_file (blocker, "a file where the folder should be");
  shk_autosave_write (autosave, first, g_strdup ("1"));
  shk_autosave_write (autosave, second, g_strdup ("2"));
  shk_autosave_flush (autosave);
  g_assert_false (g_file_test (second, G_FILE_TEST_EXISTS));

  g_unlink (blocker);
  shk_autosave_flush (autosave);
  g_assert_true (g_file_test (first, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (second, G_FILE_TEST_EXISTS));
}

static void
test_a_file_cut_short_is_noticed (void)
{
  for (gsize length = 0; length < strlen (version_1) - 1; length++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (shk_saved_match_parse (version_1, length, &error));
      g_assert_nonnull (error);
    }
}

static void
test_the_latest_state_wins (void)
{
  g_autofree char *path = dup_save_path ();
  g_autoptr (ShkAutosave) autosave = shk_autosave_new ();
  g_autoptr (ShkMatchState) state = shk_match_state_new_initial (SHK_RUSSIAN);
  g_autoptr (GError) error = NULL;

  g_assert_null (load (path, &error));
  g_assert_no_error (error);

  save (autosave, path, state);
  play_moves (state->game, "c3-d4");
  save (autosave, path, state);
  state->declared = (ShkOutcome){ SHK_RESULT_WHITE_WINS, SHK_ENDING_RESIGNATION };
  save (autosave, path, state);
  shk_autosave_flush (autosave);

  g_autoptr (ShkMatchState) loaded = load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (shk_game_get_n_plies (loaded->game), ==, 1);
  g_assert_cmpint (loaded->declared.result, ==, SHK_RESULT_WHITE_WINS);
  g_assert_cmpint (loaded->declared.ending, ==, SHK_ENDING_RESIGNATION);
}

static void
test_unusable_files_are_set_aside (void)
{
  static const char *const faults[][3] = {
    { "[Shashki]", "\xff\xfe", "not a saved game" },
    { "Version=1", "Version=99", "newer version" },
    { "h8-g7", "h8-h7", "“h8-h7” is not a legal move" },
    { " 181000", "", "Times" },
    { "Id=0e", "Id=../", "Id" },
    { "tournament", "other", "DrawRules" },
    { "Level=4", "Level=10", "Level" },
    { "Level=4", "Level=9\nMatchMe=250;0;0;", "MatchMe" },
    { "Kind=person", "Kind=person\nMenRemoved=7", "MenRemoved" },
    { "Undone=2", "Undone=2\nGiven=2", "Given" },
    { "Undone=2", "Undone=4", "Undone" },
    { "Wc1,h2", "Wc2,h2", "light square" },
    { "Kind=person", "Kind=computer\nLevel=1", "Kind" },
  };
  g_autofree char *path = dup_save_path ();

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = g_string_new (version_1);
      g_autofree char *spare = g_strdup_printf ("%s.unreadable-%u", path, i + 1);
      g_autofree char *kept = NULL;
      g_autoptr (GError) error = NULL;

      g_string_replace (text, faults[i][0], faults[i][1], 1);
      write_file (path, text->str);
      g_assert_null (load (path, &error));
      assert_contains (error->message, faults[i][2]);
      assert_contains (error->message, spare);
      g_assert_true (g_file_get_contents (spare, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, text->str);
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
    }
}

static void
assert_plain_words (ShkAutosave *autosave, const GError *error)
{
  g_assert_cmpstr (error->message, ==, g_strerror (ENOTDIR));
}

static void
test_failure_is_reported_once (void)
{
  g_autofree char *blocker = dup_save_path ();
  g_autofree char *path = g_build_filename (blocker, "game", NULL);
  g_autoptr (ShkAutosave) autosave = shk_autosave_new ();
  g_autoptr (ShkMatchState) state = shk_match_state_new_initial (SHK_RUSSIAN);
  guint failures = 0;
  guint settlings = 0;

  write_file (blocker, "a file where the folder should be");
  g_signal_connect_swapped (autosave, "failed", G_CALLBACK (count_call), &failures);
  g_signal_connect (autosave, "failed", G_CALLBACK (assert_plain_words), NULL);
  g_signal_connect_swapped (autosave, "settled", G_CALLBACK (count_call), &settlings);
  for (int i = 0; i < 3; i++)
    {
      save (autosave, path, state);
      shk_autosave_flush (autosave);
    }

  g_assert_cmpuint (failures, ==, 1);
  g_assert_cmpuint (settlings, ==, 3);
}

static void
load_into (ShkAutosave *autosave, ShkMatchState **state)
{
  g_assert_null (*state);
  *state = load (g_object_get_data (G_OBJECT (autosave), "path"), NULL);
}

static void
test_settles_on_the_latest_state (void)
{
  g_autofree char *path = dup_save_path ();
  g_autoptr (ShkAutosave) autosave = shk_autosave_new ();
  g_autoptr (ShkMatchState) first = shk_match_state_new_initial (SHK_RUSSIAN);
  g_autoptr (ShkMatchState) latest = shk_match_state_new_initial (SHK_RUSSIAN);
  g_autoptr (ShkMatchState) found = NULL;

  g_object_set_data (G_OBJECT (autosave), "path", path);
  g_signal_connect (autosave, "settled", G_CALLBACK (load_into), &found);
  save (autosave, path, first);
  save (autosave, path, latest);
  shk_autosave_flush (autosave);

  g_assert_nonnull (found);
  g_assert_cmpstr (found->uid, ==, latest->uid);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autosave/version-1", test_version_1);
  g_test_add_func ("/autosave/version-2", test_version_2);
  g_test_add_func ("/autosave/a-failed-file-holds-back-later-ones",
                   test_a_failed_file_holds_back_later_ones);
  g_test_add_func ("/autosave/a-file-cut-short-is-noticed", test_a_file_cut_short_is_noticed);
  g_test_add_func ("/autosave/the-latest-state-wins", test_the_latest_state_wins);
  g_test_add_func ("/autosave/unusable-files-are-set-aside", test_unusable_files_are_set_aside);
  g_test_add_func ("/autosave/failure-is-reported-once", test_failure_is_reported_once);
  g_test_add_func ("/autosave/settles-on-the-latest-state", test_settles_on_the_latest_state);
  return g_test_run ();
}
