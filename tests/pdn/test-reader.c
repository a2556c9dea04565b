#include "pdn/shk-pdn-reader.h"
#include "support/records.h"

#define MOVES "1. c3-d4 f6-e5 2. d4:f6 g7:e5"

static void
assert_reads_as (const char *pdn, const char *moves)
{
  g_autoptr (ShkRecord) record = record_from (pdn);

  assert_moves (record, moves);
}

/* @expected has each game's plies, with "!" after those of a bad game. */
static void
assert_games (const char *pdn, const char *expected)
{
  g_autoptr (GPtrArray) records = records_from (pdn);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < records->len; i++)
    g_string_append_printf (found, "%s%u%s", i > 0 ? " " : "",
                            shk_node_get_ply (shk_record_get_end (records->pdata[i])),
                            shk_record_get_error (records->pdata[i]) != NULL ? "!" : "");
  g_assert_cmpstr (found->str, ==, expected);
}

/* Also checks that a game after the bad one is unharmed. */
static void
assert_fails (const char *pdn, ShkPdnError code, const char *message)
{
  g_autofree char *both = g_strconcat (pdn, "\n\n[Event \"Next\"]\n\n" MOVES " {fine} *", NULL);
  g_autoptr (GPtrArray) records = records_from (both);
  const GError *error = shk_record_get_error (records->pdata[0]);

  g_assert_error (error, SHK_PDN_ERROR, (int) code);
  assert_contains (error->message, message);
  g_assert_cmpuint (records->len, ==, 2);
  assert_moves (records->pdata[1], MOVES " {fine}");
}

static char *
repeat (const char *start, const char *part, guint count)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < count; i++)
    g_string_append (text, part);

  return g_string_free (text, FALSE);
}

static void
test_layouts (void)
{
  const char *layouts[] = {
    "c3-d4 f6-e5 d4:f6 g7:e5",
    "1.c3-d4 1...f6-e5 2.d4:f6 2. ... g7:e5.",
    "1 cd4, fe5; 2) d:f6 2… g:e5*",
    "1. c3 - d4 – f6 - e5\n2. d4 x f6 - g7 : e5",
    "1.22-18 11-15 2.18x11 08x15 3. - - 4. - -",
    "1. c3-d4 f6-e5\n2. d4:f6\tg7:e5",
    "[GameType \"25,W,8,8,A0,0\"][FEN \"W:W21-32:B1-12.\"]" MOVES,
    "[FEN \"\"]\n\n[GameType \"?\"]\n\n" MOVES,
  };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    assert_reads_as (layouts[i], MOVES);
}

static void
test_percent_comments (void)
{
  assert_reads_as ("% 1. a3-b4\n1. c3-d4 f6-e5 % 1-0 {\n2. d4:f6 %\ng7:e5",
                   "{1. a3-b4} 1. c3-d4 f6-e5 {1-0 &#123;} 2. d4:f6 g7:e5");
  assert_reads_as ("[White \"A\"]\n% Between tags\n[Black \"B\"]\n" MOVES, "{Between tags} " MOVES);
  assert_reads_as ("1. c3-d4*\n% Forced\nf6-e5", "1. c3-d4 $7 {Forced} 1... f6-e5");
}

static void
test_black_starts (void)
{
  assert_reads_as ("[FEN \"B:Wc3:Bf6\"] 1... fe5 2. cb4", "1... f6-e5 2. c3-b4");
  assert_reads_as ("[FEN \"B:Wc3:Bf6\"] 1. - fe5 2. cb4", "1... f6-e5 2. c3-b4");
  assert_reads_as ("/FEN \"B:Wc3:Bf6\"/ fe5 cb4", "1... f6-e5 2. c3-b4");
  assert_reads_as ("[FEN \"B:Wc3:Bf6\"] 23. ... fe5 24. cb4", "23... f6-e5 24. c3-b4");
}

static void
test_titles (void)
{
  const char *titles[] = { "Club final",
                           "3. Белые – Чёрные",
                           "12.05.2020, round 2: 1-0",
                           "2-0 in the cd4 opening",
                           "=====",
                           "[draft] (50% done)",
                           "Game 1" };

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *pdn = g_strconcat (titles[i], "\n" MOVES, NULL);
      g_autofree char *expected = g_strconcat ("{", titles[i], "} " MOVES, NULL);

      assert_reads_as (pdn, expected);
    }

  assert_reads_as ("Round 12 - " MOVES, "{Round 12 -} " MOVES);
  assert_reads_as ("Game 1: " MOVES, "{Game 1:} " MOVES);
  assert_reads_as ("[Event \"Club\"]\nFinal\n" MOVES " *\n\nThe end",
                   "{Final} " MOVES " {The end}");
}

static void
test_tags (void)
{
  g_autoptr (ShkRecord) record = record_from (
      "[Date   \"1950.\" ]\n[event \"The \"Spring\" Cup\"]\n[Site \"C:\\new\\\"]\n"
      "[White “One”]\n[Round 3]\n[Note \"a\"]\n[Note \"b\"]\n[DrawRules \"Tournament\"]\n");
  static const char *const expected[][2] = {
    { "Date", "1950." },
    { "Event", "The \"Spring\" Cup" },
    { "Site", "C:\\new\\" },
    { "White", "One" },
    { "Round", "3" },
    { "Note", "a; b" },
    { "DrawRules", "tournament" },
  };

  g_assert_cmpuint (shk_record_get_n_tags (record), ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_assert_cmpstr (shk_record_get_tag_name (record, i), ==, expected[i][0]);
      g_assert_cmpstr (shk_record_get_tag_value (record, i), ==, expected[i][1]);
    }
}

static void
test_results (void)
{
  static const struct
  {
    const char *text;
    ShkResult result;
  } cases[] = {
    { "1-0", SHK_RESULT_WHITE_WINS },   { "2-0", SHK_RESULT_WHITE_WINS },
    { "1:0", SHK_RESULT_WHITE_WINS },   { "0–1", SHK_RESULT_BLACK_WINS },
    { "0 - 2", SHK_RESULT_BLACK_WINS }, { "1-1", SHK_RESULT_DRAW },
    { "1/2-1/2", SHK_RESULT_DRAW },     { "½-½", SHK_RESULT_DRAW },
    { "½–½", SHK_RESULT_DRAW },         { "0,5-0,5", SHK_RESULT_DRAW },
    { "0-0", SHK_RESULT_NONE },         { "*", SHK_RESULT_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *pdn =
          g_strdup_printf (MOVES " %s [Result \"%s\"] " MOVES, cases[i].text, cases[i].text);
      g_autoptr (GPtrArray) records = records_from (pdn);

      assert_games (pdn, "4 4");
      g_assert_cmpint (shk_record_get_result (records->pdata[0]), ==, cases[i].result);
      g_assert_cmpint (shk_record_get_result (records->pdata[1]), ==, cases[i].result);
    }

  assert_reads_as ("[Result \"1-0\"] 1. cd4 0-1", "1. c3-d4 {0-1}");
  assert_reads_as ("[FEN \"W:WK1:B4\"] 1. 1-10 1-1", "1. b8-d6");
}

static void
test_notes (void)
{
  g_autoptr (ShkRecord) record = record_from (
      "{intro} 1. cd4!? $14 {so [%clk 1:02:03.45] far} {} {next}\nfe5(?) {[%clk 0:00:09]} {after}");
  guint n_glyphs;
  const guint8 *glyphs = shk_node_get_glyphs (node_at (record, 1), &n_glyphs);

  g_assert_cmpstr (shk_node_get_comment_after (node_at (record, 0)), ==, "intro");
  g_assert_cmpmem (glyphs, n_glyphs, "\5\16", 2);
  g_assert_cmpstr (shk_node_get_comment_after (node_at (record, 1)), ==, "so far");
  g_assert_cmpint (shk_node_get_clock (node_at (record, 1)), ==, 3723450);
  g_assert_cmpstr (shk_node_get_comment_before (node_at (record, 2)), ==, "next");
  g_assert_cmpstr (shk_node_get_comment_after (node_at (record, 2)), ==, "after");
  g_assert_cmpint (shk_node_get_clock (node_at (record, 2)), ==, 9000);

  assert_reads_as ("1. cd4 ± fe5 2. d:f6* g:e5 +- 2-0 {time}",
                   "1. c3-d4 {±} 1... f6-e5 2. d4:f6 $7 g7:e5 {+- time}");
  assert_reads_as (
      "1. cd4 (cb4 ba5 (fe5 1-1) bc5) {or} (gh4) ({none}) fe5",
      "1. c3-d4 (1. c3-b4 b6-a5 (1... f6-e5 {1-1}) 2. b4-c5) ({or} 1. g3-h4) {none} 1... f6-e5");
}

static void
test_where_games_end (void)
{
  assert_games ("", "");
  assert_games ("Only words\n% and a remark", "");
  assert_games ("1. cd4 1-0 1. cd4 fe5 ½-½\ncd4 *", "1 2 1");
  assert_games (MOVES "\n" MOVES "\n\nThird game\n" MOVES "\n[Event \"\"] cd4", "4 4 4 1");
  assert_games ("[Event \"a\"]\n\n[Site \"b\"]\n[Event \"b\"]\n\n1. cd4", "0 1");
  assert_games (MOVES " 1-0 *\n***\n1. 2-0", "4 0");
  assert_games ("1. cd4 fe5 2. ab4 ba5 1-0\n" MOVES " 0-1\n1. cd4 {oops 1-1\n" MOVES " {a}",
                "2! 4 1! 4");
  assert_games ("1. cd4 (cb4 1-0\n" MOVES, "1! 4");
  assert_games (MOVES " *\n\n1. zz yy", "4 0!");
}

static void
test_runs_on_past_a_draw (void)
{
  g_autofree char *pdn = repeat ("[FEN \"W:WKc1:BKb8\"] ", "cd2 ba7 dc1 ab8 ", 20);

  assert_games (pdn, "80");
}

static void
test_faults (void)
{
  assert_fails ("{a\nb}\n1. cd4 fe5\n2. a3-b4 ba5 1-0", SHK_PDN_ERROR_ILLEGAL_MOVE,
                "Game 1, line 4, move 2. a3-b4: Capturing is compulsory: d4:f6");
  assert_fails ("1. cd4 fe5 (fe7) *", SHK_PDN_ERROR_ILLEGAL_MOVE, "move 1... fe7: The square e7");
  assert_fails ("[FEN \"W:Wc1:Bb2,b4,d2,d4,d6\"] 9. c1:e7", SHK_PDN_ERROR_AMBIGUOUS_MOVE,
                "move 9. c1:e7: The move is ambiguous");
  assert_fails ("[FEN \"W:W50:B1\"]\n[GameType \"20\"] 1. 32-28", SHK_PDN_ERROR_GAME_TYPE,
                "line 2: GameType “20” is another kind of draughts");
  assert_fails ("[GameType \"250\"] *", SHK_PDN_ERROR_GAME_TYPE, "“250”");
  assert_fails ("[FEN \"W:Wa\t2:Bb8\"] *", SHK_PDN_ERROR_POSITION, "“a 2” is not a square");
  assert_fails ("[FEN \"W:Wa1:B\"][FEN \"B:Wa1:B\"] *", SHK_PDN_ERROR_SYNTAX, "given twice");
  assert_fails ("[DrawRules \"none\"] *", SHK_PDN_ERROR_SYNTAX, "not “none”");
  assert_fails ("[Event \"Club]\n[Site \"\"]\n1. cd4", SHK_PDN_ERROR_SYNTAX, "lacks a quotation");
  assert_fails ("1. c3-dd fe5", SHK_PDN_ERROR_SYNTAX, "“c3-dd” is not a move");
  assert_fails ("[Event \"Club\"]\n\nno moves", SHK_PDN_ERROR_SYNTAX, "line 3: “no moves” is not");
  assert_fails ("1. cd4 {open", SHK_PDN_ERROR_SYNTAX, "comment is opened but never closed");
  assert_fails ("1. cd4\n(cb4\nba5", SHK_PDN_ERROR_SYNTAX, "line 2: A variation is opened");
  assert_fails ("1. cd4 )", SHK_PDN_ERROR_SYNTAX, "has no opening one");
  assert_fails ("(1. cb4) 1. cd4", SHK_PDN_ERROR_SYNTAX, "has to follow the move");
  assert_fails ("1. - - 2. cd4", SHK_PDN_ERROR_SYNTAX, "were not recorded");
  assert_fails ("7. cd4", SHK_PDN_ERROR_SYNTAX, "no FEN tag gives the position");
  assert_fails ("1. cd4 /FEN \"W:Wa1:Bh8\"/ ab2", SHK_PDN_ERROR_SYNTAX, "not supported");
}

static void
test_limits (void)
{
  g_autofree char *opened = repeat ("1. cd4", "(cd4", SHK_PDN_MAX_NESTING);
  g_autofree char *deepest = repeat (opened, ")", SHK_PDN_MAX_NESTING);
  g_autofree char *too_deep = repeat (opened, "(cd4", 1);
  g_autofree char *most_tags = repeat ("", "[A \"\"]", SHK_PDN_MAX_TAGS);
  g_autofree char *too_many_tags = repeat (most_tags, "[A \"\"] *", 1);
  g_autofree char *longest =
      repeat ("[FEN \"W:WKc1:BKb8\"] ", "c1d2 b8a7 d2c1 a7b8 ", SHK_PDN_MAX_MOVES / 4);
  g_autofree char *too_long = repeat (longest, "c1d2", 1);

  assert_games (deepest, "1");
  assert_fails (too_deep, SHK_PDN_ERROR_LIMIT, "deeper than the limit of 256");
  assert_games (most_tags, "0");
  assert_fails (too_many_tags, SHK_PDN_ERROR_LIMIT, "more tags than the limit of 256");
  assert_games (too_long, "1000000!");
}

/* Were the reader to look to the end of the text from each of these, it would take hours. */
static void
test_repetitive_text (void)
{
  const char *parts[] = { "{",   "(",        "[A \"",      "/FEN \"", "{a}",
                          "a\n", "1 ",       "!",          "({a})",   "\n\na",
                          "(a ", "a ({a}) ", "Белые: a1 ", "; a",     "a 9. cd4 " };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *pdn = repeat (MOVES " ", parts[i], 500000);
      g_autoptr (GPtrArray) records = records_from (pdn);

      g_assert_cmpuint (shk_node_get_ply (shk_record_get_end (records->pdata[0])), ==, 4);
    }
}

static void
test_ranges (void)
{
  const char *text = "1. cd4 1-0\n\n[Event \"Б\"]\n1. cd4 cd4 *\n";
  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);
  ShkPdnRange range;
  g_autoptr (ShkRecord) first = shk_pdn_reader_next (reader, NULL);
  g_autoptr (ShkRecord) second = shk_pdn_reader_next (reader, &range);
  g_autoptr (ShkRecord) again = shk_pdn_read_range (text, &range);

  g_assert_no_error (shk_record_get_error (first));
  g_assert_null (shk_pdn_reader_next (reader, NULL));
  g_assert_cmpuint (range.start, ==, 12);
  g_assert_cmpuint (range.end, ==, strlen (text) - 1);
  g_assert_cmpuint (range.line, ==, 3);
  g_assert_cmpuint (range.number, ==, 2);
  assert_same_record (second, again);
  assert_contains (shk_record_get_error (again)->message, "Game 2, line 4, move 1... cd4");
}

static void
test_failure_hint (void)
{
  g_assert_null (shk_pdn_get_failure_hint (1, 1));
  g_assert_null (shk_pdn_get_failure_hint (10, 5));
  assert_contains (shk_pdn_get_failure_hint (3, 2), "another kind of draughts");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/layouts", test_layouts);
  g_test_add_func ("/reader/percent-comments", test_percent_comments);
  g_test_add_func ("/reader/black-starts", test_black_starts);
  g_test_add_func ("/reader/titles", test_titles);
  g_test_add_func ("/reader/tags", test_tags);
  g_test_add_func ("/reader/results", test_results);
  g_test_add_func ("/reader/notes", test_notes);
  g_test_add_func ("/reader/where-games-end", test_where_games_end);
  g_test_add_func ("/reader/runs-on-past-a-draw", test_runs_on_past_a_draw);
  g_test_add_func ("/reader/faults", test_faults);
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/repetitive-text", test_repetitive_text);
  g_test_add_func ("/reader/ranges", test_ranges);
  g_test_add_func ("/reader/failure-hint", test_failure_hint);
  return g_test_run ();
}
