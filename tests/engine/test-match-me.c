#include "engine/shk-match-me.h"

/* A game for each of l, d and w, and W for a win with help. */
static ShkMatchMe
after (const char *results)
{
  ShkMatchMe match_me = SHK_MATCH_ME_AT_FIRST;

  for (const char *p = results; *p != '\0'; p++)
    {
      guint half_points = strcspn ("ldw", (char[]){ g_ascii_tolower (*p), '\0' });

      match_me = shk_match_me_adapt (match_me, half_points, *p == 'W');
      g_assert_true (shk_match_me_is_valid (match_me));
    }

  return match_me;
}

static void
test_it_follows_the_results (void)
{
  g_assert_cmpint (after ("d").strength, ==, 250);
  g_assert_cmpint (after ("w").strength, ==, 350);
  g_assert_cmpint (after ("W").strength, ==, 300);
  g_assert_cmpint (after ("l").strength, ==, 150);
  g_assert_cmpint (after ("wdl").strength, ==, 300);
  g_assert_cmpint (after ("wlwlwl").step, ==, SHK_MIN_STRENGTH_STEP);
}

static void
test_it_reaches_both_ends (void)
{
  g_assert_cmpuint (shk_match_me_get_nearest_level (after ("wwwwww")), ==, SHK_MAX_LEVEL);
  g_assert_cmpuint (shk_match_me_get_nearest_level (after ("")), ==, 2);
  g_assert_cmpuint (shk_match_me_get_nearest_level (after ("ll")), ==, SHK_MIN_LEVEL);
  g_assert_cmpint (after ("llllllllll").strength, ==, SHK_MIN_STRENGTH);

  /* Also once it has settled. */
  g_assert_cmpint (after ("wlwlwlwwwwwwwwwwww").strength, ==, SHK_MAX_STRENGTH);
}

static void
test_it_mixes_the_two_nearest_levels (void)
{
  guint picked[SHK_MAX_LEVEL + 1] = { 0 };

  for (int i = 0; i < 100; i++)
    {
      double chance = (i + 0.5) / 100;

      picked[shk_match_me_pick_level ((ShkMatchMe){ 430 }, chance)]++;
      picked[shk_match_me_pick_level ((ShkMatchMe){ SHK_MIN_STRENGTH }, chance)]++;
      picked[shk_match_me_pick_level ((ShkMatchMe){ SHK_MAX_STRENGTH }, chance)]++;
    }

  g_assert_cmpmem (picked, sizeof picked, ((guint[]){ 0, 100, 0, 0, 70, 30, 0, 0, 100 }),
                   sizeof picked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match-me/it-follows-the-results", test_it_follows_the_results);
  g_test_add_func ("/match-me/it-reaches-both-ends", test_it_reaches_both_ends);
  g_test_add_func ("/match-me/it-mixes-the-two-nearest-levels",
                   test_it_mixes_the_two_nearest_levels);
  return g_test_run ();
}
