#include "ui/shk-game-actions.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "pdn/shk-pdn-writer.h"
#include "rules/shk-fen.h"
#include "ui/compat/shk-alert.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/dialogs/shk-new-game-dialog.h"
#include "ui/pages/shk-play-page.h"
#include "ui/shk-answer.h"
#include "ui/shk-diagram-export.h"
#include "ui/shk-messages.h"
#include "ui/shk-saving.h"

static const ShkPosition *
get_position (ShkWindow *window)
{
  return shk_board_get_position (shk_page_get_board (shk_window_get_page (window)));
}

static void
new_game (ShkWindow *window)
{
  shk_new_game_dialog_present (
      GTK_WIDGET (shk_places_get_play_page (shk_window_get_places (window))),
      shk_window_get_session (window), NULL);
}

static void
save_as (ShkWindow *window)
{
  shk_save_as (shk_window_get_page (window));
}

static void
add_to_file (ShkWindow *window)
{
  shk_save_by_adding (shk_window_get_page (window));
}

static void
export_png (ShkWindow *window)
{
  shk_export_diagram (shk_window_get_page (window), SHK_IMAGE_PNG);
}

static void
export_svg (ShkWindow *window)
{
  shk_export_diagram (shk_window_get_page (window), SHK_IMAGE_SVG);
}

static void
copy (gpointer widget, const char *text, const char *confirmation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  shk_notify (widget, confirmation);
}

static void
on_copy_confirmed (gpointer page, gboolean confirmed)
{
  g_autoptr (ShkRecord) record = shk_page_dup_record (page);
  g_autofree char *text = shk_pdn_write (record);

  if (confirmed)
    copy (page, text, _ ("Game copied"));
}

static void
copy_game (ShkWindow *window)
{
  shk_confirm_writing (shk_window_get_page (window), on_copy_confirmed);
}

static void
copy_position (ShkWindow *window)
{
  g_autofree char *fen = shk_fen_display (get_position (window));

  copy (window, fen, _ ("Position copied"));
}

static void
read_out_position (ShkWindow *window)
{
  g_autofree char *text = shk_phrase_position (get_position (window));

  shk_widget_announce (GTK_WIDGET (window), text);
}

static gboolean
check_playable (ShkWindow *window, const ShkPosition *position)
{
  g_autofree char *obstacle = shk_phrase_why_unplayable (position);

  if (obstacle != NULL)
    shk_present_problem (GTK_WIDGET (window), _ ("Cannot Be Played"), obstacle);

  return obstacle == NULL;
}

/* The moves that led to the position on the board, as far as the page knows them. */
static ShkGame *
dup_lead_in (ShkWindow *window)
{
  ShkCursor *cursor = shk_page_get_cursor (shk_window_get_page (window));
  const ShkPosition *shown = get_position (window);

  if (cursor == NULL
      || !shk_position_equal (shk_node_get_position (shk_cursor_get_node (cursor)), shown))
    return shk_game_new (shown);

  return shk_record_to_game (shk_cursor_get_record (cursor), shk_cursor_get_node (cursor));
}

static void
play_from_here (ShkWindow *window)
{
  if (!check_playable (window, get_position (window)))
    return;

  g_autoptr (ShkGame) lead_in = dup_lead_in (window);

  shk_new_game_dialog_present (GTK_WIDGET (window), shk_window_get_session (window), lead_in);
}

/* The main line's move that leads to the position on the page's board, or else its last. Only a
 * cursor can tell apart the times that a position stood. */
static ShkNode *
find_shown_move (ShkPage *page, const ShkRecord *record)
{
  const ShkPosition *shown = shk_board_get_position (shk_page_get_board (page));
  ShkCursor *cursor = shk_page_get_cursor (page);
  ShkNode *node = shk_record_find_ply (
      record, cursor != NULL ? shk_node_get_ply (shk_cursor_get_node (cursor)) : G_MAXUINT);

  while (node != NULL && !shk_position_equal (shk_node_get_position (node), shown))
    node = shk_node_get_parent (node);

  return node != NULL ? node : shk_record_get_end (record);
}

/* Opens @record as the shown page has it: at the same move, and the same way round. */
static void
open_as_shown (ShkWindow *window, ShkRecord *record, const ShkOrigin *origin, ShkMode mode)
{
  g_autoptr (ShkPage) source = g_object_ref (shk_window_get_page (window));
  const ShkMatchState *state = shk_match_get_state (shk_page_get_match (source));
  ShkDocument *document =
      shk_documents_open (shk_window_get_documents (window), record, origin, SHK_MODE_REPLAYING);
  ShkCursor *cursor = shk_document_get_cursor (document);

  shk_board_set_flipped (shk_page_get_board (shk_window_get_page (window)),
                         shk_board_get_flipped (shk_page_get_board (source)));
  shk_cursor_go_to (cursor, find_shown_move (source, shk_cursor_get_record (cursor)));
  if (SHK_IS_PLAY_PAGE (source))
    shk_document_set_own_sides (document, shk_match_state_is_person (state, SHK_WHITE) << SHK_WHITE
                                              | shk_match_state_is_person (state, SHK_BLACK)
                                                    << SHK_BLACK);
  shk_document_set_mode (document, mode);
}

static void
open_match (ShkWindow *window, GAsyncResult *result, ShkMode mode)
{
  ShkOrigin origin;
  g_autoptr (ShkRecord) record = shk_documents_read_match_finish (result, &origin);

  if (SHK_IS_PLAY_PAGE (shk_window_get_page (window)))
    open_as_shown (window, g_steal_pointer (&record), &origin, mode);
}

static void
analyze_match (ShkWindow *window, GAsyncResult *result)
{
  open_match (window, result, SHK_MODE_ANALYZING);
}

static void
review_match (ShkWindow *window, GAsyncResult *result)
{
  open_match (window, result, SHK_MODE_REVIEWING);
}

static void
on_analysis_confirmed (gpointer window, gboolean confirmed)
{
  if (confirmed)
    shk_documents_read_match_async (shk_window_get_documents (window),
                                    SHK_ANSWER_TO (window, analyze_match));
}

static void
on_review_confirmed (gpointer window, gboolean confirmed)
{
  if (confirmed)
    shk_documents_read_match_async (shk_window_get_documents (window),
                                    SHK_ANSWER_TO (window, review_match));
}

static void
on_position_confirmed (gpointer window, gboolean confirmed)
{
  ShkPage *page = shk_window_get_page (window);

  if (!confirmed || shk_page_get_board (page) == NULL)
    return;

  shk_match_note_hint (shk_page_get_match (page));
  open_as_shown (window, shk_page_dup_record (page), NULL, SHK_MODE_ANALYZING);
}

static void
confirm_help (ShkWindow *window, ShkMode mode, ShkAlertFunc confirmed)
{
  gboolean analyzes = mode == SHK_MODE_ANALYZING;
  const ShkAlert question = {
    .heading =
        analyzes ? _ ("Analyze Before the Game Is Over?") : _ ("Review Before the Game Is Over?"),
    .body = _ ("This counts as a hint, and the game is kept as one played with help."),
    .dismiss = _ ("_Cancel"),
    .accept = analyzes ? _ ("Anal_yze") : _ ("_Review"),
  };

  if (shk_match_is_played_unaided (shk_page_get_match (shk_window_get_page (window))))
    shk_alert_present (&question, GTK_WIDGET (window), confirmed);
  else
    confirmed (window, TRUE);
}

static gboolean
shows_game_under_way (ShkWindow *window)
{
  ShkMatch *match = shk_page_get_match (shk_window_get_page (window));

  return shk_match_is_under_way (match)
         && shk_position_equal (get_position (window),
                                shk_game_get_position (shk_match_get_state (match)->game));
}

static void
study (ShkWindow *window, ShkMode mode)
{
  ShkPage *page = shk_window_get_page (window);
  ShkDocument *document = shk_page_get_document (page);

  if (document != NULL && shk_document_get_mode (document) != SHK_MODE_SETTING_UP)
    shk_document_set_mode (document, mode);
  else if (SHK_IS_PLAY_PAGE (page))
    confirm_help (window, mode,
                  mode == SHK_MODE_ANALYZING ? on_analysis_confirmed : on_review_confirmed);
  else if (document != NULL && shows_game_under_way (window))
    confirm_help (window, mode, on_position_confirmed);
  else if (document == NULL || check_playable (window, get_position (window)))
    open_as_shown (window, shk_page_dup_record (page), NULL, mode);
}

static void
analyze (ShkWindow *window)
{
  study (window, SHK_MODE_ANALYZING);
}

static void
review (ShkWindow *window)
{
  study (window, SHK_MODE_REVIEWING);
}

static const ShkAction board_actions[] = {
  { "save-as", G_CALLBACK (save_as), "<Control><Shift>s" },
  { "add-to-file", G_CALLBACK (add_to_file) },
  { "copy-game", G_CALLBACK (copy_game), "<Control>c" },
  { "copy-position", G_CALLBACK (copy_position), "<Control><Shift>c" },
  { "read-out-position", G_CALLBACK (read_out_position), "<Control>d" },
  { "export-png", G_CALLBACK (export_png) },
  { "export-svg", G_CALLBACK (export_svg) },
  { NULL },
};

static const ShkAction engine_actions[] = {
  { "play-from-here", G_CALLBACK (play_from_here) },
  { "analyze", G_CALLBACK (analyze), "<Control>b" },
  { "review", G_CALLBACK (review), "<Control>g" },
  { NULL },
};

static void
enable_actions (ShkWindow *window)
{
  GActionMap *map = G_ACTION_MAP (window);
  ShkPage *page = shk_window_get_page (window);
  ShkCursor *cursor = shk_page_get_cursor (page);
  gboolean has_board = shk_page_get_board (page) != NULL;
  gboolean may_study = has_board && !shk_get_flag (page, "tests-user");
  gboolean has_engine =
      may_study && shk_get_flag (shk_page_get_session (page), "engine-help-allowed");

  for (const ShkAction *action = board_actions; action->name != NULL; action++)
    shk_actions_enable (map, action->name, has_board);
  shk_actions_enable (map, "play-from-here", may_study);
  shk_actions_enable (map, "analyze", has_engine);
  shk_actions_enable (map, "review",
                      has_engine && cursor != NULL && shk_get_flag (cursor, "has-moves"));
}

static void
on_page_changed (ShkWindow *window)
{
  ShkPage *page = shk_window_get_page (window);

  g_signal_group_set_target (g_object_get_data (G_OBJECT (window), "page-signals"), page);
  g_signal_group_set_target (g_object_get_data (G_OBJECT (window), "cursor-signals"),
                             shk_page_get_cursor (page));
  enable_actions (window);
}

static void
watch (ShkWindow *window, const char *key, GType type, const char *signal)
{
  GSignalGroup *group = g_signal_group_new (type);

  g_object_set_data_full (G_OBJECT (window), key, group, g_object_unref);
  g_signal_group_connect_object (group, signal, G_CALLBACK (enable_actions), window,
                                 G_CONNECT_SWAPPED);
}

void
shk_game_actions_add (ShkWindow *window)
{
  static const ShkAction everywhere[] = { { "new-game", G_CALLBACK (new_game), "<Control>n" },
                                          { NULL } };

  watch (window, "page-signals", SHK_TYPE_PAGE, "notify::tests-user");
  watch (window, "cursor-signals", SHK_TYPE_CURSOR, "notify::has-moves");
  shk_window_add_actions (window, everywhere);
  shk_window_add_actions (window, board_actions);
  shk_window_add_actions (window, engine_actions);
  shk_follow (shk_window_get_places (window), "page-changed", on_page_changed, window);
  shk_follow (shk_window_get_session (window), "notify::engine-help-allowed", enable_actions,
              window);
  on_page_changed (window);
}
