#include "coach/lessons/shk-course.h"
#include "coach/lessons/shk-sparring.h"
#include "engine/shk-engine.h"
#include "engine/shk-score.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"
#include "support/support.h"
#include "tools/random-move.h"

#define SEARCH_NODES 300000
/* What the narrowest window has room for, with a third to spare for translations. */
#define MAX_TEXT_LENGTH 135
#define PETROV "W:WKa1,Kc1,Kg1:BKa5"

static ShkTablebase *tables;
static ShkEngine *engine;

static ShkGame *
play_line (const ShkGame *start, GArray *line, guint length)
{
  ShkGame *game = shk_game_copy (start);

  for (guint i = 0; i < length; i++)
    {
      g_assert_cmpint (shk_game_get_outcome (game).result, ==, SHK_RESULT_NONE);
      shk_game_play (game, &g_array_index (line, ShkRoute, i));
    }

  return game;
}

/* With best play, for White. A win or a loss is proved; a draw beyond the tables is searched. */
static const char *
find_result (const ShkGame *game)
{
  static const char *const claims[] = { "loses", "draws", "wins" };
  const ShkPosition *position = shk_game_get_position (game);
  ShkResult result = shk_game_get_outcome (game).result;
  int sign = position->turn == SHK_WHITE ? 1 : -1;
  ShkSearchResult search;
  ShkTablebaseValue value;

  if (result != SHK_RESULT_NONE)
    return claims[shk_result_get_half_points (result, SHK_WHITE)];
  if (shk_tablebase_probe (tables, position, &value))
    return shk_game_get_idle_plies (game) + value.plies > SHK_IDLE_PLIES_TO_DRAW
               ? "draws"
               : claims[1 + sign * value.result];

  shk_engine_forget (engine);
  shk_engine_choose_move (engine, game, &(ShkRequest){ .nodes = SEARCH_NODES, .analysis = TRUE },
                          NULL, &search);
  if (shk_score_is_decisive (search.score))
    return claims[sign * search.score > 0 ? 2 : 0];

  return search.score == SHK_SCORE_DRAW ? "draws" : "is unclear";
}

static guint
count_taken (GArray *line, guint first)
{
  guint count = 0;

  for (guint i = first; i < line->len; i += 2)
    count += shk_bitboard_count (g_array_index (line, ShkRoute, i).move.taken);

  return count;
}

static gboolean
replies_are_forced (const ShkGame *start, GArray *line)
{
  for (guint i = 1; i < line->len; i += 2)
    {
      g_autoptr (ShkGame) game = play_line (start, line, i);
      g_autoptr (GArray) routes = shk_position_list_routes (shk_game_get_position (game));

      if (routes->len != 1)
        return FALSE;
    }

  return line->len > 1;
}

static gboolean
claim_holds (const char *claim, const ShkGame *start, GArray *line)
{
  g_autoptr (ShkGame) tried = play_line (start, line, 1);
  g_autoptr (ShkGame) end = play_line (start, line, line->len);
  g_autofree char *takes = g_strdup_printf ("takes-%u", count_taken (line, 0));
  g_autofree char *gives = g_strdup_printf ("gives-%u", count_taken (line, 1));

  if (g_str_equal (claim, takes) || g_str_equal (claim, gives))
    return TRUE;
  if (g_str_equal (claim, "ends"))
    return shk_game_get_outcome (end).result != SHK_RESULT_NONE;
  if (g_str_equal (claim, "safe"))
    return shk_position_get_capturers (shk_game_get_position (tried)) == 0;
  if (g_str_equal (claim, "crowns"))
    return g_array_index (line, ShkRoute, 0).move.crowns;
  if (g_str_equal (claim, "forced"))
    return replies_are_forced (start, line);

  return g_str_equal (claim, find_result (tried)) && g_str_equal (claim, find_result (end));
}

static gboolean
has_claim (const ShkAnswer *answer, const char *claim)
{
  return g_strv_contains ((const char *const *) answer->claims, claim);
}

static gboolean
says (const char *text, const char *pattern)
{
  return text != NULL && g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

/* A square that a text names has a piece or a ring, or is on @paths. */
static void
check_text (const char *text, const ShkLessonStep *step, ShkBitboard paths)
{
  ShkBitboard known =
      shk_position_occupied (shk_game_get_position (step->game)) | step->rings | paths;

  g_assert_cmpint (g_utf8_strlen (text, -1), <=, MAX_TEXT_LENGTH);
  /* Notation is not taught, so moves are shown and never written. */
  g_assert_false (says (text, "[a-h][1-8][-:]"));

  for (const char *c = text; *c != '\0'; c++)
    if (shk_square_parse (c) != SHK_NO_SQUARE && !shk_bitboard_has (known, shk_square_parse (c)))
      g_error ("%.2s has no part in “%s”", c, text);
}

static ShkBitboard
get_paths (const ShkAnswer *answer)
{
  ShkBitboard paths = 0;

  for (guint i = 0; i < answer->lines->len; i++)
    {
      GArray *line = answer->lines->pdata[i];

      for (guint j = 0; j < line->len; j++)
        paths |= shk_route_get_path (&g_array_index (line, ShkRoute, j));
    }

  return paths;
}

static void
check_claims (const ShkAnswer *answer, const ShkLessonStep *step)
{
  for (guint i = 0; i < answer->lines->len; i++)
    {
      GArray *line = answer->lines->pdata[i];
      g_autofree char *move = shk_notation_format (&g_array_index (line, ShkRoute, 0));

      for (char **claim = answer->claims; *claim != NULL; claim++)
        if (!claim_holds (*claim, step->game, line))
          g_test_fail_printf ("“%s” is not true of %s in “%s”", *claim, move, step->task);
    }
}

static void
check_answer (const ShkAnswer *answer, const ShkLessonStep *step)
{
  if (answer->text != NULL)
    check_text (answer->text, step, get_paths (answer) | get_paths (step->answers->pdata[0]));
  if (!step->sparring)
    check_claims (answer, step);

  /* Words about the result need a claim, and no move that does what was asked is turned down. */
  if (says (answer->text, "(?<!nobody )\\b(wins?|won)\\b"))
    g_assert_true (has_claim (answer, "wins"));
  if (says (answer->text, "\\ba draw\\b"))
    g_assert_true (has_claim (answer, "draws"));
  if (says (step->task, "\\bwins?\\b"))
    g_assert_true (answer->right ? has_claim (answer, "wins")
                                 : has_claim (answer, "draws") || has_claim (answer, "loses"));
  if (says (step->task, "\\bdraws\\b"))
    g_assert_true (has_claim (answer, answer->right ? "draws" : "loses"));
}

/* An answer without words must lead into @next. */
static void
check_lead (const ShkAnswer *answer, const ShkLessonStep *step, const ShkLessonStep *next)
{
  GArray *line = answer->lines->pdata[0];
  g_autoptr (ShkGame) end = play_line (step->game, line, line->len);

  g_assert_true (answer->right && answer->lines->len == 1 && next != NULL);
  g_assert_true (
      shk_position_equal (shk_game_get_position (end), shk_game_get_position (next->game)));
}

/* Follows the hints, and says how many moves they took to win. */
static guint
spar (const ShkGame *start)
{
  g_autoptr (ShkGame) game = shk_game_copy (start);
  guint n_moves = 0;

  for (; shk_game_get_outcome (game).result == SHK_RESULT_NONE; n_moves++)
    {
      ShkRoute hint = shk_sparring_choose (tables, game);
      ShkSparringTurn turn = shk_sparring_answer (tables, game, &hint);

      for (guint i = 0; i < turn.length; i++)
        shk_game_play (game, &turn.routes[i]);
      g_assert_cmpint (turn.verdict, ==,
                       turn.length == 1 ? SHK_SPARRING_WON : SHK_SPARRING_KEEPS_WIN);
    }

  g_assert_cmpint (shk_game_get_outcome (game).result, ==, SHK_RESULT_WHITE_WINS);

  return n_moves;
}

static void
check_step (const ShkLessonStep *step, const ShkLessonStep *next)
{
  g_autoptr (GArray) routes = shk_position_list_routes (shk_game_get_position (step->game));

  g_assert_cmpint (shk_game_get_position (step->game)->turn, ==, SHK_WHITE);
  g_assert_cmpint (shk_game_get_outcome (step->game).result, ==, SHK_RESULT_NONE);
  check_text (step->task, step, get_paths (step->answers->pdata[0]));

  for (guint i = 0; i < routes->len; i++)
    g_assert_nonnull (
        shk_lesson_step_find_answer (step, &g_array_index (routes, ShkRoute, i), NULL));
  g_assert_true (shk_lesson_step_find_answer (step, shk_lesson_step_get_hint (step), NULL)->right);
  g_assert_cmpuint (step->arrows->len, <=, 3);
  for (guint i = 0; i < step->arrows->len; i++)
    g_assert_true (
        shk_lesson_step_find_answer (step, &g_array_index (step->arrows, ShkRoute, i), NULL)
            ->right);

  for (guint i = 0; i < step->answers->len; i++)
    {
      const ShkAnswer *answer = step->answers->pdata[i];

      check_answer (answer, step);
      if (answer->text == NULL)
        check_lead (answer, step, next);
    }

  if (step->sparring)
    g_assert_cmpuint (spar (step->game), >, 1);
}

static void
test_lesson (gconstpointer data)
{
  const ShkLesson *lesson = data;

  g_assert_cmpuint (lesson->steps->len, <=, 3);
  for (guint i = 0; i < lesson->steps->len; i++)
    check_step (lesson->steps->pdata[i],
                i + 1 < lesson->steps->len ? lesson->steps->pdata[i + 1] : NULL);
}

static void
test_course (void)
{
  g_autoptr (GPtrArray) course = shk_course_load ();
  g_auto (GStrv) finished = g_strsplit ("capture gone first-move petrov", " ", -1);

  g_assert_cmpuint (course->len, >=, 15);
  g_assert_nonnull (((ShkLesson *) course->pdata[0])->heading);
  g_assert_cmpuint (shk_course_find_unfinished (course, finished), ==, 2);
}

static void
test_false_claims (void)
{
  static const char *const claims[] = { "takes-1", "gives-2", "ends",  "safe",
                                        "crowns",  "wins",    "draws", "unknown" };
  g_autoptr (ShkGame) game = game_from ("W:Wf2,h2:Bh4", "f2-g3 h4:f2");
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (ShkRoute));

  for (guint i = 0; i < 2; i++)
    g_array_append_vals (line, shk_game_get_route (game, i), 1);
  shk_game_truncate (game, 0);

  g_assert_true (claim_holds ("loses", game, line));
  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    g_assert_false (claim_holds (claims[i], game, line));
}

static void
assert_refused (const char *version, const char *step, const char *fault)
{
  g_autofree char *text =
      g_strdup_printf ("<interface><lessons version='%s'><group><lesson id='x'><title>X</title>%s"
                       "</lesson></group></lessons></interface>",
                       version, step);
  g_autoptr (GError) error = NULL;

  g_assert_null (shk_course_read (text, &error));
  assert_contains (error->message, fault);
}

#define STEP(attributes, body) "<step fen='W:Wd4:Bh8' " attributes "><task>Go</task>" body "</step>"

static void
test_bad_files (void)
{
  assert_refused ("2", STEP ("", "<right/>"), "Unknown version: 2");
  assert_refused ("1", "", "needs a title and a step");
  assert_refused ("1", "<right/>", "Unexpected element: lesson/right");
  assert_refused ("1", "<step fen='W:Wd4:Bh8'><right/></step>", "no task");
  assert_refused ("1", "<step fen='W:Wd5:Bh8'/>", "d5");
  assert_refused ("1", STEP ("rings='a2'", "<right/>"), "Not a dark square: a2");
  assert_refused ("1", STEP ("after='d4-c3'", "<right/>"), "Illegal move: d4-c3");
  assert_refused ("1", STEP ("", "<right moves='d4-c5 c5-b6'/>"), "Illegal move: c5-b6");
  assert_refused ("1", STEP ("", "<right moves='d4-c5,'/>"), "Empty line");
  assert_refused ("1", STEP ("", "<right moves='d4-c5'/>"), "A move has no answer");
  assert_refused ("1", STEP ("", "<right/><wrong moves='d4-c5'/>"), "Answered twice");
  assert_refused ("1", STEP ("", "<right/><wrong/>"), "No move is left");
  assert_refused ("1", STEP ("", "<wrong/>"), "first answer must be right");
}

static ShkSparringVerdict
judge (ShkGame *owned, const char *move)
{
  g_autoptr (ShkGame) game = owned;
  ShkRoute route = route_from (shk_game_get_position (game), move);

  return shk_sparring_answer (tables, game, &route).verdict;
}

static void
test_sparring_verdicts (void)
{
  const char *triangle = "W:WKc3,Kd6,Ke3:BKh4";

  g_assert_cmpint (judge (game_from (triangle, ""), "e3-h6"), ==, SHK_SPARRING_KEEPS_WIN);
  g_assert_cmpint (judge (game_from (triangle, ""), "c3-a5"), ==, SHK_SPARRING_GIVES_MAIN_ROAD);
  g_assert_cmpint (judge (game_from (triangle, ""), "d6-e7"), ==, SHK_SPARRING_GIVES_PIECE);
  g_assert_cmpint (judge (game_from (triangle, ""), "e3-f2"), ==, SHK_SPARRING_LOSES);
  g_assert_cmpint (judge (game_from ("W:Wd2:Be5", ""), "d2-c3"), ==, SHK_SPARRING_DRAWS);
  g_assert_cmpint (judge (game_from ("W:Wf2,h2:Bh4", ""), "h2-g3"), ==, SHK_SPARRING_WON);
  g_assert_cmpint (judge (game_from (triangle, "c3-a1 h4-d8 a1-c3 d8-h4 c3-a1 h4-d8"), "a1-c3"), ==,
                   SHK_SPARRING_REPEATS);

  /* After e3-h6 the next capture is 19 plies away. */
  g_assert_cmpint (judge (idle_game_ending_on (triangle, 10), "e3-h6"), ==, SHK_SPARRING_KEEPS_WIN);
  g_assert_cmpint (judge (idle_game_ending_on (triangle, 12), "e3-h6"), ==, SHK_SPARRING_TOO_SLOW);
}

/* A learner who plays at random is accepted exactly while the win stands, and can then finish. */
static void
test_sparring_wanderer (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 40; round++)
    {
      g_autoptr (ShkGame) game = game_from (PETROV, "");

      for (guint n_tries = 0; n_tries < round; n_tries++)
        {
          ShkRoute route = shk_choose_random_route (shk_game_get_position (game), rand);
          ShkSparringTurn turn = shk_sparring_answer (tables, game, &route);
          guint n_plies = shk_game_get_n_plies (game);

          for (guint i = 0; i < turn.length; i++)
            shk_game_play (game, &turn.routes[i]);
          g_assert_cmpint (g_str_equal (find_result (game), "wins"), ==,
                           shk_sparring_explain (turn.verdict) == NULL);
          if (turn.verdict != SHK_SPARRING_KEEPS_WIN)
            shk_game_truncate (game, n_plies);
        }

      g_assert_cmpuint (spar (game), >, 0);
    }
}

/* The introduction has no way to turn a move down, nor to show a reply. */
static void
test_differences (void)
{
  g_autoptr (GPtrArray) course = shk_course_load_differences ();

  g_assert_cmpuint (course->len, ==, 3);
  for (guint i = 0; i < course->len; i++)
    {
      const ShkLesson *lesson = course->pdata[i];
      const ShkLessonStep *step = lesson->steps->pdata[0];

      g_assert_cmpuint (lesson->steps->len, ==, 1);
      g_assert_cmpuint (step->answers->len, ==, 1);
      test_lesson (lesson);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GPtrArray) course = shk_course_load ();

  tables = shk_tablebase_new (NULL);
  engine = shk_engine_new (SHK_MAX_LEVEL, 1);
  shk_engine_set_hash_size (engine, 4);

  /* Two lessons with one id would be refused here. */
  for (guint i = 0; i < course->len; i++)
    {
      const ShkLesson *lesson = course->pdata[i];
      g_autofree char *path = g_strconcat ("/lessons/each/", lesson->id, NULL);

      g_test_add_data_func (path, lesson, test_lesson);
    }

  g_test_add_func ("/lessons/course", test_course);
  g_test_add_func ("/lessons/differences", test_differences);
  g_test_add_func ("/lessons/false-claims", test_false_claims);
  g_test_add_func ("/lessons/bad-files", test_bad_files);
  g_test_add_func ("/lessons/sparring/verdicts", test_sparring_verdicts);
  g_test_add_func ("/lessons/sparring/wanderer", test_sparring_wanderer);

  int status = g_test_run ();

  shk_engine_free (engine);
  shk_tablebase_unref (tables);

  return status;
}
