/* What a list shows of each game: its caption, and its final position. */

#include "app/shk-game-caption.h"
#include "rules/shk-fen.h"
#include "store/shk-game-list.h"
#include "user.h"

static ShkGameList *
list_library (User *user)
{
  g_autoptr (GAsyncResult) result = NULL;
  ShkGameList *list = shk_game_list_new ();

  shk_library_list_async (user->library, keep_result, &result);
  UNTIL (result != NULL);

  g_autoptr (ShkGameIndex) index = shk_library_list_finish (result, NULL);

  shk_game_list_set_source (list, user->library, NULL);
  shk_game_list_show (list, index, "");

  return list;
}

static void
assert_caption (ShkGameSummary summary, const char *expected, ShkSide near_side)
{
  g_autoptr (GDateTime) now = g_date_time_new_utc (2026, 3, 1, 0, 30, 0);
  g_auto (ShkGameCaption) caption = shk_game_caption_make (&summary, now);
  g_autofree char *text = g_strjoin (" | ", caption.title, caption.result, caption.details, NULL);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpint (caption.near_side, ==, near_side);
  g_assert_cmpint (caption.won, ==, g_str_equal (caption.result, "You won"));
}

/* NULL if it was cancelled. */
static char *
dup_end (ShkGameList *list, guint position, GCancellable *cancellable)
{
  g_autoptr (GAsyncResult) result = NULL;
  ShkPosition end;

  shk_game_list_read_end_async (list, position, cancellable, keep_result, &result);
  UNTIL (result != NULL);

  return shk_game_list_read_end_finish (result, &end, NULL) ? shk_fen_format (&end) : NULL;
}

static void
assert_end (ShkGameList *list, guint position, const char *fen)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autofree char *end = dup_end (list, position, NULL);

  g_assert_cmpstr (end, ==, fen);
  g_cancellable_cancel (cancelled);
  g_assert_null (dup_end (list, position, cancelled));
}

static void
test_own_games (void)
{
  assert_caption ((ShkGameSummary){ "You", "Computer (Beginner)", "", "2026.03.01",
                                    SHK_RESULT_WHITE_WINS, 61, .played_here = TRUE },
                  "Beginner | You won | Today · 31 moves", SHK_WHITE);
  assert_caption ((ShkGameSummary){ "Computer (Master)", "Anna", "", "2026.02.28",
                                    SHK_RESULT_WHITE_WINS, 1, .played_here = TRUE },
                  "Master | You lost | Yesterday · 1 move", SHK_BLACK);
  assert_caption (
      (ShkGameSummary){ "Boris", "You", "", "2026.02.27", SHK_RESULT_DRAW, 4, .played_here = TRUE },
      "Boris | Draw | 27 Feb 2026 · 2 moves", SHK_BLACK);
  assert_caption ((ShkGameSummary){ "You", "Computer (Casual)", "", "", SHK_RESULT_NONE, 4 },
                  "Casual | Unfinished | 2 moves", SHK_WHITE);
}

static void
test_games_of_others (void)
{
  assert_caption (
      (ShkGameSummary){ "Anna", "Boris", "Cup", "1997.??.??", SHK_RESULT_BLACK_WINS, 4 },
      "Anna – Boris | 0–1 · Boris won | 1997 · 2 moves · Cup", SHK_WHITE);
  assert_caption (
      (ShkGameSummary){ "Anna", "Boris", "", "", SHK_RESULT_WHITE_WINS, 4, .played_here = TRUE },
      "Anna – Boris | 1–0 · Anna won | 2 moves", SHK_WHITE);
  assert_caption ((ShkGameSummary){ "", "", "", "", SHK_RESULT_BLACK_WINS, 4 },
                  "White – Black | 0–1 · Black won | 2 moves", SHK_WHITE);
  assert_caption ((ShkGameSummary){ "Computer (Master)", "Anna", "", "", SHK_RESULT_NONE, 4 },
                  "Computer (Master) – Anna | Unfinished | 2 moves", SHK_WHITE);
  assert_caption ((ShkGameSummary){ "Computer ()", "Computer (", "", "", SHK_RESULT_DRAW, 4 },
                  "Computer () – Computer ( | ½–½ · Draw | 2 moves", SHK_WHITE);
}

static void
test_a_win_is_mine_only_if_i_played_it (User *user)
{
  g_autoptr (GAsyncResult) imported = NULL;
  g_autoptr (ShkProgress) progress = shk_progress_new ();
  g_autoptr (ShkGameFile) file =
      shk_game_file_parse ("[White \"You\"] [Black \"Computer (Master)\"] [BlackType \"program\"] "
                           "[FEN \"W:Wa3:Bb4\"] 1. a3:c5 1-0",
                           NULL, NULL);

  user_set_game (user, "W:Wc3:Bd4", "", 2);
  user_play (user, "c3:e5");
  user_wait_for_keeping (user);
  shk_library_import_async (user->library, file, NULL, progress, keep_result, &imported);
  UNTIL (imported != NULL);

  g_autoptr (ShkGameList) list = list_library (user);
  ShkGameSummary mine = *shk_game_list_get (list, 1);

  mine.date = "";
  assert_caption (mine, "Beginner | You won | 1 move", SHK_WHITE);
  assert_caption (*shk_game_list_get (list, 0),
                  "You – Computer (Master) | 1–0 · White won | 1 move", SHK_WHITE);
  assert_end (list, 0, "B:Wc5:B");
  assert_end (list, 1, "B:We5:B");
}

static void
test_ends_in_a_file (void)
{
  g_autoptr (ShkGameList) list = shk_game_list_new ();
  g_autoptr (ShkGameFile) file =
      shk_game_file_parse ("[White \"Other\"] 1. c3-d4 *\n"
                           "[White \"Found\"] [FEN \"W:Wc3:Bh8\"] 1. c3-d4 (1. c3-b4) h8-g7 *\n"
                           "[White \"Found\"] [FEN \"W:Wc3:Bh8\"] 1. c3-b4 h8-a1 *\n",
                           NULL, NULL);

  shk_game_list_set_source (list, file, NULL);
  shk_game_list_show (list, shk_game_file_get_index (file), "found");
  assert_end (list, 0, "W:Wd4:Bg7");
  /* A game with an error goes as far as it can. */
  assert_end (list, 1, "B:Wb4:Bh8");
}

int
main (int argc, char **argv)
{
  user_init_tests (&argc, &argv);

  g_test_add_func ("/game-rows/own-games", test_own_games);
  g_test_add_func ("/game-rows/games-of-others", test_games_of_others);
  g_test_add_func ("/game-rows/ends-in-a-file", test_ends_in_a_file);
  user_add_test ("/game-rows/a-win-is-mine-only-if-i-played-it",
                 test_a_win_is_mine_only_if_i_played_it);

  return g_test_run ();
}
