#include "pdn/shk-move-text.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"
#include "support/support.h"

#define START "W:W21-32:B1-12"

/* From e1 to e5 on the left or on the right, and on round to e1. */
#define TWO_WAYS "W:We1:Bd2,d4,f2,f4"
#define FORK "W:Wc1:Bb2,b4,d2,d4,d6"

static void
assert_reads_as (const char *fen, const char *text, const char *expected)
{
  ShkPosition position = position_from (fen);
  g_autoptr (GError) error = NULL;
  ShkRoute route;

  shk_move_text_parse (&position, text, &route, &error);
  g_assert_no_error (error);

  g_autofree char *found = shk_notation_format (&route);

  g_assert_cmpstr (found, ==, expected);
}

static void
assert_refused (const char *fen, const char *text, ShkPdnError code, const char *reason)
{
  ShkPosition position = position_from (fen);
  g_autoptr (GError) error = NULL;
  ShkRoute route;

  g_assert_false (shk_move_text_parse (&position, text, &route, &error));
  g_assert_error (error, SHK_PDN_ERROR, (int) code);
  assert_contains (error->message, reason);
}

static void
assert_written_as (const char *fen, const char *whole, const char *expected)
{
  ShkPosition position = position_from (fen);
  ShkRoute route = route_from (&position, whole);
  g_autofree char *text = shk_move_text_format (&position, &route);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_spellings (void)
{
  const char *quiet[] = { "c3-d4", "c3d4",  "cd4", "c-d4",      "C3-D4",
                          "22-18", "с3—d4", "Сd4", " c3 − d4\n" };
  const char *captures[] = { "h6:f8:b4:e1", "h6:e1", "h6xe1",      "H6XE1", "h6×е1",
                             "Н6хЕ1",       "h:e1",  "he1",        "h6-e1", "h6:b4:e1",
                             "h6 : e1",     "12x31", "12:03:17:31" };

  for (guint i = 0; i < G_N_ELEMENTS (quiet); i++)
    assert_reads_as (START, quiet[i], "c3-d4");
  for (guint i = 0; i < G_N_ELEMENTS (captures); i++)
    assert_reads_as ("W:Wh6:Bg7,c5,d2", captures[i], "h6:f8:b4:e1");
}

static void
test_reasons (void)
{
  static const char *const cases[][3] = {
    { START, "d4-e5", "There is no piece on d4" },
    { START, "f6-g5", "It is White’s turn, and the piece on f6 is Black’s" },
    { START, "c3-c4", "c4 is a light square" },
    { START, "34-29", "only the squares a1 to h8, or 1 to 32" },
    { START, "h3-i4", "only the squares a1 to h8, or 1 to 32" },
    { START, "b2-c3", "The square c3 is occupied" },
    { START, "b2-d4", "That piece is blocked" },
    { START, "c3-e5", "no such move, only c3-b4, c3-d4" },
    { START, "c3:d4", "There is nothing to capture" },
    { "B:Wa1:Bd4", "d4-e5", "A man moves backward only to capture" },
    { "B:Wa1:Bd4", "ab4", "Black has no piece on the a file" },
    { "W:Wc3,g3:Bd4", "g3-h4", "Capturing is compulsory: c3:e5" },
    { "W:Wc3,g3:Bd4", "c3:a5", "no such capture, only c3:e5" },
    { "W:Wc3:Bd4,f6", "c3:e5", "played to its end: c3:e5:g7" },
    { "B:Wc3:B", "b6-a5", "The game is already over" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1], SHK_PDN_ERROR_ILLEGAL_MOVE, cases[i][2]);

  assert_refused (START, "", SHK_PDN_ERROR_SYNTAX, "“” is not a move");
  assert_refused (START, "c3-d4\te5", SHK_PDN_ERROR_SYNTAX, "“c3-d4 e5” is not a move");
  assert_refused (START, "c3-\xff", SHK_PDN_ERROR_SYNTAX, "“c3-�” is not a move");
}

static void
test_ambiguity (void)
{
  assert_refused (FORK, "c1:e7", SHK_PDN_ERROR_AMBIGUOUS_MOVE, "c1:a3:c5:e7, c1:e3:c5:e7");
  assert_refused ("W:Wd2,d6:Bc3,c5", "d:b4", SHK_PDN_ERROR_AMBIGUOUS_MOVE, "d2:b4, d6:b4");
  assert_refused ("W:Wc3,Kc5:Bh6", "cd4", SHK_PDN_ERROR_AMBIGUOUS_MOVE, "c3-d4, c5-d4");
  assert_reads_as (FORK, "c1:e3:e7", "c1:e3:c5:e7");

  /* Either way round takes the same four. */
  assert_reads_as (TWO_WAYS, "e1:e1", "e1:c3:e5:g3:e1");
  assert_reads_as (TWO_WAYS, "e1:g3:e5:c3:e1", "e1:g3:e5:c3:e1");
}

static void
test_formatting (void)
{
  assert_written_as (START, "c3-d4", "c3-d4");
  assert_written_as ("W:Wh6:Bg7,c5,d2", "h6:f8:b4:e1", "h6:e1");
  assert_written_as (FORK, "c1:a3:c5:e7", "c1:a3:c5:e7");
  assert_written_as (TWO_WAYS, "e1:c3:e5:g3:e1", "e1:c3:e5:g3:e1");
  assert_written_as ("W:WKa1:Bb2,g7", "a1:c3:h8", "a1:h8");
  assert_written_as ("W:WKa1:Bb2,g7", "a1:e5:h8", "a1:e5:h8");
}

static guint
count_routes_with_ends (GArray *routes, const ShkMove *move)
{
  guint count = 0;

  for (guint i = 0; i < routes->len; i++)
    count += g_array_index (routes, ShkRoute, i).move.from == move->from
             && g_array_index (routes, ShkRoute, i).move.to == move->to;

  return count;
}

static void
test_every_route_reads_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_whole_routes_that_abbreviate = 0;

  for (int i = 0; i < 20000; i++)
    {
      ShkPosition position = random_position (rand);
      g_autoptr (GArray) routes = shk_position_list_routes (&position);

      for (guint j = 0; j < routes->len; j++)
        {
          const ShkRoute *route = &g_array_index (routes, ShkRoute, j);
          g_autofree char *text = shk_move_text_format (&position, route);
          ShkRoute read;

          g_assert_true (shk_move_text_parse (&position, text, &read, NULL));
          g_assert_cmpint (shk_route_compare (route, &read), ==, 0);
          n_whole_routes_that_abbreviate +=
              route->n_hops == 1 && count_routes_with_ends (routes, &route->move) > 1;
        }
    }

  /* Such as a1:d4, where a longer capture from a1 also ends on d4. */
  g_assert_cmpuint (n_whole_routes_that_abbreviate, >, 0);
}

static void
test_whole_game (void)
{
  g_autoptr (ShkGame) game = shk_game_new_initial (SHK_RUSSIAN);
  g_autofree char *empty = shk_move_text_format_game (game);
  const char *moves[] = { "c3-d4", "f6-e5", "d4:f6" };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_true (shk_game_play_text (game, moves[i]));

  g_autofree char *text = shk_move_text_format_game (game);

  g_assert_cmpstr (empty, ==, "");
  g_assert_cmpstr (text, ==, "1. c3-d4 f6-e5 2. d4:f6");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/move-text/spellings", test_spellings);
  g_test_add_func ("/move-text/reasons", test_reasons);
  g_test_add_func ("/move-text/ambiguity", test_ambiguity);
  g_test_add_func ("/move-text/formatting", test_formatting);
  g_test_add_func ("/move-text/whole-game", test_whole_game);
  g_test_add_func ("/move-text/every-route-reads-back", test_every_route_reads_back);
  return g_test_run ();
}
