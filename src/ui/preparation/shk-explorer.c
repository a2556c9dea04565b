#include "ui/preparation/shk-explorer.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "app/shk-study-phrases.h"
#include "coach/shk-coach-phrases.h"
#include "pdn/shk-move-text.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/preparation/shk-filter-dialog.h"
#include "ui/preparation/shk-result-bar.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-bin-heights.h"
#include "ui/widgets/shk-icon-button.h"
#include "ui/widgets/shk-rows.h"

#define GAMES_AT_A_TIME 10
/* Whatever it holds, so that the panel keeps still from move to move. */
#define LEAST_HEIGHT 92
#define NATURAL_HEIGHT 300

struct _ShkExplorer
{
  GtkBox parent_instance;

  GtkWidget *source_button;
  GtkLabel *source;
  GtkLabel *count;
  AdwBin *frame;
  GtkScrolledWindow *scroller;
  GtkLabel *remark;
  GtkBox *moves;
  GtkWidget *games_heading;
  GtkBox *games;
  GtkWidget *more_button;

  ShkDocuments *documents;
  ShkCursor *cursor;
  ShkGameList *list;
  GSignalGroup *list_signals;
  GCancellable *asking;
  ShkExploration *shown;
  guint n_games_shown;
};

G_DEFINE_FINAL_TYPE (ShkExplorer, shk_explorer, GTK_TYPE_BOX)

static guint move_chosen_signal;

static const ShkPosition *
get_position (ShkExplorer *self)
{
  return shk_node_get_position (shk_cursor_get_node (self->cursor));
}

/* The rows of the position before stay until the answer comes, and must not be used. */
static gboolean
is_current (ShkExplorer *self)
{
  return self->asking == NULL && self->shown != NULL
         && shk_position_equal (&self->shown->position, get_position (self));
}

static void
on_move_chosen (ShkExplorer *self, GtkWidget *row)
{
  if (!is_current (self))
    return;

  ShkRoute route =
      g_array_index (self->shown->moves, ShkExploredMove, shk_choice_get_index (row)).route;

  g_signal_emit (self, move_chosen_signal, 0, &route);
}

static void
on_game_read (ShkExplorer *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  ShkOrigin origin;
  g_autoptr (ShkRecord) record = shk_game_source_read_finish (result, &origin, &error);
  ShkPosition position = *get_position (self);

  if (record == NULL)
    shk_report (self, _ ("Game could not be opened"), error);
  if (record == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)) || self->list == NULL
      || shk_game_list_get_source (self->list) != g_task_get_source_object (G_TASK (result)))
    return;

  origin.file = shk_game_list_get_file (self->list);

  gboolean is_stored = origin.file != NULL || origin.row.uid[0] != '\0';
  ShkCursor *cursor = shk_document_get_cursor (shk_documents_open (
      self->documents, g_steal_pointer (&record), is_stored ? &origin : NULL, SHK_MODE_REPLAYING));
  ShkNode *node = shk_record_get_root (shk_cursor_get_record (cursor));

  while (node != NULL && !shk_position_equal (shk_node_get_position (node), &position))
    node = shk_node_get_first_child (node);
  if (node != NULL)
    shk_cursor_go_to (cursor, node);
}

static void
on_game_chosen (ShkExplorer *self, GtkWidget *row)
{
  const ShkGameSummary *game =
      is_current (self)
          ? shk_game_index_find (shk_game_list_get_index (self->list), shk_choice_get_index (row))
          : NULL;

  if (game != NULL)
    shk_game_source_read_async (shk_game_list_get_source (self->list), game, NULL,
                                SHK_ANSWER_TO (self, on_game_read));
}

static GtkWidget *
new_label (const char *text, float xalign, int width_chars, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "width-chars", width_chars,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
new_row (ShkExplorer *self, GtkWidget *content, const char *spoken, guint index, GCallback chosen)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                                 "child", content, "tooltip-text", spoken, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  shk_choice_set_index (row, index);
  shk_connect_choice (row, chosen, self);

  return row;
}

static void
add_move (ShkExplorer *self, guint index, int count_chars)
{
  const ShkExploredMove *move = &g_array_index (self->shown->moves, ShkExploredMove, index);
  g_autofree char *name = shk_move_text_format (&self->shown->position, &move->route);
  g_autofree char *count = g_strdup_printf ("%u", move->tally.n_games);
  g_autofree char *games = shk_phrase_n_games (move->tally.n_games);
  g_autofree char *results = shk_phrase_tally (&move->tally);
  g_autofree char *spoken = g_strdup_printf ("%s, %s. %s", name, games, results);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *label = new_label (name, 0, 6, "heading");
  GtkWidget *bar = shk_result_bar_new (&move->tally, SHK_WHITE);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
  gtk_widget_set_hexpand (bar, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), new_label (count, 1, count_chars, "numeric"));
  gtk_box_append (GTK_BOX (box), bar);
  gtk_box_append (self->moves, new_row (self, box, spoken, index, G_CALLBACK (on_move_chosen)));
}

static GtkWidget *
add_game (ShkExplorer *self, const ShkGameSummary *game)
{
  g_autofree char *players = shk_phrase_players (game);
  g_autofree char *occasion = shk_phrase_occasion (game);
  g_autofree char *spoken =
      g_strjoin (", ", players, shk_phrase_result (game->result), occasion, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *lines[] = { new_label (players, 0, -1, NULL), new_label (occasion, 0, -1, "caption") };

  for (int i = 0; i < (int) G_N_ELEMENTS (lines); i++)
    {
      g_object_set (lines[i], "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
      gtk_grid_attach (GTK_GRID (grid), lines[i], 0, i, 1, 1);
    }
  gtk_grid_attach (GTK_GRID (grid),
                   new_label (shk_phrase_score (game->result, game->rule_set), 1, -1, "numeric"), 1,
                   0, 1, 2);

  GtkWidget *row =
      new_row (self, grid, spoken, shk_game_summary_get_key (game), G_CALLBACK (on_game_chosen));

  gtk_box_append (self->games, row);
  return row;
}

/* In the order of their list: the library's newest first, and a file's from its start. */
static void
show_more_games (ShkExplorer *self)
{
  if (!is_current (self))
    return;

  GArray *keys = self->shown->games;
  gboolean is_library = SHK_IS_LIBRARY (shk_game_list_get_source (self->list));
  gboolean passes_focus = gtk_widget_is_focus (self->more_button);

  for (guint i = 0; i < GAMES_AT_A_TIME && self->n_games_shown < keys->len;
       i++, self->n_games_shown++)
    {
      guint key = g_array_index (
          keys, guint, is_library ? keys->len - 1 - self->n_games_shown : self->n_games_shown);
      const ShkGameSummary *game = shk_game_index_find (shk_game_list_get_index (self->list), key);
      GtkWidget *row = game != NULL ? add_game (self, game) : NULL;

      passes_focus = passes_focus && (row == NULL || !gtk_widget_grab_focus (row));
    }

  gtk_widget_set_visible (self->more_button, self->n_games_shown < keys->len);
}

static void
show_remark (ShkExplorer *self, const char *news)
{
  g_autofree char *filter = self->list != NULL
                                ? shk_phrase_filter (shk_game_list_get_filter (self->list))
                                : g_strdup ("");
  g_autofree char *text = g_strstrip (g_strjoin ("\n", filter, news, NULL));

  gtk_label_set_text (self->remark, text);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), *text != '\0');
}

/* Takes @exploration over, which may be NULL. */
static void
show (ShkExplorer *self, ShkExploration *exploration, const char *news)
{
  guint n_games = exploration != NULL ? exploration->games->len : 0;
  g_autofree char *count = shk_phrase_n_games (n_games);
  gboolean had_focus = shk_remove_children (self->moves) | shk_remove_children (self->games);

  g_clear_pointer (&self->shown, shk_exploration_free);
  self->shown = exploration;
  self->n_games_shown = 0;
  gtk_label_set_text (self->count, exploration != NULL ? count : "");
  gtk_widget_set_visible (self->games_heading, n_games > 0);
  gtk_widget_set_visible (self->more_button, FALSE);
  show_remark (self, news);

  for (guint i = 0; exploration != NULL && i < exploration->moves->len; i++)
    add_move (self, i, g_snprintf (NULL, 0, "%u", n_games));
  show_more_games (self);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  if (had_focus && !gtk_widget_child_focus (GTK_WIDGET (self->moves), GTK_DIR_TAB_FORWARD))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
on_explored (ShkExplorer *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  ShkExploration *exploration = shk_game_source_explore_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->asking);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "waiting");
  if (exploration == NULL)
    show (self, NULL, error->message);
  else
    show (self, exploration,
          exploration->games->len == 0 ? _ ("No game has this position.") : NULL);
}

static void
stop_asking (ShkExplorer *self)
{
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
}

static void
ask (ShkExplorer *self)
{
  stop_asking (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->list == NULL || shk_game_list_get_index (self->list) == NULL)
    {
      show (self, NULL, _ ("The games have not been read."));
      return;
    }

  self->asking = g_cancellable_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self), "waiting");
  shk_game_list_explore_async (self->list, get_position (self), self->asking,
                               SHK_ANSWER_TO (self, on_explored));
}

static GListModel *
get_lists (ShkExplorer *self)
{
  return G_LIST_MODEL (shk_documents_get_game_lists (self->documents));
}

static char *
name_source (ShkGameList *list)
{
  if (list == NULL || !SHK_IS_GAME_FILE (shk_game_list_get_source (list)))
    return g_strdup (_ ("Library"));

  return shk_game_list_get_file (list) != NULL
             ? shk_game_file_dup_title (shk_game_list_get_file (list))
             : g_strdup (_ ("Pasted Text"));
}

static void
use_list (ShkExplorer *self, guint position)
{
  g_autoptr (ShkGameList) list = g_list_model_get_item (get_lists (self), position);
  g_autofree char *name = name_source (list);

  g_set_object (&self->list, list);
  g_signal_group_set_target (self->list_signals, list);
  gtk_label_set_text (self->source, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->source_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ask (self);
}

/* The list that was opened last is the one that the user has come from. */
static void
on_lists_changed (ShkExplorer *self)
{
  guint n_lists = g_list_model_get_n_items (get_lists (self));

  g_object_set (self->source_button, "has-frame", n_lists > 1, "can-target", n_lists > 1,
                "can-focus", n_lists > 1, NULL);
  if (self->list == NULL || !g_list_store_find (G_LIST_STORE (get_lists (self)), self->list, NULL))
    use_list (self, n_lists - 1);
}

static void
switch_source (ShkExplorer *self)
{
  guint position;

  if (self->list != NULL
      && g_list_store_find (G_LIST_STORE (get_lists (self)), self->list, &position))
    use_list (self, (position + 1) % g_list_model_get_n_items (get_lists (self)));
  shk_widget_announce (GTK_WIDGET (self), gtk_label_get_text (self->source));
}

static void
edit_filter (ShkExplorer *self)
{
  if (self->list != NULL && shk_game_list_get_index (self->list) != NULL)
    shk_filter_dialog_present (self, self->list);
}

static void
shk_explorer_dispose (GObject *object)
{
  ShkExplorer *self = SHK_EXPLORER (object);

  stop_asking (self);
  g_clear_object (&self->list_signals);
  g_clear_object (&self->list);
  g_clear_pointer (&self->shown, shk_exploration_free);
  if (self->documents != NULL)
    g_signal_handlers_disconnect_by_data (get_lists (self), self);
  g_clear_object (&self->documents);

  G_OBJECT_CLASS (shk_explorer_parent_class)->dispose (object);
}

static void
shk_explorer_class_init (ShkExplorerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_explorer_dispose;
  move_chosen_signal = shk_class_install_signal (klass, "move-chosen", 1, G_TYPE_POINTER);

  g_type_ensure (SHK_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/preparation/shk-explorer.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, source_button);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, source);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, count);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, frame);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, scroller);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, remark);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, moves);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, games_heading);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, games);
  gtk_widget_class_bind_template_child (widget_class, ShkExplorer, more_button);
  gtk_widget_class_bind_template_callback (widget_class, switch_source);
  gtk_widget_class_bind_template_callback (widget_class, edit_filter);
  gtk_widget_class_bind_template_callback (widget_class, show_more_games);
}

static void
shk_explorer_init (ShkExplorer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->list_signals = g_signal_group_new (SHK_TYPE_GAME_LIST);
  g_signal_group_connect_swapped (self->list_signals, "filtered", G_CALLBACK (ask), self);
  g_signal_connect_after (self, "map", G_CALLBACK (ask), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_asking), NULL);
  shk_bin_set_heights (self->frame, LEAST_HEIGHT, NATURAL_HEIGHT);
}

void
shk_explorer_follow (ShkExplorer *self, ShkDocuments *documents, ShkCursor *cursor)
{
  self->documents = g_object_ref (documents);
  self->cursor = cursor;
  shk_follow (get_lists (self), "items-changed", on_lists_changed, self);
  shk_follow (cursor, "moved", ask, self);
  shk_follow (cursor, "reset", ask, self);
  on_lists_changed (self);
}
