/* The list of moves as it is really laid out, at many sizes. It needs a display. */

#include <adwaita.h>

#include "store/shk-game-file.h"
#include "ui/widgets/shk-move-list-view.h"
#include "ui/widgets/shk-whole-moves.h"

/* Kings' moves to and fro, which make a game of any length. */
#define LONG_START "[FEN \"W:WKb2:BKh6\"] "
#define FOUR_PLIES "b2-a1 h6-g5 a1-b2 g5-h6 "
#define N_PLIES 108
#define NARROWEST 240

typedef struct
{
  GtkWindow *window;
  GtkWidget *list;
  GtkTextView *view;
  ShkCursor *cursor;
} Sheet;

static void
count_frame (guint *n_frames)
{
  *n_frames += 1;
}

static void
wait_for_frame (Sheet *sheet)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (sheet->window));
  guint n_frames = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &n_frames);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (n_frames == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

/* The text is measured while idle, and scrolled before a frame; each can call for the other. */
static void
settle (Sheet *sheet)
{
  for (int round = 0; round < 4; round++)
    {
      while (g_main_context_pending (NULL))
        g_main_context_iteration (NULL, FALSE);
      wait_for_frame (sheet);
    }
}

static gboolean
keep_busy (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* A large board takes long to paint, so the next frame is due before the text has been measured. */
static void
draw_slow_frames (Sheet *sheet)
{
  guint busy = g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE - 1, keep_busy, NULL, NULL);

  wait_for_frame (sheet);
  wait_for_frame (sheet);
  g_source_remove (busy);
}

static void
resize (Sheet *sheet, int width, int height)
{
  gtk_widget_set_size_request (sheet->list, width, height);
  settle (sheet);
}

static Sheet
open_sheet (const char *pdn, int width, int height)
{
  g_autoptr (ShkGameFile) file = shk_game_file_parse (pdn, NULL, NULL);
  ShkRecord *record =
      shk_game_file_read (file, shk_game_index_get (shk_game_file_get_index (file), 0));
  Sheet sheet = { GTK_WINDOW (gtk_window_new ()), .cursor = shk_cursor_new () };

  g_assert_no_error (shk_record_get_error (record));
  shk_cursor_reset (sheet.cursor, record, shk_record_get_end (record));
  gtk_window_set_default_size (sheet.window, 400, 700);
  gtk_window_set_child (sheet.window, gtk_label_new ("Another page"));
  gtk_window_present (sheet.window);
  settle (&sheet);

  /* As a page does, it comes into a window that is on the screen already. */
  sheet.list =
      g_object_new (SHK_TYPE_MOVE_LIST_VIEW, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START,
                    "width-request", width, "height-request", height, NULL);
  shk_move_list_view_follow (SHK_MOVE_LIST_VIEW (sheet.list), sheet.cursor);
  sheet.view = GTK_TEXT_VIEW (gtk_scrolled_window_get_child (
      GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (sheet.list)))));
  gtk_window_set_child (sheet.window, sheet.list);
  draw_slow_frames (&sheet);
  settle (&sheet);

  return sheet;
}

static void
close_sheet (Sheet *sheet)
{
  gtk_window_destroy (sheet->window);
  g_object_unref (sheet->cursor);
}

/* As a review does, on one ply in @interval. */
static void
mark_moves (Sheet *sheet, guint interval)
{
  guint8 glyphs[N_PLIES];

  for (guint ply = 0; ply < N_PLIES; ply++)
    glyphs[ply] = ply % interval == 0 ? SHK_GLYPH_BLUNDER : SHK_GLYPH_NONE;

  g_autoptr (GBytes) marks = g_bytes_new (glyphs, sizeof glyphs);

  shk_cursor_set_marks (sheet->cursor, marks);
}

static GdkRectangle
locate (Sheet *sheet, int offset)
{
  GdkRectangle area;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (gtk_text_view_get_buffer (sheet->view), &iter, offset);
  gtk_text_view_get_iter_location (sheet->view, &iter, &area);

  return area;
}

static gboolean
shows_ply (Sheet *sheet, guint ply)
{
  GdkRectangle seen;
  GdkRectangle row;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (sheet->view), &iter,
                                    (int) (ply - 1) / 2);
  row = locate (sheet, gtk_text_iter_get_offset (&iter));
  gtk_text_view_get_visible_rect (sheet->view, &seen);

  return row.y >= seen.y && row.y + row.height <= seen.y + seen.height;
}

static void
assert_follows (Sheet *sheet, guint ply)
{
  shk_cursor_go_to (sheet->cursor,
                    shk_record_find_ply (shk_cursor_get_record (sheet->cursor), ply));
  settle (sheet);
  g_assert_true (shows_ply (sheet, ply));
}

/* A game is opened at its end, and a review marks its moves and goes to the worst. In a maximised
 * window the shorter game fits whole. */
static void
test_the_list_follows_a_review (void)
{
  for (guint n_plies = 36; n_plies <= N_PLIES; n_plies *= 3)
    {
      g_autoptr (GString) pdn = g_string_new (LONG_START);

      for (guint i = 0; i < n_plies / 4; i++)
        g_string_append (pdn, FOUR_PLIES);

      Sheet sheet = open_sheet (pdn->str, 340, 600);

      g_assert_true (shows_ply (&sheet, n_plies));
      mark_moves (&sheet, 7);
      assert_follows (&sheet, 8);
      resize (&sheet, 270, 130);
      assert_follows (&sheet, n_plies - 1);
      resize (&sheet, 340, 600);
      assert_follows (&sheet, 1);
      close_sheet (&sheet);
    }
}

/* Finds each move in the text, with the number before it and the marks after it. */
static void
assert_moves_are_whole (Sheet *sheet, guint n_moves)
{
  g_autoptr (GRegex) move =
      g_regex_new ("(\\d+[.…]\\h)?[a-h][1-8]([-:][a-h][1-8])+[!?\\x{202F}]*", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;
  guint n_found = 0;

  g_object_get (gtk_text_view_get_buffer (sheet->view), "text", &text, NULL);
  for (g_regex_match (move, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), n_found++)
    {
      g_autofree char *found = g_match_info_fetch (match, 0);
      int width = gtk_widget_get_width (sheet->list);
      int start;
      int end;

      g_match_info_fetch_pos (match, 0, &start, &end);

      GdkRectangle first = locate (sheet, (int) g_utf8_pointer_to_offset (text, text + start));
      GdkRectangle last = locate (sheet, (int) g_utf8_pointer_to_offset (text, text + end) - 1);

      if (last.y >= first.y + first.height || last.x + last.width > width)
        g_test_fail_printf ("%s is broken at a width of %d", found, width);
    }

  g_assert_cmpuint (n_found, ==, n_moves);
}

static void
test_a_move_is_never_wrapped (void)
{
  /* The man on d8 can go round either way, so its capture is written in full. */
  Sheet sheet =
      open_sheet ("[FEN \"W:Wa1,c5,c7,e5,e7,h2:Bd8,h8\"] 1. h2-g3?! d8:f6:d4:b6:d8!! {As good as "
                  "1... d8:b6:d4:f6:d8, after which 2. g3-h4?! h8-g7 3. a1-b2 g7-f6 holds.} "
                  "(1... d8:b6:d4:f6:d8!? 2. a1-b2 (2. g3-h4 h8-g7) h8-g7?? 3. b2-c3) 2. g3-f4 *",
                  NARROWEST, 600);

  mark_moves (&sheet, 1);
  for (int width = NARROWEST; width <= 330; width += 6)
    {
      resize (&sheet, width, 600);
      assert_moves_are_whole (&sheet, 14);
    }

  close_sheet (&sheet);
}

static void
test_a_move_in_a_sentence_is_whole (void)
{
  g_autoptr (GtkLabel) label =
      g_object_ref_sink (g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, NULL));
  g_autoptr (GString) lines = g_string_new (NULL);

  shk_label_set_text_with_moves (label, "Лучше 12… d2-e3?! or c3:e5:g7, well-known 3. times");

  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));

  /* So narrow that it breaks wherever it may. */
  pango_layout_set_width (layout, 1);
  for (GSList *item = pango_layout_get_lines_readonly (layout); item != NULL; item = item->next)
    {
      PangoLayoutLine *line = item->data;

      g_string_append_printf (lines, "%.*s|", line->length,
                              pango_layout_get_text (layout) + line->start_index);
    }

  g_assert_cmpstr (lines->str, ==, "Лучше |12… d2-e3?! |or |c3:e5:g7, |well-|known |3. |times|");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/score-sheet/the-list-follows-a-review", test_the_list_follows_a_review);
  g_test_add_func ("/score-sheet/a-move-is-never-wrapped", test_a_move_is_never_wrapped);
  g_test_add_func ("/score-sheet/a-move-in-a-sentence-is-whole",
                   test_a_move_in_a_sentence_is_whole);

  return g_test_run ();
}
