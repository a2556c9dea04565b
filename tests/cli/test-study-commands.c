#include "support/support.h"

#define START "W:W21-32:B1-12"
#define AFTER_BOTH "W:Wa1,b2,b4,c1,c3,d2,e1,e3,f2,g1,h2,h4:Ba5,a7,b8,c7,d6,d8,e7,f8,g5,g7,h6,h8"
#define EXERCISE                                                                                   \
  "[Exercise \"win\"] [FEN \"W:Wc3,h2:Be5\"] {Найдите <ход>} 1. h2-g3 e5-d4 2. c3:e5 *\n"

static void
test_explore (void)
{
  const char *games = "1. ab4 ba5 2. gh4 fg5 3. h:f6 1-0\n1. gh4 ba5 2. ab4 fg5 3. h:f6 0-1\n"
                      "1. gh4 ba5 2. ab4 fg5 1-1\n1. gh4 fe5 *\n";

  assert_run (run_cli (games, "explore", "-", START, NULL), 0,
              "g3-h4\t3\t0\t1\t1\na3-b4\t1\t1\t0\t0\n", NULL);
  assert_run (run_cli (games, "explore", "-", AFTER_BOTH, NULL), 0, "h4:f6\t2\t1\t0\t1\n", NULL);
  assert_run (run_cli (games, "explore", "-", "W:Wa1:Bh8", NULL), 0, "", NULL);
  assert_run (run_cli ("1. cd4 1-0 1. cd5 *", "explore", "-", START, NULL), 1,
              "c3-d4\t1\t1\t0\t0\n", "Game 2");
  assert_run (run_cli (games, "explore", "-", "W:Wa2:B", NULL), 1, "", "light square");
}

static void
test_explore_leaves_a_released_library_alone (void)
{
  g_autofree char *released =
      g_build_filename (g_getenv ("SHASHKI_RELEASED_FILES"), "library.sqlite", NULL);
  g_autofree char *path = g_build_filename (use_empty_data_folder (), "library.sqlite", NULL);
  g_autoptr (GBytes) before = read_bytes (released);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (before, NULL),
                                      (gssize) g_bytes_get_size (before), NULL));

  g_autoptr (CliRun) run = run_cli (NULL, "explore", path, START, NULL);
  g_autoptr (GBytes) after = read_bytes (path);

  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->out, "c3-d4\t");
  g_assert_true (g_bytes_equal (before, after));
}

static char *
inspect (const char *tool, const char *path, const char *last)
{
  g_autoptr (CliRun) run =
      run_program (NULL, NULL, (const char *[]){ "/usr/bin/env", tool, path, last, NULL });

  g_assert_cmpint (run->status, ==, 0);

  return g_steal_pointer (&run->out);
}

static void
test_worksheet (void)
{
  g_autofree char *tool = g_find_program_in_path ("pdftotext");
  g_autofree char *path = g_build_filename (use_empty_data_folder (), "sheet.pdf", NULL);
  g_autoptr (GString) games = g_string_new ("1. cd4 *\nБелые: c3. Чёрные: d4. Ход чёрных.\n\n");

  if (tool == NULL)
    {
      g_test_skip ("needs poppler-utils");
      return;
    }

  for (guint i = 0; i < 12; i++)
    g_string_append (games, "[Event \"\"] " EXERCISE);
  g_string_replace (games, "\n\n", " *\n\n", 1);
  assert_run (
      run_cli (games->str, "worksheet", "-", "--output", path, "--title", "Урок & <1>", NULL), 0,
      "", "1 game has no position");

  g_autofree char *text = inspect ("pdftotext", path, "-");
  g_autofree char *a4 = inspect ("pdfinfo", path, NULL);

  assert_contains (text, "Answers: Урок & <1>");
  assert_contains (text, "Найдите <ход>");
  assert_contains (text, "1. Black to move and win.");
  assert_contains (text, "13. White to move and win.");
  assert_contains (text, "d4:b2");
  g_assert_true (g_regex_match_simple ("Pages: +4\n.*\\(A4\\)", a4, G_REGEX_DOTALL, 0));

  assert_run (
      run_cli (games->str, "worksheet", "-", "-o", path, "--per-page=12", "--paper=letter", NULL),
      0, "", "left out");

  g_autofree char *letter = inspect ("pdfinfo", path, NULL);
  g_autofree char *images = inspect ("pdfimages", "-list", path);

  g_assert_true (g_regex_match_simple ("Pages: +3\n.*\\(letter\\)", letter, G_REGEX_DOTALL, 0));
  /* Only the list's heading, since everything is drawn in lines. */
  g_assert_true (g_str_has_suffix (images, "---\n"));
}

static void
test_worksheet_keeps_a_long_task (void)
{
  g_autofree char *tool = g_find_program_in_path ("pdftotext");
  g_autofree char *path = g_build_filename (use_empty_data_folder (), "sheet.pdf", NULL);
  g_autoptr (GString) games = g_string_new (EXERCISE);

  if (tool == NULL)
    {
      g_test_skip ("needs poppler-utils");
      return;
    }

  for (guint i = 0; i < 40; i++)
    g_string_replace (games, "{", i == 0 ? "{Zugzwang. " : "{Take your time. ", 1);
  assert_run (run_cli (games->str, "worksheet", "-", "--output", path, NULL), 0, "", NULL);

  g_autofree char *text = inspect ("pdftotext", path, "-");

  assert_contains (text, "Zugzwang");
}

static void
test_worksheet_refusals (void)
{
  g_autofree char *path = g_build_filename (use_empty_data_folder (), "set.pdn", NULL);

  assert_run (run_cli ("1. cd4 *", "worksheet", "-", "--output", path, NULL), 1, "", "no position");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_set_contents (path, EXERCISE, -1, NULL));
  assert_run (run_cli (NULL, "worksheet", path, NULL), 2, "", "--output");
  assert_run (run_cli (NULL, "worksheet", path, "--output", path, NULL), 2, "", "a new file");
  assert_run (run_cli (EXERCISE, "worksheet", "-", "--output", path, NULL), 2, "", "a new file");
  assert_run (run_cli (NULL, "worksheet", path, "-o", "a.pdf", "--per-page", "7", NULL), 2, "",
              "6 or 12");
  assert_run (run_cli (NULL, "worksheet", path, "-o", "a.pdf", "--paper", "a3", NULL), 2, "",
              "“a3”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study-commands/explore", test_explore);
  g_test_add_func ("/study-commands/explore-leaves-a-released-library-alone",
                   test_explore_leaves_a_released_library_alone);
  g_test_add_func ("/study-commands/worksheet", test_worksheet);
  g_test_add_func ("/study-commands/worksheet-keeps-a-long-task", test_worksheet_keeps_a_long_task);
  g_test_add_func ("/study-commands/worksheet-refusals", test_worksheet_refusals);
  return g_test_run ();
}
