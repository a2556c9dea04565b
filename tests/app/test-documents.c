#include "user.h"

#define TWO_GAMES "[White \"First\"] 1. c3-d4 b6-a5 1-0\n\n[White \"Second\"] 1. a3-b4 *\n"

static void
assert_holds (ShkDocument *document, const char *part)
{
  g_autofree char *text = dup_pdn (document);

  assert_contains (g_strdelimit (text, "\n", ' '), part);
}

static void
go_to_ply (ShkDocument *document, guint ply)
{
  ShkCursor *cursor = shk_document_get_cursor (document);

  shk_cursor_go_to (cursor, shk_record_find_ply (shk_cursor_get_record (cursor), ply));
}

static void
test_undo_and_redo (User *user)
{
  ShkDocument *document = user_enter_game (user, "cd4 ba5");

  shk_document_undo (document);
  assert_holds (document, "1. c3-d4 *");
  shk_document_redo (document);
  assert_holds (document, "1. c3-d4 b6-a5 *");
  g_assert_false (shk_get_flag (document, "can-redo"));

  shk_document_undo (document);
  shk_document_undo (document);
  g_assert_false (shk_get_flag (document, "modified"));
  g_assert_false (shk_get_flag (document, "can-undo"));

  type_moves (document, "gh4");
  g_assert_false (shk_get_flag (document, "can-redo"));
}

static void
test_typing_is_undone_in_one_step (User *user)
{
  ShkDocument *document = user_enter_game (user, "cd4");
  g_autoptr (GObject) first = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GObject) second = g_object_new (G_TYPE_OBJECT, NULL);

  type_comment (document, "G", first);
  type_comment (document, "Good", first);
  type_comment (document, "Good enough", second);

  shk_document_undo (document);
  assert_holds (document, "c3-d4 {Good} *");
  shk_document_undo (document);
  assert_holds (document, "c3-d4 *");
}

static void
test_editing_corrects_the_next_move (User *user)
{
  ShkDocument *document = user_enter_game (user, "cd4 ba5 gh4 fg5 h4:f6");
  g_autoptr (GError) error = NULL;
  guint n_dropped = 0;

  go_to_ply (document, 0);
  type_moves (document, "ed4");
  assert_holds (document, "1. e3-d4 b6-a5 2. g3-h4 f6-g5 3. h4:f6 *");

  go_to_ply (document, 0);

  g_autofree char *rest = shk_document_play_text (document, " gf4  hg9 ab4 ", &n_dropped, &error);

  g_assert_cmpuint (n_dropped, ==, 3);
  g_assert_cmpstr (rest, ==, "hg9 ab4");
  g_assert_nonnull (error);

  shk_document_delete_moves (document);
  g_assert_false (shk_get_flag (document, "can-delete-moves"));
}

static void
test_editing_follows_a_variation (User *user)
{
  write_data_file ("a.pdn", "1. c3-d4 b6-a5 (1... f6-g5 {Aside} 2. g3-h4) *");

  ShkDocument *document = user_open_from_file (user, "a.pdn", 0);

  shk_document_set_mode (document, SHK_MODE_EDITING);
  type_moves (document, "cd4 fg5");
  g_assert_cmpstr (
      shk_node_get_comment_after (shk_cursor_get_node (shk_document_get_cursor (document))), ==,
      "Aside");
  g_assert_false (shk_get_flag (document, "can-undo"));

  type_moves (document, "ab4");
  assert_holds (document, "{Aside} 2. a3-b4)");
  shk_document_undo (document);
  assert_holds (document, "{Aside} 2. g3-h4)");
}

static void
test_analysis_adds_variations (User *user)
{
  write_data_file ("a.pdn", TWO_GAMES);

  ShkDocument *document = user_open_from_file (user, "a.pdn", 0);

  shk_document_set_mode (document, SHK_MODE_ANALYZING);
  type_moves (document, "gh4");
  shk_document_promote_variation (document);
  assert_holds (document, "1. g3-h4 (1. c3-d4 b6-a5)");
  shk_document_undo (document);

  /* A finished game does not grow. */
  go_to_ply (document, 2);
  type_moves (document, "gh4");
  assert_holds (document, "b6-a5 (1... b6-a5 2. g3-h4)");
  shk_document_delete_variation (document);
  assert_holds (document, "b6-a5 *");
}

static void
test_a_draw_that_was_played_on_is_no_result (User *user)
{
  write_data_file (
      "a.pdn",
      "[FEN \"W:WKc1:BKb8\"] 1. c1-d2 b8-a7 2. d2-c1 a7-b8 3. c1-d2 b8-a7 4. d2-c1 a7-b8 *");

  ShkDocument *document = user_open_from_file (user, "a.pdn", 0);

  go_to_ply (document, 8);

  g_autoptr (ShkGame) ended = shk_document_dup_judged_game (document);

  shk_document_set_mode (document, SHK_MODE_EDITING);
  type_moves (document, "c1-d2");
  go_to_ply (document, 8);

  g_autoptr (ShkGame) live = shk_document_dup_judged_game (document);

  g_assert_cmpint (shk_game_get_outcome (ended).result, ==, SHK_RESULT_DRAW);
  g_assert_cmpint (shk_game_get_outcome (live).result, ==, SHK_RESULT_NONE);
}

static void
test_one_document_for_each_game (User *user)
{
  g_autoptr (GAsyncResult) result = NULL;
  ShkOrigin origin;

  write_data_file ("a.pdn", TWO_GAMES);

  ShkDocument *first = user_open_from_file (user, "a.pdn", 0);

  g_assert_true (user_open_from_file (user, "a.pdn", 1) != first);
  g_assert_true (user_open_from_file (user, "a.pdn", 0) == first);
  g_assert_true (save (first, NULL, SHK_SAVE_UNASKED, NULL));
  g_assert_true (user_open_from_library (user, 0) == first);

  /* The finished match is the library's game, with the notes that it has there. */
  user_set_game (user, "W:Wc3:Bd4", "", 0);
  user_play (user, "c3:e5");
  user_wait_for_keeping (user);

  ShkDocument *played = user_open_from_library (user, 0);

  type_comment (played, "Short", NULL);
  g_assert_true (save (played, NULL, SHK_SAVE_UNASKED, NULL));
  shk_documents_read_match_async (user->documents, keep_result, &result);
  UNTIL (result != NULL);

  ShkRecord *record = shk_documents_read_match_finish (result, &origin);

  g_assert_true (shk_documents_open (user->documents, record, &origin, SHK_MODE_REVIEWING)
                 == played);
  g_assert_cmpuint (shk_match_get_state (user->match)->n_hints, ==, 0);
}

static void
test_a_draft_comes_back (User *user)
{
  write_data_file ("a.pdn", TWO_GAMES);
  shk_document_set_mode (user_open_from_file (user, "a.pdn", 1), SHK_MODE_ANALYZING);
  type_moves (user->opened, "gh4 fe5");
  type_comment (user->opened, "Два\nряда; {и} [скобки] \\n", NULL);

  g_autofree char *before = dup_pdn (user->opened);

  /* Written by itself, with nothing to ask for it. */
  UNTIL (count_data_files ("drafts", "*.ini") == 1);

  for (int round = 0; round < 2; round++)
    {
      g_assert_cmpuint (user_restart (user), ==, 1);

      g_autofree char *after = dup_pdn (user->opened);

      g_assert_cmpstr (after, ==, before);
      g_assert_true (shk_get_flag (user->opened, "modified"));
      g_assert_true (shk_get_flag (user->opened, "in-variation"));
    }

  ShkDocument *recovered = user->opened;

  g_assert_true (user_open_from_file (user, "a.pdn", 1) == recovered);
  g_assert_true (save (recovered, "a.pdn", SHK_SAVE_UNASKED, NULL));
  g_assert_cmpuint (user_restart (user), ==, 0);
  assert_holds (user_open_from_file (user, "a.pdn", 1), "Два");
}

static void
test_only_saving_or_discarding_ends_a_draft (User *user)
{
  shk_documents_close (user->documents, user_enter_game (user, "cd4"));
  g_assert_cmpuint (user_restart (user), ==, 1);
  g_assert_true (shk_get_flag (user->documents, "modified"));

  g_assert_false (save (user->opened, "missing/a.pdn", SHK_SAVE_UNASKED, NULL));
  g_assert_cmpuint (user_restart (user), ==, 1);

  shk_document_discard (user->opened);
  g_assert_false (shk_get_flag (user->documents, "modified"));
  g_assert_cmpuint (user_restart (user), ==, 0);
}

static void
test_an_impossible_position_comes_back (User *user)
{
  ShkPosition position = shk_position_initial (SHK_RUSSIAN);
  ShkDocument *document =
      shk_documents_open (user->documents, shk_record_new (NULL), NULL, SHK_MODE_SETTING_UP);

  position.turn = SHK_BLACK;
  shk_position_set_piece (&position, square_from ("b8"), SHK_WHITE_MAN);
  shk_position_set_piece (&position, square_from ("d4"), SHK_BLACK_KING);
  shk_document_set_position (document, &position);

  g_assert_cmpuint (user_restart (user), ==, 1);
  g_assert_cmpint (shk_document_get_mode (user->opened), ==, SHK_MODE_SETTING_UP);
  g_assert_true (shk_position_equal (
      shk_record_get_start (shk_cursor_get_record (shk_document_get_cursor (user->opened))),
      &position));

  /* A game that starts from the position keeps it. */
  position = position_from ("W:Wc3:Bh8");
  shk_document_set_position (user->opened, &position);
  user_set_game (user, "W:Wc3:Bh8", "", 0);
  g_assert_cmpuint (user_restart (user), ==, 0);
}

static void
test_a_draft_remembers_where_its_game_broke_off (User *user)
{
  write_data_file ("a.pdn", "1. a3-b4 b6-a5 2. b4-b5 h6-g5 *");
  type_comment (user_open_from_file (user, "a.pdn", 0), "Here", NULL);
  user_restart (user);

  ShkCursor *cursor = shk_document_get_cursor (user->opened);

  assert_contains (shk_record_get_error (shk_cursor_get_record (cursor))->message, "b4-b5");
  shk_document_set_mode (user->opened, SHK_MODE_EDITING);
  type_moves (user->opened, "bc5");
  g_assert_null (shk_record_get_error (shk_cursor_get_record (cursor)));
  g_assert_true (shk_document_get_origin (user->opened)->cut_short);
}

static void
test_a_damaged_draft_is_set_aside (User *user)
{
  g_autofree char *whole = shk_document_format_draft (user_enter_game (user, "cd4 ba5"));

  for (gsize length = 0; length < strlen (whole) - 1; length++)
    g_assert_null (shk_draft_parse (whole, length, NULL));

  write_data_file ("drafts/newer.ini", "[Shashki]\nVersion=2\n");
  g_assert_cmpuint (user_restart (user), ==, 1);
  assert_contains (user->problems->str, "newer version");
  g_assert_cmpuint (count_data_files ("drafts", "newer.ini.unreadable-1"), ==, 1);
}

static void
test_a_draft_that_cannot_be_written_is_reported (User *user)
{
  write_data_file ("drafts", "a file where the folder should be");
  user_enter_game (user, "cd4");
  UNTIL (user->problems->len > 0);
  assert_contains (user->problems->str, "lost in a crash");
}

static void
add_line (ShkDocument *document, const char *moves, guint n_played)
{
  const ShkNode *node = shk_cursor_get_node (shk_document_get_cursor (document));
  g_autoptr (ShkGame) game = shk_game_new (shk_node_get_position (node));
  ShkRoute routes[8];

  play_moves (game, moves);
  for (guint i = 0; i < shk_game_get_n_plies (game); i++)
    routes[i] = *shk_game_get_route (game, i);
  shk_document_add_line (document, routes, shk_game_get_n_plies (game), n_played);
}

static void
test_a_line_is_one_edit (User *user)
{
  write_data_file ("games.pdn", TWO_GAMES);

  ShkDocument *document = user_open_from_file (user, "games.pdn", 0);

  shk_document_set_mode (document, SHK_MODE_ANALYZING);
  add_line (document, "c3-d4 f6-g5 b2-c3 g7-f6", 2);
  assert_holds (document, "1. c3-d4 b6-a5 (1... f6-g5 2. b2-c3 g7-f6) *");
  g_assert_cmpuint (shk_node_get_ply (shk_cursor_get_node (shk_document_get_cursor (document))), ==,
                    2);

  /* What is there already is no edit. */
  add_line (document, "b2-c3", 1);
  shk_document_undo (document);
  g_assert_false (shk_get_flag (document, "modified"));

  /* A finished game does not grow. */
  add_line (document, "c3-d4 b6-a5 d4-c5", 3);
  assert_holds (document, "1. c3-d4 b6-a5 (1... b6-a5 2. d4-c5) *");
}

static void
test_drawing (User *user)
{
  ShkDocument *document = user_enter_game (user, "cd4");
  ShkShape arrow = { SHK_INK_GREEN, square_from ("f6"), square_from ("e5") };

  g_assert_true (shk_document_toggle_shape (document, &arrow));
  type_comment (document, "Sharp", NULL);
  arrow.ink = SHK_INK_RED;
  g_assert_true (shk_document_toggle_shape (document, &arrow));
  assert_holds (document, "1. c3-d4 {[%cal Rf6e5] Sharp} *");

  g_assert_false (shk_document_toggle_shape (document, &arrow));
  g_assert_false (shk_get_flag (document, "has-shapes"));
  shk_document_undo (document);
  g_assert_true (shk_get_flag (document, "has-shapes"));

  shk_document_clear_shapes (document);
  assert_holds (document, "1. c3-d4 {Sharp} *");
}

int
main (int argc, char **argv)
{
  user_init_tests (&argc, &argv);
  user_add_test ("/documents/a-line-is-one-edit", test_a_line_is_one_edit);
  user_add_test ("/documents/drawing", test_drawing);
  user_add_test ("/documents/undo-and-redo", test_undo_and_redo);
  user_add_test ("/documents/typing-is-undone-in-one-step", test_typing_is_undone_in_one_step);
  user_add_test ("/documents/editing-corrects-the-next-move", test_editing_corrects_the_next_move);
  user_add_test ("/documents/editing-follows-a-variation", test_editing_follows_a_variation);
  user_add_test ("/documents/analysis-adds-variations", test_analysis_adds_variations);
  user_add_test ("/documents/a-draw-that-was-played-on-is-no-result",
                 test_a_draw_that_was_played_on_is_no_result);
  user_add_test ("/documents/one-document-for-each-game", test_one_document_for_each_game);
  user_add_test ("/documents/a-draft-comes-back", test_a_draft_comes_back);
  user_add_test ("/documents/only-saving-or-discarding-ends-a-draft",
                 test_only_saving_or_discarding_ends_a_draft);
  user_add_test ("/documents/an-impossible-position-comes-back",
                 test_an_impossible_position_comes_back);
  user_add_test ("/documents/a-draft-remembers-where-its-game-broke-off",
                 test_a_draft_remembers_where_its_game_broke_off);
  user_add_test ("/documents/a-damaged-draft-is-set-aside", test_a_damaged_draft_is_set_aside);
  user_add_test ("/documents/a-draft-that-cannot-be-written-is-reported",
                 test_a_draft_that_cannot_be_written_is_reported);

  return g_test_run ();
}
