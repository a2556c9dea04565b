#include "ui/pages/shk-record-page.h"

#include <glib/gi18n.h>

#include "app/shk-editing.h"
#include "app/shk-phrases.h"
#include "app/shk-settings.h"
#include "ui/analysis/shk-analysis-view.h"
#include "ui/analysis/shk-notes-dialog.h"
#include "ui/analysis/shk-review-view.h"
#include "ui/compat/shk-dialog.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/dialogs/shk-details-dialog.h"
#include "ui/dialogs/shk-mend-dialog.h"
#include "ui/learn/shk-retry-page.h"
#include "ui/pages/shk-document-actions.h"
#include "ui/pages/shk-record-status.h"
#include "ui/preparation/shk-explorer.h"
#include "ui/shk-stepping.h"
#include "ui/widgets/shk-move-list-view.h"
#include "ui/widgets/shk-moves-button.h"
#include "ui/widgets/shk-stage.h"
#include "ui/widgets/shk-step-buttons.h"

struct _ShkRecordPage
{
  ShkPage parent_instance;

  ShkBoard *board;
  ShkPlayerCard *top_card;
  ShkPlayerCard *bottom_card;
  ShkMoveListView *moves;
  ShkMovesButton *moves_button;
  ShkStatusCard *status;
  GtkWidget *status_box;
  ShkAnalysisView *analysis;
  ShkExplorer *explorer;
  ShkReviewView *review;
  GtkWidget *tools;
  GtkEditable *move_entry;
  GtkWidget *save_button;

  /* Borrowed from the page. */
  ShkDocument *document;
  ShkCursor *cursor;

  gboolean shows_warning;
};

G_DEFINE_FINAL_TYPE (ShkRecordPage, shk_record_page, SHK_TYPE_PAGE)

/* The action that switches each mode on and off, and the style of its status. */
static const char *const switches[] = {
  [SHK_MODE_EDITING] = "edit",
  [SHK_MODE_ANALYZING] = "analyze",
  [SHK_MODE_REVIEWING] = "review",
};

static void
show_status (ShkRecordPage *self, ShkStatus status)
{
  if (shk_get_flag (self->document, "reviewing"))
    shk_review_view_show (self->review, &status);
  else
    shk_status_card_show (self->status, &status);

  /* In a dialog, each letter typed is an edit. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && !shk_window_has_dialog (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    {
      g_autofree char *spoken =
          shk_record_speak_status (shk_cursor_get_node (self->cursor), &status);

      shk_widget_announce (GTK_WIDGET (self), spoken);
    }
}

/* @warning, if given, takes the place of the usual words. */
static void
describe (ShkRecordPage *self, const char *warning)
{
  const ShkRecord *record = shk_cursor_get_record (self->cursor);
  const ShkNode *node = shk_cursor_get_node (self->cursor);
  ShkSide near = shk_board_get_flipped (self->board) ? SHK_BLACK : SHK_WHITE;
  g_autoptr (ShkGame) game = shk_record_to_game (record, node);
  g_autoptr (ShkGame) judged = shk_document_dup_judged_game (self->document);
  g_autofree char *move = shk_phrase_numbered_move (node);
  g_autofree char *moment = shk_record_describe_moment (self->document, judged);
  ShkStatus status = { SHK_TONE_PLAIN, move, moment };

  if (warning != NULL)
    status = (ShkStatus){ SHK_TONE_WARNING, move, warning };
  else if (shk_record_get_error (record) != NULL && node == shk_record_get_end (record))
    status =
        (ShkStatus){ SHK_TONE_WARNING, _ ("The Game Breaks Off Here"),
                     shk_record_get_error (record)->message,
                     shk_record_get_fault (record) != NULL ? _ ("_Correct…") : NULL, "page.mend" };

  self->shows_warning = warning != NULL;
  shk_record_show_player (self->document, game, self->bottom_card, near);
  shk_record_show_player (self->document, game, self->top_card, shk_side_opponent (near));
  if (shk_get_flag (self->document, "analyzing"))
    shk_analysis_view_show (self->analysis, &status);
  show_status (self, status);
}

static void
show_moment (ShkRecordPage *self)
{
  describe (self, NULL);
}

static void
show_position (ShkRecordPage *self, const ShkNode *from)
{
  if (shk_analysis_view_leave_line (self->analysis))
    from = NULL;
  shk_cursor_show_on_board (self->cursor, self->board,
                            shk_review_view_leave_line (self->review) ? NULL : from);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->move_entry),
      shk_position_get_rules (shk_board_get_position (self->board))->numbers_squares
          ? _ ("Type a Move, Such as 11-15")
          : _ ("Type a Move, Such as cd4"));
  show_moment (self);
}

static void
on_entry_changed (ShkRecordPage *self)
{
  if (self->shows_warning)
    show_moment (self);
}

static void
warn_of_dropped_moves (ShkRecordPage *self, guint count)
{
  g_autofree char *loss =
      g_strdup_printf (ngettext ("%u later move no longer fits and was dropped",
                                 "%u later moves no longer fit and were dropped", count),
                       count);

  if (count > 0)
    describe (self, loss);
}

static void
enter_move (ShkRecordPage *self, const ShkRoute *route)
{
  shk_analysis_view_keep_line (self->analysis);
  warn_of_dropped_moves (self, shk_document_play (self->document, route));
}

/* Several moves may be typed at once; from the first bad one on, they stay to be mended. */
static void
on_move_typed (ShkRecordPage *self)
{
  g_autoptr (GError) error = NULL;
  guint n_dropped = 0;

  shk_board_cancel_entry (self->board);
  if (gtk_editable_get_text (self->move_entry)[0] != '\0')
    shk_analysis_view_keep_line (self->analysis);

  g_autofree char *rest = shk_document_play_text (
      self->document, gtk_editable_get_text (self->move_entry), &n_dropped, &error);

  warn_of_dropped_moves (self, n_dropped);
  if (error != NULL)
    describe (self, error->message);

  gtk_editable_set_text (self->move_entry, rest);
  gtk_editable_set_position (self->move_entry, -1);
}

/* An empty entry has no use for the keys that step, so it passes them on. */
static gboolean
on_entry_key (ShkRecordPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const struct
  {
    guint keyval;
    const char *action;
  } keys[] = {
    { GDK_KEY_Left, "step.back" },
    { GDK_KEY_Right, "step.forward" },
    { GDK_KEY_Home, "step.first" },
    { GDK_KEY_End, "step.last" },
  };
  const char *text = gtk_editable_get_text (self->move_entry);

  /* Space plays the move at once, so that a draft has it if the program stops. */
  if (keyval == GDK_KEY_space
      && gtk_editable_get_position (self->move_entry) == g_utf8_strlen (text, -1))
    {
      on_move_typed (self);
      return gtk_editable_get_text (self->move_entry)[0] == '\0';
    }

  if (text[0] != '\0' || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keyval == keys[i].keyval)
      return gtk_widget_activate_action (GTK_WIDGET (self), keys[i].action, NULL);

  return GDK_EVENT_PROPAGATE;
}

static void
edit_details (ShkRecordPage *self)
{
  shk_details_dialog_present (GTK_WIDGET (self), self->document);
}

static void
edit_notes (ShkRecordPage *self)
{
  shk_notes_dialog_present (GTK_WIDGET (self), self->document);
}

static void
mend (ShkRecordPage *self)
{
  if (shk_record_get_fault (shk_cursor_get_record (self->cursor)) == NULL)
    return;

  /* A review is of the moves as they stand. */
  if (shk_get_flag (self->document, "reviewing"))
    shk_document_set_mode (self->document, SHK_MODE_REPLAYING);
  shk_mend_dialog_present (self, self->document);
}

static void
show_explorer (ShkRecordPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->explorer),
                          shk_get_flag (self->document, "analyzing")
                              && g_settings_get_boolean (shk_settings_get (), "analysis-explorer"));
}

static void
retry_mistakes (ShkRecordPage *self, const ShkReview *review, guint sides)
{
  shk_page_push (self, shk_retry_page_new (shk_page_get_session (self), review, sides));
}

static GSimpleAction *
get_switch (ShkRecordPage *self, ShkMode mode)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (shk_page_get_actions (self), switches[mode]));
}

static void
on_switched (GSimpleAction *action, GVariant *on, ShkRecordPage *self)
{
  for (ShkMode mode = SHK_MODE_EDITING; mode < G_N_ELEMENTS (switches); mode++)
    if (get_switch (self, mode) == action)
      shk_document_set_mode (self->document,
                             g_variant_get_boolean (on) ? mode : SHK_MODE_REPLAYING);
}

static void
on_mode_changed (ShkRecordPage *self)
{
  ShkMode mode = shk_document_get_mode (self->document);

  shk_review_view_stop (self->review);
  if (mode == SHK_MODE_REVIEWING)
    shk_review_view_start (self->review);

  shk_board_set_playable (self->board, shk_get_flag (self->document, "takes-moves"));
  show_position (self, NULL);

  /* The title has the players' names, and the board needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->top_card), mode <= SHK_MODE_EDITING);
  gtk_widget_set_visible (GTK_WIDGET (self->bottom_card), mode <= SHK_MODE_EDITING);
  gtk_widget_set_visible (self->status_box, mode != SHK_MODE_REVIEWING);
  gtk_widget_set_css_classes (self->status_box, (const char *[]){ switches[mode], NULL });
  for (ShkMode each = SHK_MODE_EDITING; each < G_N_ELEMENTS (switches); each++)
    g_simple_action_set_state (get_switch (self, each), g_variant_new_boolean (each == mode));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
name_save_button (ShkRecordPage *self)
{
  gtk_widget_set_tooltip_text (self->save_button, shk_get_flag (self->document, "saves-to-file")
                                                      ? _ ("Save to File")
                                                      : _ ("Save to Library"));
}

static gboolean
shk_record_page_grab_focus (GtkWidget *widget)
{
  ShkRecordPage *self = SHK_RECORD_PAGE (widget);

  /* Anywhere but on the board, the arrow keys step through the game. */
  if (shk_get_flag (self->document, "reviewing"))
    return gtk_widget_grab_focus (GTK_WIDGET (self->review));

  return gtk_widget_grab_focus (shk_get_flag (self->document, "editing")
                                    ? GTK_WIDGET (self->move_entry)
                                    : GTK_WIDGET (self->status));
}

static void
shk_record_page_class_init (ShkRecordPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = shk_record_page_grab_focus;

  g_type_ensure (SHK_TYPE_ANALYSIS_VIEW);
  g_type_ensure (SHK_TYPE_BOARD);
  g_type_ensure (SHK_TYPE_EXPLORER);
  g_type_ensure (SHK_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (SHK_TYPE_MOVES_BUTTON);
  g_type_ensure (SHK_TYPE_PLAYER_CARD);
  g_type_ensure (SHK_TYPE_REVIEW_VIEW);
  g_type_ensure (SHK_TYPE_STAGE);
  g_type_ensure (SHK_TYPE_STATUS_CARD);
  g_type_ensure (SHK_TYPE_STEP_BUTTONS);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/pages/shk-record-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, board);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, top_card);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, bottom_card);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, moves);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, moves_button);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, status);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, status_box);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, analysis);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, explorer);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, review);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, tools);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, move_entry);
  gtk_widget_class_bind_template_child (widget_class, ShkRecordPage, save_button);
  gtk_widget_class_bind_template_callback (widget_class, enter_move);
  gtk_widget_class_bind_template_callback (widget_class, describe);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_key);
  gtk_widget_class_bind_template_callback (widget_class, show_moment);
  gtk_widget_class_bind_template_callback (widget_class, retry_mistakes);
}

static void
shk_record_page_init (ShkRecordPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_board (self, self->board);

  for (ShkMode mode = SHK_MODE_EDITING; mode < G_N_ELEMENTS (switches); mode++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new_stateful (switches[mode], NULL, g_variant_new_boolean (FALSE));

      g_signal_connect_object (action, "change-state", G_CALLBACK (on_switched), self, 0);
      g_action_map_add_action (shk_page_get_actions (self), G_ACTION (action));
    }
}

ShkPage *
shk_record_page_new (ShkPlaySession *session, ShkDocuments *documents, ShkDocument *document)
{
  static const ShkAction dialogs[] = {
    { "edit-details", G_CALLBACK (edit_details), "<Control>i" },
    { "edit-notes", G_CALLBACK (edit_notes), "<Control>m" },
    { "mend", G_CALLBACK (mend) },
    { NULL },
  };
  static const ShkAction edits[] = {
    { "delete-moves", G_CALLBACK (shk_document_delete_moves), NULL, "can-delete-moves" },
    { "promote-variation", G_CALLBACK (shk_document_promote_variation), "<Control>u",
      "in-variation" },
    { "delete-variation", G_CALLBACK (shk_document_delete_variation), "Delete", "in-variation" },
    { NULL },
  };
  ShkRecordPage *self = shk_page_new (SHK_TYPE_RECORD_PAGE, session);

  self->document = document;
  self->cursor = shk_document_get_cursor (document);
  shk_page_set_document (self, document);
  shk_move_list_view_follow (self->moves, self->cursor);
  shk_moves_button_follow (self->moves_button, self->cursor);
  shk_explorer_follow (self->explorer, documents, self->cursor);
  shk_analysis_view_attach (self->analysis, GTK_WIDGET (self), document, self->board);
  shk_review_view_attach (self->review, GTK_WIDGET (self), document, self->board,
                          shk_page_get_library (self));

  shk_page_add_actions (self, dialogs, self, NULL);
  shk_page_add_actions (self, edits, document, document);
  shk_document_actions_add (self);

  shk_bind (document, "can-analyze", get_switch (self, SHK_MODE_ANALYZING), "enabled");
  shk_bind (document, "can-review", get_switch (self, SHK_MODE_REVIEWING), "enabled");
  shk_bind (document, "analyzing", self->analysis, "visible");
  shk_bind (document, "reviewing", self->review, "visible");
  shk_bind (document, "takes-moves", self->tools, "visible");
  shk_follow (document, "notify::can-analyze", shk_review_view_forget, self->review);
  shk_follow (document, "notify::saves-to-file", name_save_button, self);
  shk_follow (document, "notify::analyzing", show_explorer, self);
  shk_follow (shk_settings_get (), "changed::analysis-explorer", show_explorer, self);
  shk_follow (document, "mode-changed", on_mode_changed, self);
  shk_follow (document, "edited", show_position, self);
  shk_follow (self->cursor, "moved", show_position, self);
  shk_follow (g_action_map_lookup_action (shk_page_get_actions (self), "flip-board"), "activate",
              show_moment, self);

  name_save_button (self);
  show_explorer (self);
  on_mode_changed (self);

  return SHK_PAGE (self);
}
