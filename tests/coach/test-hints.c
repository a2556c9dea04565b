#include "coach/review/shk-hint.h"
#include "rules/shk-notation.h"
#include "support/support.h"

typedef void (*Question) (const ShkGame *, GCancellable *, GAsyncReadyCallback, gpointer);

static GAsyncResult *
ask (Question question, const char *fen, const char *moves, GCancellable *cancellable)
{
  g_autoptr (ShkGame) game = game_from (fen, moves);
  GAsyncResult *result = NULL;

  question (game, cancellable, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return result;
}

static void
test_reasons (void)
{
  static const struct
  {
    const char *fen;
    const char *move;
    const char *reason;
  } cases[] = {
    { "W:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,e5,f4,f6,h6", "d2-e3",
      "It is a shot: give 1 piece and take 2." },
    { "W:Wc3,h2:Bd4,h8", "c3:e5", "It is the only legal move." },
    { "W:Wd2,f4,g1,h6:Bb8,e7,f6,h2", "f4-e5", "It leads to a king on h8." },
    { "W:Wb4,c3,d4,e3:Bd6,f6,h4", "e3-f4", "Your opponent will run out of safe moves." },
    { "W:Wa1,g1:Bh2", "a1-b2", "It wins the game." },
    { "B:Wa3,b2,b4,d4,e1,e3,f2,g1:Bb8,c5,c7,d6,e7,f6,g7,h4", "c7-b6",
      "Every other move loses a piece at once." },
    { "W:Wa3,b2,c3:Ba5,b6,c5,d4,d6,e5,g7,h2", NULL,
      "Every move loses a piece here, and this one keeps your best chances." },
    { "W:Wa1,a3,b2,c3,e1,e3,f4,g3,h4:Ba7,b8,c5,d6,d8,e5,f6,h6,h8", "c3-d4",
      "It is an even exchange: you take back as many pieces as you give." },
    { "B:Wa3,b4,c3,e3,g1,g5:Ba5,c5,d6,e5,e7,g7", "g7-h6", "It threatens to capture." },
    { "B:Wa5,a7,b4,d4,e1:Bb8,c7,d8,f4,g5", "f4-g3", "It brings a man close to being crowned." },
    { NULL, NULL, "It takes a square in the center, and leaves nothing to be taken." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GAsyncResult) result = ask (shk_hint_find_async, cases[i].fen, "", NULL);
      g_autofree char *reason = NULL;
      ShkRoute route;

      g_assert_true (shk_hint_find_finish (result, &route, &reason));

      g_autofree char *move = shk_notation_format (&route);

      g_assert_cmpstr (reason, ==, cases[i].reason);
      if (cases[i].move != NULL)
        g_assert_cmpstr (move, ==, cases[i].move);
    }
}

static void
test_warnings (void)
{
  static const struct
  {
    const char *fen;
    const char *move;
    ShkMotif motif;
    const char *doomed[2];
  } cases[] = {
    { "B:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,d6,f4,f6,h6", "d6-e5", SHK_MOTIF_SHOT, { "d4", "f4" } },
    { "W:Wa5,b2,g3,h6:Bc5,e5,f6,f8", "a5-b6", SHK_MOTIF_HANGING_PIECE, { "b6", "b6" } },
    /* A man that is given away in a won game, and one in a game that nothing can save. */
    { "W:Wa1,a3,c1,c3,e1,e3,g1,g3,h2:Bb8,c5,h8", "a3-b4", SHK_MOTIF_HANGING_PIECE, { "b4", "b4" } },
    { "W:Wd6,h6:Ba7,b4,d8,Kf6", "h6-g7", SHK_MOTIF_NONE },
    /* A sound sacrifice, a shot that is only missed, and a loss that is no shot. */
    { "W:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,e5,f4,f6,h6", "d2-e3", SHK_MOTIF_NONE },
    { "W:Wa3,c1,c3,c5,d2,e1,g1,h2:Ba5,a7,b8,c7,e7,f4,g7,h4,h6", "g1-f2", SHK_MOTIF_NONE },
    { "B:Wb4,c3,d4,e3:Bd6,f6,g5", "g5-h4", SHK_MOTIF_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GAsyncResult) result =
          ask (shk_warning_find_async, cases[i].fen, cases[i].move, NULL);
      g_autofree ShkExplanation *shot = shk_warning_find_finish (result, NULL);

      g_assert_cmpint (shot != NULL ? shot->finding.motif : SHK_MOTIF_NONE, ==, cases[i].motif);
      if (shot != NULL)
        g_assert_cmphex (shk_explanation_find_doomed (shot), ==,
                         shk_square_bit (square_from (cases[i].doomed[0]))
                             | shk_square_bit (square_from (cases[i].doomed[1])));
    }
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);

  g_autoptr (GAsyncResult) hint = ask (shk_hint_find_async, NULL, "", cancellable);
  g_autoptr (GAsyncResult) warning = ask (shk_warning_find_async, NULL, "c3-d4", cancellable);

  g_assert_false (shk_hint_find_finish (hint, &(ShkRoute){ 0 }, &(char *){ NULL }));
  g_assert_null (shk_warning_find_finish (warning, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_past_a_draw (void)
{
  g_autoptr (ShkGame) game = idle_game_ending_on ("W:WKa1,Kc1,Kg1:BKa5", RUSSIAN_IDLE_PLIES + 2);
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *reason = NULL;
  ShkRoute route;

  shk_hint_find_async (game, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (shk_hint_find_finish (result, &route, &reason));
  g_assert_cmpstr (reason, ==, "It wins by force.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hints/reasons", test_reasons);
  g_test_add_func ("/hints/warnings", test_warnings);
  g_test_add_func ("/hints/cancel", test_cancel);
  g_test_add_func ("/hints/past-a-draw", test_past_a_draw);
  return g_test_run ();
}
