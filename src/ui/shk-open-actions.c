#include "ui/shk-open-actions.h"

#include <glib/gi18n.h>

#include "app/shk-editing.h"
#include "app/shk-settings.h"
#include "rules/shk-fen.h"
#include "ui/classroom/shk-sets-page.h"
#include "ui/compat/shk-file-chooser.h"
#include "ui/help/shk-rules-page.h"
#include "ui/learn/shk-differences-page.h"
#include "ui/learn/shk-learn-page.h"
#include "ui/learn/shk-progress-page.h"
#include "ui/learn/shk-puzzles-page.h"
#include "ui/online/shk-join-dialog.h"
#include "ui/pages/shk-file-page.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/shk-pdn-request.h"

static void
push (ShkWindow *window, ShkPage *page)
{
  shk_places_open (shk_window_get_places (window), page);
}

static gpointer
show_root (ShkWindow *window, ShkPlace place)
{
  return shk_places_show_root (shk_window_get_places (window), place);
}

static void
visit_learn (ShkWindow *window, ShkPage *page)
{
  shk_places_visit (shk_window_get_places (window), SHK_PLACE_LEARN, page);
}

static ShkSetsPage *
show_exercise_sets (ShkWindow *window)
{
  ShkPage *page =
      shk_sets_page_new (shk_window_get_session (window), shk_window_get_documents (window));

  shk_page_push (show_root (window, SHK_PLACE_PUZZLES), page);

  return SHK_SETS_PAGE (page);
}

static void
open_exercise_sets (ShkWindow *window)
{
  show_exercise_sets (window);
}

static void
open_exercises (ShkWindow *window, GFile *file)
{
  shk_sets_page_open_file (show_exercise_sets (window), file);
}

static void
open_start (ShkWindow *window, ShkRuleSet rule_set, ShkMode mode)
{
  ShkPosition start = shk_position_initial (rule_set);

  shk_documents_open (shk_window_get_documents (window), shk_record_new (&start), NULL, mode);
}

/* That of the board in front, if there is one. */
static ShkRuleSet
get_rule_set (ShkWindow *window)
{
  ShkBoard *board = shk_page_get_board (shk_window_get_page (window));

  return board != NULL ? shk_board_get_position (board)->rule_set
                       : shk_settings_get_study_rule_set ();
}

static void
explore (ShkWindow *window)
{
  GListModel *lists =
      G_LIST_MODEL (shk_documents_get_game_lists (shk_window_get_documents (window)));
  g_autoptr (ShkGameList) list =
      g_list_model_get_item (lists, g_list_model_get_n_items (lists) - 1);
  ShkRuleSet usual = shk_settings_get_study_rule_set ();

  g_settings_set_boolean (shk_settings_get (), "analysis-explorer", TRUE);
  open_start (window, list != NULL ? shk_game_list_choose_rule_set (list, usual) : usual,
              SHK_MODE_ANALYZING);
}

void
shk_window_open_file (ShkWindow *window, GFile *file)
{
  ShkPage *page = shk_file_page_new (shk_window_get_session (window),
                                     shk_window_get_documents (window), file, NULL);

  shk_follow (page, "open-exercises", open_exercises, window);
  push (window, page);
}

static void
choose_file (ShkWindow *window)
{
  shk_choose_file (SHK_PDN_REQUEST (_ ("Open Games"), NULL), GTK_WIDGET (window),
                   (ShkFileFunc) shk_window_open_file);
}

static void
show_library (ShkWindow *window)
{
  show_root (window, SHK_PLACE_GAMES);
}

static void
show_statistics (ShkWindow *window)
{
  if (!SHK_IS_PROGRESS_PAGE (shk_window_get_page (window)))
    visit_learn (window, shk_page_new (SHK_TYPE_PROGRESS_PAGE, shk_window_get_session (window)));
}

static void
show_rules (ShkWindow *window)
{
  ShkRuleSet rule_set = get_rule_set (window);

  if (!SHK_IS_RULES_PAGE (shk_window_get_page (window)))
    visit_learn (window, shk_rules_page_new (shk_window_get_session (window), rule_set));
}

static void
show_differences (ShkWindow *window)
{
  visit_learn (window, shk_differences_page_new (shk_window_get_session (window)));
}

static void
enter_game (ShkWindow *window)
{
  open_start (window, shk_settings_get_study_rule_set (), SHK_MODE_EDITING);
}

static void
open_position (ShkWindow *window, const ShkPosition *position)
{
  ShkDocument *shown = shk_page_get_document (shk_window_get_page (window));

  if (shown != NULL && shk_document_get_mode (shown) == SHK_MODE_SETTING_UP)
    shk_document_set_position (shown, position);
  else
    shk_documents_open (shk_window_get_documents (window), shk_record_new (position), NULL,
                        SHK_MODE_SETTING_UP);
}

static void
edit_position (ShkWindow *window)
{
  ShkBoard *board = shk_page_get_board (shk_window_get_page (window));
  ShkPosition position = board != NULL ? *shk_board_get_position (board)
                                       : shk_position_initial (shk_settings_get_study_rule_set ());

  open_position (window, &position);
}

static void
open_text (ShkWindow *window, const char *text)
{
  g_autoptr (GError) error = NULL;
  ShkPosition position;

  if (shk_is_invitation (text))
    shk_join_dialog_present (GTK_WIDGET (window),
                             shk_page_get_match (shk_window_get_page (window)));
  else if (!g_regex_match_simple ("^\\s*[WB]\\s*:\\s*[WB][^.\\n]*\\.?\\s*$", text,
                                  G_REGEX_CASELESS | G_REGEX_ANCHORED, 0))
    push (window, shk_file_page_new (shk_window_get_session (window),
                                     shk_window_get_documents (window), NULL, text));
  else if (shk_fen_parse (text, get_rule_set (window), &position, &error))
    open_position (window, &position);
  else
    shk_present_problem (GTK_WIDGET (window), _ ("Could Not Paste the Position"), error->message);
}

static void
on_clipboard_read (gpointer window, GAsyncResult *result)
{
  g_autofree char *text =
      gdk_clipboard_read_text_finish (gtk_widget_get_clipboard (window), result, NULL);

  if (!gtk_widget_get_mapped (window))
    return;

  if (text != NULL && g_utf8_validate (text, -1, NULL))
    open_text (window, text);
  else
    shk_notify (window, _ ("There is no game or position to paste"));
}

static void
paste (ShkWindow *window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL,
                                 SHK_ANSWER_TO (window, on_clipboard_read));
}

static gboolean
on_drop (ShkWindow *window, const GValue *value)
{
  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    shk_window_open_file (window, file->data);

  return TRUE;
}

static void
learn (ShkWindow *window)
{
  show_root (window, SHK_PLACE_LEARN);
}

static void
open_lessons (ShkWindow *window)
{
  ShkPlaces *places = shk_window_get_places (window);
  gboolean is_playing = shk_window_get_page (window) == shk_places_get_play_page (places);

  visit_learn (window, shk_learn_page_begin_lesson (shk_places_get_root (places, SHK_PLACE_LEARN),
                                                    is_playing ? get_rule_set (window)
                                                               : SHK_DEFAULT_RULE_SET));
}

static void
open_puzzles (ShkWindow *window)
{
  shk_puzzles_page_open_rated (show_root (window, SHK_PLACE_PUZZLES));
}

void
shk_open_actions_add (ShkWindow *window)
{
  static const ShkAction actions[] = {
    { "open", G_CALLBACK (choose_file), "<Control>o" },
    { "library", G_CALLBACK (show_library), "<Control>l" },
    { "statistics", G_CALLBACK (show_statistics) },
    { "enter-game", G_CALLBACK (enter_game) },
    { "edit-position", G_CALLBACK (edit_position), "<Control>e" },
    { "paste", G_CALLBACK (paste), "<Control>v" },
    /* Nothing in the window uses it, but it was released. */
    { "learn", G_CALLBACK (learn) },
    { "lessons", G_CALLBACK (open_lessons) },
    { "rules", G_CALLBACK (show_rules) },
    { "differences", G_CALLBACK (show_differences) },
    { "puzzles", G_CALLBACK (open_puzzles) },
    { "exercise-sets", G_CALLBACK (open_exercise_sets) },
    { "explore", G_CALLBACK (explore), NULL, "engine-help-allowed" },
    { NULL },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  shk_window_add_actions (window, actions);
  shk_actions_bind (G_ACTION_MAP (window), actions, shk_window_get_session (window));

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
