#include "pdn/shk-pdn-writer.h"
#include "rules/shk-movegen.h"
#include "support/records.h"

static void
assert_converts_to (const char *pdn, const char *expected)
{
  g_autoptr (ShkRecord) record = record_from (pdn);
  g_autofree char *written = shk_pdn_write (record);

  g_assert_cmpstr (written, ==, expected);
}

static void
test_standard_form (void)
{
  assert_converts_to (
      "[FEN \"B:W22,K29:B11.\"][Event \"Клуб\"] 5... 11-15 6. 22-18 15x22 7. 29x18 2-0",
      "[GameType \"25\"]\n[Event \"Клуб\"]\n[Result \"1-0\"]\n[FEN \"B:WKa1,c3:Bf6\"]\n\n"
      "5... f6-e5 6. c3-d4 e5:c3 7. a1:d4 *\n");
  assert_converts_to ("1. cd4 0-0", "[GameType \"25\"]\n[Result \"0-0\"]\n\n1. c3-d4 *\n");
  assert_converts_to ("cd4 fg5 ab4 dc5 b:d6 c7:e5:c3 b:d4 bc7 gh4 ef6 fg3 bc5",
                      "[GameType \"25\"]\n[Result \"*\"]\n\n"
                      "1. c3-d4 f6-g5 2. a3-b4 d6-c5 3. b4:d6 c7:c3 4. b2:d4 b8-c7 5. g3-h4 e7-f6\n"
                      "6. f2-g3 b6-c5 *\n");
}

static void
test_text_stays_text (void)
{
  g_autoptr (ShkRecord) record = record_from ("1. cd4 fe5");

  shk_record_set_tag (record, "Event", "\"A\"]\n[B \\");
  shk_node_set_comment_after (node_at (record, 1), "} 1-0 { [%clk 0:00:01] &#125; &");
  shk_node_set_clock (node_at (record, 2), 61005);

  g_autofree char *pdn = shk_pdn_write (record);

  assert_contains (pdn, "[Event \"\\\"A\\\"]&#10;[B \\\\\"]\n");
  assert_contains (pdn, "{&#125; 1-0 &#123; &#91;%clk 0:00:01] &#38;#125; &}");
  assert_contains (pdn, "{[%clk 0:01:01.005]}");
  assert_survives_writing (record);
}

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static char *
random_text (GRand *rand)
{
  static const char *const parts[] = {
    "{",
    "}",
    "\"",
    "\\",
    "\n",
    "\r",
    "\t",
    " ",
    "[",
    "]",
    "(",
    ")",
    "%",
    "*",
    "&",
    "#",
    "125;",
    "&#10;",
    "[%clk 0:01:02]",
    "[%clk ",
    "\n[Event \"x\"]",
    "\n\n1. cd4",
    "1-0",
    "ход",
    "“",
    "😀",
  };
  GString *text = g_string_new (NULL);

  while (!one_in (rand, 6))
    g_string_append (text, parts[g_rand_int_range (rand, 0, G_N_ELEMENTS (parts))]);

  return g_string_free (text, FALSE);
}

static void
annotate (ShkNode *node, GRand *rand)
{
  g_autofree char *before = one_in (rand, 5) ? random_text (rand) : NULL;
  g_autofree char *after = one_in (rand, 5) ? random_text (rand) : NULL;

  shk_node_set_comment_before (node, before);
  shk_node_set_comment_after (node, after);
  if (one_in (rand, 5))
    shk_node_set_clock (node, g_rand_int_range (rand, 0, 40000000));
  while (one_in (rand, 5))
    shk_node_add_glyph (node, g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 8 : 256));
}

static void
grow (ShkNode *node, GRand *rand, int n_plies)
{
  g_autoptr (GArray) routes = shk_position_list_routes (shk_node_get_position (node));

  for (int length = n_plies; length > 0 && routes->len > 0;
       length = one_in (rand, 5) ? length / 4 : 0)
    {
      int choice = g_rand_int_range (rand, 0, (int) routes->len);
      ShkNode *child = shk_node_append (node, &g_array_index (routes, ShkRoute, choice));

      annotate (child, rand);
      grow (child, rand, length - 1);
    }
}

static void
test_random_records_survive (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      ShkPosition start = i % 2 == 0 ? shk_position_initial (SHK_RUSSIAN) : random_position (rand);
      g_autoptr (ShkRecord) record = shk_record_new (&start);
      g_autofree char *event = random_text (rand);
      g_autofree char *introduction = random_text (rand);

      shk_record_set_tag (record, "Event", event);
      shk_record_set_result (record, g_rand_int_range (rand, 0, SHK_RESULT_DRAW + 1));
      shk_record_set_draw_rules (record, g_rand_boolean (rand));
      shk_node_set_comment_after (shk_record_get_root (record), introduction);
      grow (shk_record_get_root (record), rand, g_rand_int_range (rand, 0, 80));

      assert_survives_writing (record);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writer/standard-form", test_standard_form);
  g_test_add_func ("/writer/text-stays-text", test_text_stays_text);
  g_test_add_func ("/writer/random-records-survive", test_random_records_survive);
  return g_test_run ();
}
