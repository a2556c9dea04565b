#include "support/support.h"

static void
test_moves (void)
{
  assert_run (run_cli (NULL, "moves", "W:W21-32:B1-12", NULL), 0,
              "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4\n", NULL);
  assert_run (run_cli (NULL, "moves", "W:Wc1:Bb2,b4,d2,d4", NULL), 0, "c1:a3:c5:e3:c1\n", NULL);
  assert_run (run_cli (NULL, "moves", "W:Wa1:Bb2,c3", NULL), 0, "\n", NULL);
  assert_run (run_cli (NULL, "moves", "W:Wa2:Bb8", NULL), 1, "", "a2 is a light square");
}

static void
test_one_answer_a_line (void)
{
  assert_run (run_cli ("W:WKa1:Bb2,g7\r\nnonsense\nW:Wa1:Bh8", "moves", "-", NULL), 1,
              "a1:c3:h8\nerror\na1-b2\n", "Line 2: ");
  assert_run (run_cli ("W:Wa1:Bh8\nW:Wc1:Bh8\n", "perft", "1", "-", NULL), 0, "1\n2\n", NULL);
  assert_run (run_cli ("\uFEFFW:Wa1:Bh8\n", "moves", "-", NULL), 0, "a1-b2\n", NULL);
}

static void
test_perft (void)
{
  assert_run (run_cli (NULL, "perft", "6", NULL), 0, "37986\n", NULL);
  assert_run (run_cli (NULL, "perft", "0", "W:Wa1:Bh8", NULL), 0, "1\n", NULL);
}

static void
test_rules (void)
{
  const char *fen = "W:Wh6:Bg7,e7";

  assert_run (run_cli (NULL, "moves", fen, "--rules", "giveaway", NULL), 0,
              "h6:f8:a3 h6:f8:b4 h6:f8:c5 h6:f8:d6\n", NULL);
  assert_run (run_cli (NULL, "moves", fen, "--rules", "brazilian", NULL), 0, "h6:f8:d6\n", NULL);
  assert_run (run_cli (fen, "moves", "-", "--rules", "english", NULL), 0, "h6:f8\n", NULL);
  assert_run (run_cli (NULL, "perft", "6", "--rules", "english", NULL), 0, "36768\n", NULL);
  assert_run (run_cli (NULL, "perft", "6", "--rules", "czech", NULL), 2, "",
              "“czech” is not one of");
}

static void
test_best (void)
{
  g_autoptr (CliRun) run = run_cli (NULL, "best", "W:We3,f2,g1:Bb8,c5,g5", "--level", "5", NULL);
  g_autoptr (CliRun) timed = run_cli (NULL, "best", "--time=20", "W:Wh6:Bg7,c5,d2", NULL);

  g_assert_true (g_str_has_prefix (run->out, "e3-f4\t"));
  g_assert_true (g_str_has_prefix (timed->out, "h6:f8:b4:e1\t29999\t"));
  assert_run (run_cli (NULL, "best", "W:Wa1:Bb2,c3", NULL), 0, "none\n", NULL);
}

static void
test_usage (void)
{
  g_autoptr (CliRun) help = run_cli (NULL, "--help", NULL);
  g_autoptr (CliRun) version = run_cli (NULL, "--version", NULL);

  g_assert_cmpint (help->status, ==, 0);
  assert_contains (help->out, "perft");
  g_assert_true (g_regex_match_simple ("^shashki-cli \\d+\\.\\d+", version->out, 0, 0));

  assert_run (run_cli (NULL, NULL), 2, "", "Usage");
  assert_run (run_cli (NULL, "dance", NULL), 2, "", "no command “dance”");
  assert_run (run_cli (NULL, "moves", NULL), 2, "", "Usage: shashki-cli moves FEN");
  assert_run (run_cli (NULL, "perft", "deep", NULL), 2, "", "DEPTH takes a whole number");
  assert_run (run_cli (NULL, "best", "W:Wa1:Bh8", "--level", "9", NULL), 2, "", "from 1 to 8");
  assert_run (run_cli (NULL, "best", "W:Wa1:Bh8", "--fast", NULL), 2, "", "--fast");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_empty_data_folder ();
  g_test_add_func ("/position-commands/moves", test_moves);
  g_test_add_func ("/position-commands/one-answer-a-line", test_one_answer_a_line);
  g_test_add_func ("/position-commands/perft", test_perft);
  g_test_add_func ("/position-commands/rules", test_rules);
  g_test_add_func ("/position-commands/best", test_best);
  g_test_add_func ("/position-commands/usage", test_usage);
  return g_test_run ();
}
