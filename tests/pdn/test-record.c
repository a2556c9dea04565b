#include "pdn/shk-pdn-writer.h"
#include "support/records.h"

static guint
replace (ShkNode *node, const char *move)
{
  ShkRoute route = route_from (shk_node_get_position (shk_node_get_parent (node)), move);

  return shk_node_replace (node, &route);
}

static ShkNode *
append (ShkNode *parent, const char *move)
{
  ShkRoute route = route_from (shk_node_get_position (parent), move);

  return shk_node_append (parent, &route);
}

static void
test_tags (void)
{
  g_autoptr (ShkRecord) record = shk_record_new (NULL);

  shk_record_set_tag (record, "White", "One");
  shk_record_set_tag (record, "site", "Club");
  shk_record_set_tag (record, "Black", "Two");
  shk_record_set_tag (record, "WHITE", "Three");
  g_assert_cmpstr (shk_record_get_tag_name (record, 1), ==, "Site");
  shk_record_remove_tag (record, "Site");
  shk_record_set_result (record, SHK_RESULT_DRAW);
  shk_record_set_draw_rules (record, SHK_DRAW_RULES_TOURNAMENT);

  g_autofree char *pdn = shk_pdn_write (record);

  g_assert_null (shk_record_get_tag (record, "Site"));
  g_assert_cmpstr (pdn, ==,
                   "[GameType \"25\"]\n[White \"Three\"]\n[Black \"Two\"]\n[Result \"1/2-1/2\"]\n"
                   "[DrawRules \"tournament\"]\n\n*\n");
}

static void
test_to_and_from_games (void)
{
  g_autoptr (ShkGame) game = game_from ("B:Wc3:Bf6", "f6-e5 c3-d4 e5:c3");

  shk_game_set_draw_rules (game, SHK_DRAW_RULES_TOURNAMENT);

  g_autoptr (ShkRecord) record = shk_record_new_from_game (game);
  ShkNode *variation = append (node_at (record, 1), "c3-b4");
  g_autoptr (ShkGame) whole = shk_record_to_game (record, NULL);
  g_autoptr (ShkGame) branch = shk_record_to_game (record, variation);
  ShkPosition expected = position_from ("B:Wb4:Be5");

  assert_moves (record, "1... f6-e5 2. c3-d4 (2. c3-b4) 2... e5:c3");
  g_assert_cmpint (shk_record_get_result (record), ==, SHK_RESULT_BLACK_WINS);
  g_assert_cmpuint (shk_game_get_n_plies (whole), ==, 3);
  g_assert_cmpint (shk_game_get_draw_rules (whole), ==, SHK_DRAW_RULES_TOURNAMENT);
  g_assert_true (shk_position_equal (shk_game_get_position (branch), &expected));
}

static void
test_copy_stands_alone (void)
{
  ShkRecord *record =
      record_from ("[Event \"Club\"] {a} 1. cd4! {[%clk 0:01:00] b} ({c} 1. cb4) fg5");
  g_autoptr (ShkRecord) copy = shk_record_copy (record);

  assert_same_record (record, copy);
  shk_record_free (record);
  assert_moves (copy, "{a} 1. c3-d4! {[%clk 0:01:00] b} ({c} 1. c3-b4) 1... f6-g5");
}

static void
test_replace (void)
{
  g_autoptr (ShkRecord) record =
      record_from ("1. cd4 ba5 {kept} 2. bc3 (2. dc3) (2. gh4) fg5 3. ab2");

  g_assert_cmpuint (replace (node_at (record, 1), "c3-d4"), ==, 0);
  g_assert_cmpuint (replace (node_at (record, 2), "h6-g5"), ==, 2);
  assert_moves (record, "1. c3-d4 h6-g5 {kept} 2. b2-c3 (2. d2-c3) (2. g3-h4)");

  /* The main move no longer fits, and no variation may take its place. */
  g_assert_cmpuint (replace (node_at (record, 1), "e3-d4"), ==, 3);
  assert_moves (record, "1. e3-d4 h6-g5 {kept}");
}

static void
test_replace_drops_a_variation (void)
{
  g_autoptr (ShkRecord) record = record_from ("1. cd4 ba5 2. gh4 (2. bc3 fg5) (2. gf4)");

  g_assert_cmpuint (replace (node_at (record, 1), "e3-d4"), ==, 2);
  append (node_at (record, 2), "f2-e3");
  assert_moves (record, "1. e3-d4 b6-a5 2. g3-h4 (2. g3-f4) (2. f2-e3)");
}

static void
test_replace_matches_by_squares (void)
{
  g_autoptr (ShkRecord) record = record_from ("[FEN \"B:WKa1:Bc5,h6\"] 1... h6-g5 2. a1-e5");
  ShkPosition expected = position_from ("B:WKe5:Bh6");

  g_assert_cmpuint (replace (node_at (record, 1), "c5-d4"), ==, 0);
  assert_moves (record, "1... c5-d4 2. a1:e5");
  g_assert_true (
      shk_position_equal (shk_node_get_position (shk_record_get_end (record)), &expected));
}

static void
test_delete (void)
{
  g_autoptr (ShkRecord) record = record_from ("1. cd4 ba5 (fg5) (fe5 2. d:f6) 2. bc3");

  g_assert_cmpuint (
      shk_node_delete (shk_node_get_next_sibling (shk_node_get_next_sibling (node_at (record, 2)))),
      ==, 2);
  append (node_at (record, 1), "h6-g5");
  assert_moves (record, "1. c3-d4 b6-a5 (1... f6-g5) (1... h6-g5) 2. b2-c3");
  g_assert_cmpuint (shk_node_delete (node_at (record, 2)), ==, 4);

  ShkRoute route = route_from (shk_node_get_position (shk_record_get_end (record)), "d6-c5");

  g_assert_cmpuint (shk_node_get_ply (shk_node_append (shk_record_get_end (record), &route)), ==,
                    2);
  assert_moves (record, "1. c3-d4 d6-c5");
}

static void
test_promote (void)
{
  g_autoptr (ShkRecord) record =
      record_from ("1. c3-d4 (1. a3-b4) (1. g3-h4 b6-a5 (1... f6-e5)) *");
  ShkNode *root = shk_record_get_root (record);
  ShkRoute route = route_from (shk_node_get_position (root), "g3-h4");
  ShkNode *last = shk_node_find_route (node_at (record, 1), &route);
  ShkNode *reply = shk_node_get_first_child (last);
  ShkNode *nested = shk_node_get_next_sibling (reply);

  g_assert_null (shk_node_get_variation_start (node_at (record, 1)));
  g_assert_true (shk_node_get_variation_start (reply) == last);
  g_assert_true (shk_node_get_variation_start (nested) == nested);

  shk_node_promote (last);
  append (root, "e3-f4");
  assert_moves (record, "1. g3-h4 (1. c3-d4) (1. a3-b4) (1. e3-f4) 1... b6-a5 (1... f6-e5)");
  g_assert_null (shk_node_get_variation_start (reply));
  assert_survives_writing (record);
}

static void
test_marks (void)
{
  g_autoptr (ShkRecord) record = record_from ("1. c3-d4 $14 $1 $5 *");
  ShkNode *node = node_at (record, 1);
  guint n_glyphs;

  g_assert_cmpint (shk_node_get_mark (node), ==, SHK_GLYPH_GOOD);
  shk_node_set_mark (node, SHK_GLYPH_BLUNDER);
  g_assert_cmpint (shk_node_get_mark (node), ==, SHK_GLYPH_BLUNDER);
  assert_survives_writing (record);

  shk_node_set_mark (node, SHK_GLYPH_NONE);
  g_assert_cmpuint (shk_node_get_glyphs (node, &n_glyphs)[0], ==, 14);
  g_assert_cmpuint (n_glyphs, ==, 1);
}

static void
test_huge_trees (void)
{
  const char *cycle[] = { "c1-d2", "b8-a7", "d2-c1", "a7-b8" };
  ShkPosition start = position_from ("W:WKc1:BKb8");
  g_autoptr (ShkRecord) record = shk_record_new (&start);
  ShkNode *node = shk_record_get_root (record);
  const guint depth = 200000;

  /* Each move is a variation within the one before. */
  for (guint ply = 0; ply < depth; ply++)
    {
      ShkNode *main_move = append (node, cycle[ply % 4]);

      node = shk_node_append (node, shk_node_get_route (main_move));
    }

  g_autoptr (ShkRecord) copy = shk_record_copy (record);
  g_autoptr (ShkGame) game = shk_record_to_game (record, node);
  g_autofree char *pdn = shk_pdn_write (copy);
  ShkNode *top = shk_node_get_next_sibling (node_at (copy, 1));

  assert_same_record (record, copy);
  g_assert_cmpuint (shk_game_get_n_plies (game), ==, depth);
  g_assert_cmpuint (strspn (strchr (pdn, ')'), ")"), ==, depth);
  g_assert_cmpuint (replace (top, "c1-d2"), ==, 0);
  g_assert_cmpuint (shk_node_delete (top), ==, 2 * depth - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/tags", test_tags);
  g_test_add_func ("/record/to-and-from-games", test_to_and_from_games);
  g_test_add_func ("/record/copy-stands-alone", test_copy_stands_alone);
  g_test_add_func ("/record/replace", test_replace);
  g_test_add_func ("/record/replace-drops-a-variation", test_replace_drops_a_variation);
  g_test_add_func ("/record/replace-matches-by-squares", test_replace_matches_by_squares);
  g_test_add_func ("/record/delete", test_delete);
  g_test_add_func ("/record/promote", test_promote);
  g_test_add_func ("/record/marks", test_marks);
  g_test_add_func ("/record/huge-trees", test_huge_trees);
  return g_test_run ();
}
