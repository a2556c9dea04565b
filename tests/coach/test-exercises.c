#include "coach/exercises/shk-exercise-check.h"
#include "coach/puzzles/shk-puzzle-attempt.h"
#include "coach/puzzles/shk-puzzles.h"
#include "support/records.h"

/* Only one of the captures is playable. */
#define CHOICE "[FEN \"W:Wc3:Bb4,d4,f6\"] "
/* Either capture leaves three against one. */
#define TWO_WAYS "[FEN \"W:Wa1,c1,e3:Bd4,f4\"] "
#define WIN "[Exercise \"win\"] "

static ShkRecord *
exercise_from (const char *pdn)
{
  g_autoptr (ShkRecord) record = record_from (pdn);
  ShkRecord *exercise = shk_exercise_from_record (record);

  shk_exercise_complete (exercise, NULL);

  return exercise;
}

static void
assert_check (const char *pdn, ShkSoundness expected, const char *part)
{
  g_autoptr (ShkRecord) exercise = record_from (pdn);
  ShkSoundness soundness;
  g_autofree char *text = shk_exercise_check (exercise, &soundness, NULL);

  assert_contains (text, part);
  g_assert_cmpint (soundness, ==, expected);
}

static void
test_check (void)
{
  assert_check (WIN "[FEN \"W:Wc3:Bb4,d4,f6,b6,d6,f4\"] *", SHK_EXERCISE_FAULTY, "no solution");
  assert_check (WIN TWO_WAYS "1. e3:c5", SHK_EXERCISE_SECOND_SOLUTION, "1. e3:g5");
  assert_check (WIN TWO_WAYS "1. e3:c5 (1. e3:g5)", SHK_EXERCISE_SOUND, "no other");
  assert_check (WIN "[FEN \"W:Wa1,c1,e3:Bd4,f4\"] 1. e3:c5 (1. e3:g5 d4-c3 2. a1-b2)",
                SHK_EXERCISE_FAULTY, "a1-b2");
  assert_check (WIN "[FEN \"W:WKa1:Bc3\"] 1. a1:e5", SHK_EXERCISE_SOUND, "no other");
  assert_check (WIN "[FEN \"W:WKa1:BKb8\"] 1. a1-h8", SHK_EXERCISE_FAULTY, "no win after 1. a1-h8");
  assert_check (WIN "[FEN \"W:Wc3:Bb4,d4,d6\"] 1. c3:a5", SHK_EXERCISE_FAULTY, "1. c3:a5");
  assert_check (
      "[Exercise \"draw\"] [FEN \"W:WKa1:BKb8\"] a1-b2 b8-c7 b2-c3 c7-d8 c3-h8 d8-e7 h8-g7 e7-d6 "
      "g7-a1 d6-c5 a1-c3 c5-b6 c3-b2 b6-a7 b2-h8 a7-g1 h8-f6 g1-h2 f6-b2 h2-g3 b2-a1 g3-f4 a1-h8 "
      "f4-c7 h8-e5",
      SHK_EXERCISE_FAULTY, "13. h8-e5");
}

static void
test_built_in_puzzles_pass_the_check (void)
{
  for (guint i = 0; i < shk_puzzles_get_count (SHK_RUSSIAN);
       i += shk_puzzles_get_count (SHK_RUSSIAN) / 12)
    {
      g_autoptr (ShkRecord) exercise = shk_exercise_from_puzzle (shk_puzzles_get (SHK_RUSSIAN, i));
      ShkSoundness soundness;
      g_autofree char *text = shk_exercise_check (exercise, &soundness, NULL);

      g_test_message ("%s: %s", shk_puzzles_get (SHK_RUSSIAN, i)->id, text);
      g_assert_cmpint (soundness, <, SHK_EXERCISE_SECOND_SOLUTION);
      assert_survives_writing (exercise);
    }
}

static void
test_the_engine_finds_goal_and_solution (void)
{
  g_autoptr (ShkRecord) won = exercise_from ("Белые: c3. Чёрные: d4, f6.");
  g_autoptr (ShkRecord) level = exercise_from ("[FEN \"B:WKc1:BKb8\"] *");
  g_autoptr (ShkRecord) giveaway =
      record_from (WIN "[Variant \"giveaway\"] [FEN \"W:Wc3:Be5\"] 1. c3-d4");
  g_autofree char *goal = shk_exercise_describe_goal (level);
  g_autofree char *other_goal = shk_exercise_describe_goal (giveaway);

  g_assert_cmpint (shk_exercise_get_goal (won), ==, SHK_GOAL_WIN);
  assert_moves (won, "1. c3:g7");
  g_assert_cmpstr (goal, ==, "Black to move.");
  g_assert_cmpstr (other_goal, ==, "Giveaway. White to move and win.");
}

static void
test_what_a_game_becomes (void)
{
  g_autoptr (ShkRecord) whole = record_from ("1. cd4 fe5 2. d:f6 g:e5");
  g_autoptr (ShkRecord) moment = shk_exercise_from_moment (node_at (whole, 2), TRUE);
  g_autoptr (ShkRecord) bare = shk_exercise_from_moment (node_at (whole, 2), FALSE);
  g_autoptr (ShkRecord) after_mistake =
      exercise_from ("[FEN \"B:Wc3:Be5\"] {Task} 1... ed4 {Why?} 2. c:e5 1-0");

  g_assert_null (shk_exercise_from_record (whole));
  assert_moves (moment, "1. d4:f6 g7:e5");
  g_assert_null (shk_exercise_to_puzzle (bare));
  assert_moves (after_mistake, "{Task Why?} 1. c3:e5");
}

static void
test_accepted_moves (void)
{
  g_autoptr (ShkRecord) exercise =
      record_from (WIN "[FEN \"W:Wc3,g3:Bh8\"] 1. cd4 (1. cb4) (1. gh4?) hg7 2. de5 gh6");
  g_autoptr (ShkPuzzle) puzzle = shk_exercise_to_puzzle (exercise);
  const char *expected[] = { "c3-d4 h8-g7 d4-e5 | g7-h6", "c3-b4", NULL };

  g_assert_cmpstrv (puzzle->lines, expected);
}

static void
test_a_failing_variation_is_not_accepted (void)
{
  g_autoptr (ShkRecord) exercise = exercise_from (CHOICE "1. c3:g7 (1. c3:a5) 1-0");

  assert_moves (exercise, "1. c3:g7 (1. c3:a5?)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exercises/check", test_check);
  g_test_add_func ("/exercises/built-in-puzzles-pass-the-check",
                   test_built_in_puzzles_pass_the_check);
  g_test_add_func ("/exercises/the-engine-finds-goal-and-solution",
                   test_the_engine_finds_goal_and_solution);
  g_test_add_func ("/exercises/what-a-game-becomes", test_what_a_game_becomes);
  g_test_add_func ("/exercises/accepted-moves", test_accepted_moves);
  g_test_add_func ("/exercises/a-failing-variation-is-not-accepted",
                   test_a_failing_variation_is_not_accepted);
  return g_test_run ();
}
