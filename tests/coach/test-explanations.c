#include "coach/review/shk-bind.h"
#include "coach/review/shk-remark.h"
#include "support/support.h"

static ShkSequel
sequel_from (const char *fen, const char *moves)
{
  g_autoptr (ShkGame) game = game_from (fen, moves);
  ShkSequel sequel = { .positions = { position_from (fen) } };

  for (guint ply = 0; ply < shk_game_get_n_plies (game); ply++)
    shk_sequel_append (&sequel, shk_game_get_route (game, ply));

  return sequel;
}

/* Each motif's line is followed by a near twin in which it must not be named. */
static void
test_motifs (void)
{
  static const struct
  {
    const char *fen;
    const char *moves;
    guint first_ply;
    ShkMotif motif;
  } cases[] = {
    { "W:Wa1,c3,h2:Bb8,c5", "c3-d4 c5:e3 a1-b2", 1, SHK_MOTIF_HANGING_PIECE },
    { "W:Wa1,c3,f2,g1:Bb8,c5", "c3-d4 c5:e3 f2:d4 b8-c7", 1, SHK_MOTIF_NONE },
    { "W:Wa3,a5,c3,f2:Bc5,d6,f4,g5", "f2-e3 f4:d2:b4 a5:c3 g5-h4", 1, SHK_MOTIF_EXCHANGE },
    /* Taking back is no gain. */
    { "B:Wa3,c1,g5,h2:Bc5,h4,h6", "h4:f6 a3-b4 c5:a3", 0, SHK_MOTIF_CONCESSION },
    { "B:Wa3,c1,g5,h2:Bc5,h4,h6", "h4:f6 h2-g3", 0, SHK_MOTIF_NONE },
    { "B:Wb2,d6,e1,h2:Ba5,a7,b6,f8,h8", "b6-c5 d6:b4 a5:c3:a1 h2-g3", 0, SHK_MOTIF_SHOT },
    { "B:Wa1,b2,d6,e1,h2:Ba5,a7,b6,f8,h8", "b6-c5 d6:b4 a5:c3 b2:d4", 0, SHK_MOTIF_NONE },
    { "B:Wa1,b2,c5,d2,d4,e3,f2,f4,g3:Ba5,a7,b8,c7,d8,e7,f8,h4,h6",
      "h6-g5 f4:h6 f8-g7 h6:f8:d6 c7:e5:c3:e1", 0, SHK_MOTIF_SHOT_TO_KING },
    { "B:Wa1,b2,c5,d2,d4,e1,e3,f2,f4,g3:Ba5,a7,b8,c7,d8,e7,f8,h4,h6",
      "h6-g5 f4:h6 f8-g7 h6:f8:d6 c7:e5:c3 b2:d4", 0, SHK_MOTIF_NONE },
    { "B:Wa3,c1,c3,f4,g5:Be7,f8,g7,h6,h8", "g7-f6 a3-b4 f6:h4", 0, SHK_MOTIF_ATTACK },
    { "W:Wa1,c3,e3:Bc5,h8", "c3-d4 c5-b4 a1-b2", 0, SHK_MOTIF_NONE },
    { "W:WKd8,f4:BKd4,h6,h8", "f4-e5 d4:f6 d8:h4 h8-g7", 0, SHK_MOTIF_TRAPPED_KING },
    { "B:WKd8,a3:BKa1,h8", "a1-f6 d8:h4 h8-g7", 1, SHK_MOTIF_TAKEN_KING },
    { "W:Wd2,f4,g1,h6:Bb8,e7,f6,h2", "f4-e5 f6:d4 h6-g7 b8-c7 g7-h8", 0, SHK_MOTIF_BREAKTHROUGH },
    { "W:Wh2,a7:Bd2,h6", "a7-b8 d2-c1 b8-a7", 0, SHK_MOTIF_NONE },
    { "W:Wb4,c3,d4,e3:Bd6,f6,h4", "e3-f4 h4-g3 f4:h2", 0, SHK_MOTIF_NO_SAFE_MOVES },
    { "W:Wb4,c3,d4,e3:Bd6,f6,h4,h8", "e3-f4 h4-g3 f4:h2", 0, SHK_MOTIF_CONCESSION },
    { "W:Wa1,g1:Bh2", "a1-b2", 0, SHK_MOTIF_BLOCKADE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s %s", cases[i].fen, cases[i].moves);

      ShkSequel sequel = sequel_from (cases[i].fen, cases[i].moves);

      g_assert_cmpint (shk_sequel_find_motif (&sequel, cases[i].first_ply, NULL).motif, ==,
                       cases[i].motif);
    }
}

static void
test_no_count_where_kings_outweigh_it (void)
{
  static const char *const cases[][2] = {
    { "W:Wa1,c1,c3,g1,h2:Bb8,c5,h8", " White ends the line 1 piece up." },
    { "W:WKa1,c1,c3,g1,h2:BKb8,c5,h8", " White ends the line 1 piece up." },
    { "W:WKa1,c1,c3,g1,h2:Bb8,c5,h8", " White ends the line 1 piece up." },
    { "W:Wa1,c1,c3,g1,h2:BKb8,c5,h8", "" },
    { "W:Wa1,c3,g1,h2:Bb8,c5,h8", " The line ends with as many pieces on each side." },
    { "W:Wa1,c3,g1,h2:BKb8,c5,h8", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ShkSequel line = sequel_from (cases[i][0], "c3-d4 c5:e3");
      ShkExplanation explanation = { .finding = shk_sequel_find_motif (&line, 1, NULL),
                                     .start = line.positions[0],
                                     .length = line.length,
                                     .routes = { line.routes[0], line.routes[1] } };
      g_autofree char *text = shk_explanation_to_text (&explanation);
      g_autofree char *expected = g_strconcat (
          "This leaves the piece on d4 hanging: Black takes it with c5:e3.", cases[i][1], NULL);

      g_assert_cmpstr (text, ==, expected);
    }
}

static void
test_binds (void)
{
  ShkSequel held =
      sequel_from ("W:Wa1,f2,h2,h4:Bb8,f6,g5,h6", "f2-g3 b8-a7 a1-b2 a7-b6 b2-a3 b6-a5 a3-b4");
  ShkSequel broken =
      sequel_from ("W:Wa1,f2,h2,h4:Bb8,f6,g5,h6", "f2-g3 b8-a7 a1-b2 f6-e5 h4:f6:d4 a7-b6 b2-a3");
  ShkSequel loose =
      sequel_from ("W:Wa1,f2,h2,h4:Bb8,f6,g5,h6", "a1-b2 b8-a7 b2-a3 a7-b6 a3-b4 b6-a5 b4-c5");

  g_assert_cmphex (shk_sequel_find_bind (&held, 0, NULL).squares, ==,
                   shk_square_bit (square_from ("f6")) | shk_square_bit (square_from ("g5"))
                       | shk_square_bit (square_from ("h6")));
  g_assert_cmpint (shk_sequel_find_bind (&held, 0, &held).motif, ==, SHK_MOTIF_NONE);
  g_assert_cmpint (shk_sequel_find_bind (&broken, 0, NULL).motif, ==, SHK_MOTIF_NONE);
  g_assert_cmpint (shk_sequel_find_bind (&loose, 0, NULL).motif, ==, SHK_MOTIF_NONE);
}

/* The title, and then the reason. */
static char *
remark_on (const char *fen, const char *move)
{
  g_autoptr (ShkGame) game = game_from (fen, "");
  ShkRoute route = route_from (shk_game_get_position (game), move);
  ShkJudgement judgement;

  shk_judge_move (game, &route, SHK_JUDGEMENT_NODES, NULL, &judgement);

  g_autofree char *reason = shk_remark_tell_reason (&judgement);
  char *remark = g_strjoin (": ", shk_remark_get_title (&judgement), reason, NULL);

  g_test_message ("%s %s: %s", fen, move, remark);
  return remark;
}

/* The words are a regular expression for the whole remark. */
typedef struct
{
  const char *fen;
  const char *move;
  const char *words;
} Saying;

static void
check_sayings (const Saying *sayings, gsize n_sayings)
{
  for (gsize i = 0; i < n_sayings; i++)
    {
      g_autofree char *remark = remark_on (sayings[i].fen, sayings[i].move);

      if (!g_regex_match_simple (sayings[i].words, remark, G_REGEX_ANCHORED, 0))
        g_test_fail_printf ("%s: “%s” is not “%s”", sayings[i].move, remark, sayings[i].words);
    }
}

static void
test_ideas (void)
{
  static const Saying sayings[] = {
    { "B:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,d6,f4,f6,h6", "d6-e5",
      "Blunder: This allows a shot. White gives 1 piece with d2-e3 and takes 2." },
    { "W:Wa3,c1,c3,c5,d2,e1,g1,h2:Ba5,a7,b8,c7,e7,f4,g7,h4,h6", "g1-f2",
      ".*: This misses a shot. White gives 2 pieces, starting with c5-b6, and takes 3." },
    { "B:Wa3,b2,d4,f2,f4:Bb6,c7,e7,f6,h8", "c7-d6",
      "Blunder: This allows a breakthrough.* The key is White’s sacrifice f4-e5.* king on b8." },
    { "B:WKd8,f4:BKc3,g7,h6", "c3-d4",
      ".*trapped. Starting with f4-e5, White catches the king on f6." },
    { "B:Wb4,c3,d4,e3:Bd6,f6,g5", "g5-h4", ".*After e3-f4, every move of Black’s loses a piece." },
    { "B:Wa1,a3,b2,c1,c3,d2,e1,e3,f4,g1,g3,h4:Ba5,a7,b8,c5,d6,d8,e7,f6,f8,g7,h6,h8", "c5-b4",
      "Blunder: .* cannot be defended.* After b2-a3 White attacks the piece on b4" },
    { "B:Wa3,a5,c5,d2,f4,h4:Ba7,d8,f2,f6,h6", "d8-c7",
      ".*: This walks into a bind. It comes 1 move later. After .*, none of Black’s men on b6, a7, "
      "c7" },
    { "W:Wa1,c1,c3:Ba7,b4,d4,d8,f6", "c3:a5",
      ".*: This is the wrong capture: c3:e5:g7 comes out 1 piece better" },
    /* The better move gives up a man too, but for a king. */
    { "W:Wa5,b2,g3,h6:Bc5,e5,f6,f8", "a5-b6", "Blunder: This leaves the piece on b6 hanging" },
    /* The threat is named, and not only the man that is given up to avoid it. */
    { "B:Wd2,e3,f4,h4:Bb6,d6,h6,h8", "d6-c5",
      "Blunder: .*sacrifice e3-d4.*give up a piece with h6-g5" },
    /* A win is missed, and the bind that follows leaves the game level. */
    { "B:Wa3,b2,c1,c3,e1,e3,f2,f4,h2:Ba5,c5,d6,d8,f6,f8,g7,h4,h6", "f6-g5",
      "Blunder: This misses" },
    /* Either move crowns the man. */
    { "B:Wb4,c3,h2:Bb8,f2", "f2-e1", "(?!.*breakthrough)" },
  };

  check_sayings (sayings, G_N_ELEMENTS (sayings));
}

static void
test_results_thrown_away (void)
{
  static const Saying sayings[] = {
    { "B:Wd6,h4:BKd2,f8", "d2-c3", "Missed Win: .*The ending was won, and the win is gone." },
    { "W:Wc3,g1:Bb6,e3", "c3-b4", "Blunder: .*The ending is now lost." },
    { "B:Wb4,c3,h2:Bb8,f2", "f2-e1", "Blunder: .*The ending was won, and is now lost." },
    /* Positions that look bad, and hold. */
    { "W:Wg1,g3,Kf8:Ba5,Kh6,Kh8", "f8-a3", "Blunder: This lets the king be trapped." },
    { "W:Wd2,f2,h2,a3,c3,g3,h4,a5:Bf4,c5,e5,d6,f6,h6,c7,g7", "c3-b4", "Blunder: .*lost by force" },
    { "B:We1,g1,b2,d2,f2,a3,e3,d4,f4,e5:Bh4,c5,g5,b6,h6,e7,g7,b8,d8,f8", "b8-c7", "Blunder" },
    /* The first was lost already, and the second is still won. */
    { "W:Wc1:BKb8,Kf8,Kh4", "c1-b2", "(?!Blunder|.*now lost)" },
    { "W:WKb8,Kf8,Kh4:Ba7", "h4-e1", "(Best|Good) Move$" },
  };

  check_sayings (sayings, G_N_ELEMENTS (sayings));
}

static void
test_gifts_are_never_good (void)
{
  static const Saying sayings[] = {
    /* In games that are lost, won, and drawn either way. */
    { "W:Wa1,c1,e1,b2,d2,h2,e3,g3,c5:Bd4,a5,h6,a7,g7,b8,d8,f8,h8", "c5-b6",
      "Inaccuracy: .*hanging" },
    { "W:Wa1,a3,c1,c3,e1,e3,g1,g3,h2:Bb8,c5,h8", "a3-b4",
      "Inaccuracy: This leaves the piece on b4 hanging: Black takes it with c5:a3." },
    { "W:WKa1,e3:BKh2", "e3-f4", "Inaccuracy: .*hanging" },
    { "W:Wa1,c1,e3,g1:Bb6,b8,d2,d8,f8,g7,h4,h6,h8", "c1-b2", "Inaccuracy: .*e3 hanging" },
    { "W:Wa1,a3,a5,c3,h2:Bb8,d8,e5,e7,f6,g7,h6", "c3-d4", "Inaccuracy: .*d4 hanging" },
    { "B:Wa1,a3,b4,c1,c3,d2,e3,f2,g1,g3:Ba5,b8,c5,c7,d6,d8,f6,f8,g5,g7,h6,h8", "g5-f4",
      "Inaccuracy: The exchange goes wrong" },
    /* This man is only lent. */
    { "W:Wa3,a5,c1,c3,d2,d4,e1,e3,f2,f4,g1:Ba7,b6,c5,c7,d6,d8,f6,f8,g5,h6,h8", "f4-e5",
      "(?!.*hanging)" },
  };

  check_sayings (sayings, G_N_ELEMENTS (sayings));
}

static void
test_level_exchanges_win_nothing (void)
{
  static const Saying sayings[] = {
    { "B:Wc1,d2,f2,h2,a3,g5:Bh4,c5,h6,d8,f8", "h6:f4", "(Best|Good) Move$" },
    { "B:Wa1,c1,e1,d2,e3,g3,f4,e5:Ba3,a5,b6,e7,g7,b8,d8,f8", "d8-c7", "(Best|Good) Move$" },
  };

  check_sayings (sayings, G_N_ELEMENTS (sayings));
}

static void
test_praise (void)
{
  static const Saying sayings[] = {
    { "W:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,e5,f4,f6,h6", "d2-e3",
      "Sound Sacrifice: .*White gives 1 piece with d2-e3 and takes 2." },
    { "W:Wa3,b2,d4,f2,f4:Bb6,d6,e7,f6,h6", "f4-e5", "Sound Sacrifice: .*king on b8." },
    { "W:Wa3,d2,f2,h2,h4:Bd6,d8,e5,f4,h6", "f2-g3", "Only Move" },
    { NULL, "c3-d4", "(Best|Good) Move$" },
  };

  check_sayings (sayings, G_N_ELEMENTS (sayings));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explanations/motifs", test_motifs);
  g_test_add_func ("/explanations/no-count-where-kings-outweigh-it",
                   test_no_count_where_kings_outweigh_it);
  g_test_add_func ("/explanations/binds", test_binds);
  g_test_add_func ("/explanations/ideas", test_ideas);
  g_test_add_func ("/explanations/results-thrown-away", test_results_thrown_away);
  g_test_add_func ("/explanations/gifts-are-never-good", test_gifts_are_never_good);
  g_test_add_func ("/explanations/level-exchanges-win-nothing", test_level_exchanges_win_nothing);
  g_test_add_func ("/explanations/praise", test_praise);
  return g_test_run ();
}
