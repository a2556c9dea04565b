/* Games as books and web pages give them. */

#include "pdn/shk-pdn-mending.h"
#include "pdn/shk-pdn-writer.h"
#include "rules/shk-notation.h"
#include "support/records.h"

#define FIRST "1. g3-f4 b6-a5"
#define SECOND "2. h2-g3 a7-b6"
#define BOOK "Белые: a3, c3, дамка e1. Чёрные: b6, f6, h6."

typedef struct
{
  const char *text;
  const char *expected;
} Case;

static void
assert_all_read_as (const Case *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_test_message ("%s", cases[i].text);

      g_autoptr (ShkRecord) record = record_from (cases[i].text);

      assert_moves (record, cases[i].expected);
      assert_survives_writing (record);
    }
}

static void
assert_all_fail (const Case *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_test_message ("%s", cases[i].text);

      g_autoptr (GPtrArray) records = records_from (cases[i].text);

      g_assert_cmpuint (records->len, ==, 1);
      g_assert_nonnull (shk_record_get_error (records->pdata[0]));
      assert_contains (shk_record_get_error (records->pdata[0])->message, cases[i].expected);
    }
}

static void
test_commentary (void)
{
  static const Case cases[] = {
    { FIRST ". На борт. " SECOND, FIRST " {На борт.} " SECOND },
    { FIRST "\n\nИ далее " SECOND, FIRST " {И далее} " SECOND },
    { FIRST ", и ничья.", FIRST " {и ничья.}" },
    { FIRST "; на борт " SECOND, FIRST " {на борт} " SECOND },
    { FIRST " ; then 2. c3-d4 is usual\n" SECOND, FIRST " {then 2. c3-d4 is usual} " SECOND },
    { FIRST " ; " SECOND, FIRST " " SECOND },
    { FIRST " В 50 % партий " SECOND, FIRST " {В 50 % партий} " SECOND },
    { FIRST " Счёт был 1:0 в матче. " SECOND, FIRST " {Счёт был 1:0 в матче.} " SECOND },
    { FIRST " См. диаграмму 2. Далее " SECOND, FIRST " {См. диаграмму 2. Далее} " SECOND },
    { FIRST " Ход (см. рис. 3) на борт. " SECOND, FIRST " {Ход (см. рис. 3) на борт.} " SECOND },
    { FIRST " (смотрите рисунок) " SECOND, FIRST " {смотрите рисунок} " SECOND },
    { FIRST " (грозит 2... a7-b6) " SECOND, FIRST " {грозит 2... a7-b6} " SECOND },
    { FIRST " (или 1... b6-c5 2. h2-g3 с игрой) " SECOND,
      FIRST " ({или} 1... b6-c5 2. h2-g3 {с игрой}) " SECOND },
    { FIRST " (лучше b6-c5)", FIRST " ({лучше} 1... b6-c5)" },
    { "1. g3-f4 Диаграмма 5. b6-a5 " SECOND, "1. g3-f4 {Диаграмма 5.} 1... b6-a5 " SECOND },
    { "1. g3-f4\n\nДалее последовало b6-a5", "1. g3-f4 {Далее последовало} 1... b6-a5" },
    { "1. g3-\nf4 1-0\n{on time} 1-0", "1. g3-f4 {on time}" },
    { "1. g3-f4 The game went on b6-a5", "1. g3-f4 {The game went on} 1... b6-a5" },
    { "1. cb4 Затем hg5 2. ed4 de5 3. ba5", "1. c3-b4 {Затем} 1... h6-g5 2. e3-d4 d6-e5 3. b4-a5" },
    { "1. g3-f4 Сильно. b6-a5", "1. g3-f4 {Сильно.} 1... b6-a5" },
    { "1. g3-f4 Чёрные ответили b6-a5 " SECOND, "1. g3-f4 {Чёрные ответили} 1... b6-a5 " SECOND },
    { "1. g3-f4 и Чёрные сдались 1-0", "1. g3-f4 {и Чёрные сдались}" },
  };

  assert_all_read_as (cases, G_N_ELEMENTS (cases));
}

static void
test_moves_that_are_only_named (void)
{
  static const Case cases[] = {
    { FIRST " Грозит f6-g5. " SECOND, FIRST " {Грозит f6-g5.} " SECOND },
    { FIRST " Лучше 1... b6-c5 2. c3-b4. " SECOND, FIRST " {Лучше 1... b6-c5 2. c3-b4.} " SECOND },
    { FIRST " Плохо 2. c3-b4 a5:c3 3. b2:d4.\n" SECOND,
      FIRST " {Плохо 2. c3-b4 a5:c3 3. b2:d4.} " SECOND },
    { FIRST " Плохо 2. c3-b4, и потому " SECOND, FIRST " {Плохо 2. c3-b4, и потому} " SECOND },
    { "1. g3-f4 Можно и 1. c3-d4. 1... b6-a5", "1. g3-f4 {Можно и 1. c3-d4.} 1... b6-a5" },
    { FIRST ". Возможно и 1... b6-c5 2. h2-g3 с игрой.",
      FIRST " {Возможно и 1... b6-c5 2. h2-g3 с игрой.}" },
    { "1. g3-f4 Нельзя 1... f6-g5 из-за потери. b6-a5 " SECOND,
      "1. g3-f4 {Нельзя 1... f6-g5 из-за потери.} 1... b6-a5 " SECOND },
    { FIRST " Если 2. c3-d4 a7-b6 3. b2-c3, то ничего. Сыграли " SECOND,
      FIRST " {Если 2. c3-d4 a7-b6 3. b2-c3, то ничего. Сыграли} " SECOND },
    { FIRST " White resigned in view of " SECOND, FIRST " {White resigned in view of " SECOND "}" },
    { FIRST " На 2. c3-b4 следует удар.", FIRST " {На 2. c3-b4 следует удар.}" },
    { FIRST " белые стоят лучше " SECOND, FIRST " {белые стоят лучше} " SECOND },
    { "Кол начинают ходом 1. c3-d4, но не тут.\n" FIRST,
      "{Кол начинают ходом 1. c3-d4, но не тут.} " FIRST },
    { FIRST " Грозит c3-d4 с игрой", FIRST " {Грозит c3-d4 с игрой}" },
  };

  assert_all_read_as (cases, G_N_ELEMENTS (cases));
}

static void
test_slips_are_not_commentary (void)
{
  static const Case cases[] = {
    { FIRST " 2. h2-gg", "“h2-gg” is not a move" },
    { FIRST " 2. hg", "“hg” is not a move" },
    { "1. g3-f4 b6-", "“b6-” is not a move" },
    { FIRST " И далее 2. h2-gg a7-b6", "“h2-gg” is not a move" },
    { FIRST "\n\nИ далее 2. h2-g4 a7-b6", "g4 is a light square" },
    { FIRST " Потом. 3. h2-g3 h2-g3", "There is no piece on h2" },
    { "1. g3-f4 Затем " SECOND, "It is Black’s turn" },
    { FIRST "\n2. c3-d4 слабее.\n" SECOND, "It is Black’s turn" },
    { "Последовало 15. c3-d4 f6-g5", "no FEN tag gives the position" },
  };

  assert_all_fail (cases, G_N_ELEMENTS (cases));
}

static void
test_scanned_and_typed_signs (void)
{
  static const Case cases[] = {
    { "l. gЗ-f4 bб-aS 2. h2-gз a7-b6 З. gl-h2", FIRST " " SECOND " 3. g1-h2" },
    { "1. gf4 ba5 2. hgЗ", FIRST " 2. h2-g3" },
    { FIRST "X", FIRST " {X}" },
    { FIRST " Х.", FIRST " {Х}" },
    { FIRST "x\n", FIRST " {x}" },
    { "1. g3-f4 {a} {b} (1. c3-d4) {c} b6-a5", "1. g3-f4 {a b} (1. c3-d4) {c} 1... b6-a5" },
    { "1. g3-f4 {[%clock w0:02:55 B0:03:00]} b6-a5 {[%clock W0:02:55 b0:02:51] ok}",
      "1. g3-f4 {[%clk 0:02:55]} 1... b6-a5 {[%clk 0:02:51] ok}" },
    { "1. g3-f4 {[%clock 0:49:11]}", "1. g3-f4 {[%clk 0:49:11]}" },
    { "1. g3-f4 {[%clock B0:49:11]}", "1. g3-f4 {&#91;%clock B0:49:11]}" },
    { FIRST " вез del", FIRST " {вез del}" },
  };

  assert_all_read_as (cases, G_N_ELEMENTS (cases));
}

static void
test_positions (void)
{
  static const Case cases[] = {
    { BOOK, "W:Wa3,c3,Ke1:Bb6,f6,h6" },
    { "Белые: пр. а3, сЗ, Д. е1, g1 (4); черные: пр. b6 (1).", "W:Wa3,c3,Ke1,Kg1:Bb6" },
    { "Белые (Петров) — дамки a1 и c1, простые h2\nЧёрные (Иванов) — b6, d8 (дамка)",
      "W:WKa1,Kc1,h2:Bb6,Kd8" },
    { "Б.: Дe1, a3. Ч.: b6, дамка h8, f6", "W:WKe1,a3:Bb6,Kh8,f6" },
    { "Black: b6, Kh8. White: king on e1, a3. Black to move.", "B:WKe1,a3:Bb6,Kh8" },
    { "White: 21, 22, K31. Black: 9, 11.\n1. 22-18", "W:Wa3,c3,Ke1:Bb6,f6" },
    { "№ 3. " BOOK " Ход чёрных.", "B:Wa3,c3,Ke1:Bb6,f6,h6" },
    { BOOK "\n1... b6-a5", "B:Wa3,c3,Ke1:Bb6,f6,h6" },
    { BOOK " Ход за чёрными.", "B:Wa3,c3,Ke1:Bb6,f6,h6" },
    { BOOK " Последний ход чёрных плох.\n1. c3-d4", "W:Wa3,c3,Ke1:Bb6,f6,h6" },
    { BOOK " После хода чёрных g7-f6 последовало: 1. c3-d4", "W:Wa3,c3,Ke1:Bb6,f6,h6" },
    { "Белые: a3, e1 — дамка. Чёрные: b6, h6 — дамка.", "W:Wa3,Ke1:Bb6,Kh6" },
    { BOOK " 1. b6-a5", "B:Wa3,c3,Ke1:Bb6,f6,h6" },
    { "[Event \"Клуб\"]\n" BOOK "\n1. c3-d4", "W:Wa3,c3,Ke1:Bb6,f6,h6" },
    { "B:Wa3,c3,Ke1:Bb6\n1... b6-a5", "B:Wa3,c3,Ke1:Bb6" },
    { "FEN: W:W21, 22:B9. 1. 22-18", "W:Wa3,c3:Bb6" },
    { "Позиция «W:Wa3:Bb6».\n1. a3-b4", "W:Wa3:Bb6" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].text);

      g_autoptr (ShkRecord) record = record_from (cases[i].text);
      ShkPosition expected = position_from (cases[i].expected);

      g_assert_true (shk_position_equal (shk_record_get_start (record), &expected));
    }
}

static void
test_moves_after_a_position (void)
{
  static const Case cases[] = {
    { BOOK " Последовало 15. c3-d4 h6-g5", "{Последовало} 15. c3-d4 h6-g5" },
    { BOOK "\nРешение: cd4 hg5", "{Решение:} 1. c3-d4 h6-g5" },
    { "[FEN \"W:Wa3:Bb6\"]\n\nНайдите ход.", "{Найдите ход.}" },
    { "W:Wa3:Bb8\n1. a3-b4 Белые: b4. Чёрные: b8. 1... b8-a7",
      "1. a3-b4 {Белые: b4. Чёрные: b8.} 1... b8-a7" },
  };

  assert_all_read_as (cases, G_N_ELEMENTS (cases));
}

static void
test_unclear_positions_are_refused (void)
{
  static const Case cases[] = {
    { "Белые: a3, c3\n1. c3-d4", "only one side" },
    { "Белые: a3, c3 (3). Чёрные: b6.\n1. c3-d4", "counts 3" },
    { "Белые: Д. e1, c3. Чёрные: b6.\n1. c3-d4", "whether c3 has a king" },
    { "Белые: a3, c4. Чёрные: b6.\n1. a3-b4", "c4 is a light square" },
    { "Valkoinen a3, c3, musta b6, f6\n1. c3-d4", "look like a position" },
    { "White has men on a3 and c3; Black has men on b6 and f6.\n1. c3-d4", "look like a position" },
    { BOOK " У чёрных дамка b8.\n1. c3-d4", "look like a position" },
    { "W:Wa3,c3\n1. c3-d4", "The FEN is not valid" },
  };

  assert_all_fail (cases, G_N_ELEMENTS (cases));
}

static void
test_several_in_one_text (void)
{
  g_autoptr (GPtrArray) records =
      records_from ("№ 1\n" BOOK "\nБелые начинают.\n\n№ 2. Ход чёрных\nБелые: a3. Чёрные: b8.\n"
                    "1... b8-a7 Ничья.\n\nПартия 3\n" FIRST " 1-0 {время} 1-0\n\n" FIRST);

  g_assert_cmpuint (records->len, ==, 4);
  assert_moves (records->pdata[0], "{№ 1 Белые начинают.}");
  g_assert_cmpint (shk_record_get_start (records->pdata[0])->turn, ==, SHK_WHITE);
  assert_moves (records->pdata[1], "{№ 2. Ход чёрных} 1... b8-a7 {Ничья.}");
  g_assert_null (shk_node_get_comment_after (node_at (records->pdata[3], 0)));
}

static void
test_titles_and_closing_words (void)
{
  static const char *const cases[][3] = {
    { "\n\nБелые сдались.\n\n", FIRST " {Белые сдались.}", FIRST },
    { " Белые сдались.\nСидоров — Козлов, 1962\n", FIRST " {Белые сдались.}",
      "{Сидоров — Козлов, 1962} " FIRST },
    { "\n\n2. Сидоров — Козлов\n", FIRST, "{2. Сидоров — Козлов} " FIRST },
    { "\n№ 2. ", FIRST, "{№ 2.} " FIRST },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (FIRST, cases[i][0], FIRST, NULL);
      g_autoptr (GPtrArray) records = records_from (text);

      g_test_message ("%s", text);
      g_assert_cmpuint (records->len, ==, 2);
      assert_moves (records->pdata[0], cases[i][1]);
      assert_moves (records->pdata[1], cases[i][2]);
    }
}

static void
test_long_game_type (void)
{
  static const Case read[] = {
    { "[GameType \"25,W,8,8,N2,0\"] 1. 22-18 11-15", "1. c3-d4 f6-e5" },
    { "[GameType \"25,W,8,8,N1,0\"] 1. 11-15 22-18", "1. c3-d4 f6-e5" },
    { "[GameType \"25,W,8,8,N0\"] 1. 10-14 23-19", "1. c3-d4 f6-e5" },
    { "[GameType \"25,W,8,8,A0,0\"] 1. 10-14 23-19", "1. c3-d4 f6-e5" },
    { "[GameType \"25,W,8,8,A0,0\"] 1. 22-18 11-15", "1. c3-d4 f6-e5" },
    { "[GameType \"25,W,8,8,N3,0\"] 1. 23-19 10-14", "1. c3-d4 f6-e5" },
    { "[GameType \"25,W,8,8,N1,0\"][FEN \"W:W1-12:B21-32\"] 1. 11-15", "1. c3-d4" },
    { "[GameType \"25,B,8,8,A0,0\"][FEN \"B:Wc3:Bf6\"] 1... f6-e5", "1... f6-e5" },
  };
  static const Case refused[] = {
    { "[GameType \"25,B,8,8,A0,0\"] 1. c3-d4", "start color" },
    { "[GameType \"25,W,10,8,A0,0\"] 1. c3-d4", "board size" },
    { "[GameType \"25,W,8,8,A3,0\"] 1. c3-d4", "notation" },
    { "[GameType \"25,W,8,8,A0,1\"] 1. c3-d4", "inverted board" },
  };

  assert_all_read_as (read, G_N_ELEMENTS (read));
  assert_all_fail (refused, G_N_ELEMENTS (refused));
}

static ShkRecord *
mend_with_likeliest (const char *text, const char *written, const char *likeliest)
{
  g_autoptr (ShkRecord) broken = shk_pdn_read_one (text);
  const ShkFault *fault = shk_record_get_fault (broken);
  g_autoptr (GArray) moves = shk_fault_list_moves (fault);
  g_autofree char *first = shk_notation_format (&g_array_index (moves, ShkRoute, 0));
  g_autofree char *mended = shk_fault_put_move (fault, &g_array_index (moves, ShkRoute, 0));

  g_assert_true (fault->wants_move);
  g_assert_cmpmem (fault->text + fault->start, fault->end - fault->start, written,
                   strlen (written));
  g_assert_cmpstr (first, ==, likeliest);

  return record_from (mended);
}

static void
test_mending_keeps_the_rest (void)
{
  g_autoptr (ShkRecord) illegal =
      mend_with_likeliest (FIRST " 2. h2-g4 Тихо. 2... a7-b6 1-0", "h2-g4", "h2-g3");
  g_autoptr (ShkRecord) in_variation =
      mend_with_likeliest (FIRST " (1... b6-cc 2. h2-g3) " SECOND, "b6-cc", "b6-c5");
  g_autoptr (ShkRecord) ambiguous =
      mend_with_likeliest ("W:Wc1:Bb2,b4,d2,d4,d6,h8 1. c1:e7 h8-g7", "c1:e7", "c1:a3:c5:e7");

  assert_moves (illegal, FIRST " 2. h2-g3 {Тихо.} 2... a7-b6");
  g_assert_cmpint (shk_record_get_result (illegal), ==, SHK_RESULT_WHITE_WINS);
  assert_moves (in_variation, FIRST " (1... b6-c5 2. h2-g3) " SECOND);
  assert_moves (ambiguous, "1. c1:a3:c5:e7 h8-g7");
  g_assert_null (shk_pdn_read_one (FIRST " 1-0 " FIRST));
}

static void
test_mending_under_unusual_numbers (void)
{
  /* Here 10-14 is the usual 11-15, and 23-19 the usual 22-18. */
  g_autoptr (ShkRecord) broken = shk_pdn_read_one ("[GameType \"21,B,8,8,N0,0\"] 1. 10-14 23-1");
  const ShkFault *fault = shk_record_get_fault (broken);
  ShkRoute route;

  g_assert_true (shk_notation_parse (&fault->position, "c3-d4", &route));

  g_autofree char *text = shk_fault_put_move (fault, &route);
  g_autoptr (ShkRecord) mended = record_from (text);

  assert_moves (mended, "1. 11-15 22-18");
}

static void
test_x_for_captures (void)
{
  g_autoptr (ShkRecord) record = record_from ("1. cd4 fe5 2. d:f6 {a: b} g:e5");
  g_autofree char *text = shk_pdn_write_with (record, SHK_CAPTURE_SIGN_X);

  assert_contains (text, "2. d4xf6 {a: b} 2... g7xe5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pasted/commentary", test_commentary);
  g_test_add_func ("/pasted/moves-that-are-only-named", test_moves_that_are_only_named);
  g_test_add_func ("/pasted/slips-are-not-commentary", test_slips_are_not_commentary);
  g_test_add_func ("/pasted/scanned-and-typed-signs", test_scanned_and_typed_signs);
  g_test_add_func ("/pasted/positions", test_positions);
  g_test_add_func ("/pasted/moves-after-a-position", test_moves_after_a_position);
  g_test_add_func ("/pasted/unclear-positions-are-refused", test_unclear_positions_are_refused);
  g_test_add_func ("/pasted/several-in-one-text", test_several_in_one_text);
  g_test_add_func ("/pasted/titles-and-closing-words", test_titles_and_closing_words);
  g_test_add_func ("/pasted/long-game-type", test_long_game_type);
  g_test_add_func ("/pasted/mending-keeps-the-rest", test_mending_keeps_the_rest);
  g_test_add_func ("/pasted/mending-under-unusual-numbers", test_mending_under_unusual_numbers);
  g_test_add_func ("/pasted/x-for-captures", test_x_for_captures);
  return g_test_run ();
}
