#include "ui/widgets/shk-game-browser.h"

#include <glib/gi18n.h>

#include "app/shk-study-phrases.h"
#include "ui/compat/shk-dialog.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/preparation/shk-filter-bar.h"
#include "ui/preparation/shk-filter-dialog.h"
#include "ui/preparation/shk-player-page.h"
#include "ui/shk-actions.h"
#include "ui/widgets/shk-game-row.h"

#define PROGRESS_INTERVAL_MS 100

/* A list view makes this many rows, however few are in sight. All at once they take half a second.
 */
#define ROWS_KEPT_BY_GTK 205
#define ROWS_PER_FRAME 3

struct _ShkGameBrowser
{
  AdwBin parent_instance;

  GtkStack *job_stack;
  GtkStack *stack;
  GtkStack *results_stack;
  GtkSearchEntry *search;
  GtkLabel *count;
  ShkFilterBar *filter_bar;
  GtkLabel *notice;
  GtkListView *view;
  GtkWidget *message_holder;
  AdwStatusPage *message;
  AdwStatusPage *job_page;
  GtkProgressBar *bar;

  ShkPlaySession *session;
  GListStore *explored_lists;
  ShkGameList *list;
  /* As much of the list as the view has been given so far. */
  GtkSliceListModel *revealed;
  guint reveal_tick;
  guint n_announced;
  ShkGameIndex *index;
  ShkProgress *progress;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (ShkGameBrowser, shk_game_browser, ADW_TYPE_BIN)

static guint game_activated_signal;
static guint push_signal;

static void
set_up_row (ShkGameBrowser *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, shk_game_row_new (self->list, item));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  shk_game_row_update (SHK_GAME_ROW (gtk_list_item_get_child (item)));
}

static void
on_row_activated (ShkGameBrowser *self, guint position)
{
  g_signal_emit (self, game_activated_signal, 0, shk_game_list_get (self->list, position),
                 SHK_MODE_REPLAYING);
}

static void
review_game (GtkWidget *widget, const char *action, GVariant *position)
{
  g_signal_emit (
      widget, game_activated_signal, 0,
      shk_game_list_get (SHK_GAME_BROWSER (widget)->list, g_variant_get_uint32 (position)),
      SHK_MODE_REVIEWING);
}

static void
on_search_activated (ShkGameBrowser *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->list)) > 0)
    on_row_activated (self, 0);
}

static gboolean
reveal_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ShkGameBrowser *self = SHK_GAME_BROWSER (widget);
  guint size = gtk_slice_list_model_get_size (self->revealed) + ROWS_PER_FRAME;

  if (size < MIN (g_list_model_get_n_items (G_LIST_MODEL (self->list)), ROWS_KEPT_BY_GTK))
    {
      gtk_slice_list_model_set_size (self->revealed, size);
      return G_SOURCE_CONTINUE;
    }

  gtk_slice_list_model_set_size (self->revealed, G_MAXINT);
  self->reveal_tick = 0;

  return G_SOURCE_REMOVE;
}

static void
show_count (ShkGameBrowser *self)
{
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (self->list));
  g_autofree char *count = shk_phrase_n_games (n_games);

  gtk_label_set_text (self->count, count);
  gtk_stack_set_visible_child_name (self->results_stack, n_games > 0 ? "list" : "none");
}

static void
update_list (ShkGameBrowser *self)
{
  shk_game_list_show (self->list, self->index, gtk_editable_get_text (GTK_EDITABLE (self->search)));
  show_count (self);
}

static void
edit_filter (ShkGameBrowser *self)
{
  shk_filter_dialog_present (self, self->list);
}

static void
on_player_chosen (ShkGameBrowser *self, const char *player)
{
  g_signal_emit (self, push_signal, 0, shk_player_page_new (self->session, self->list, player));
}

static void
withdraw_list (ShkGameBrowser *self)
{
  guint position;

  if (self->explored_lists != NULL
      && g_list_store_find (self->explored_lists, self->list, &position))
    g_list_store_remove (self->explored_lists, position);
  if (self->list != NULL)
    g_signal_handlers_disconnect_by_data (self->list, self);
  g_clear_object (&self->explored_lists);
}

static void
announce_count (ShkGameBrowser *self)
{
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (self->list));

  if (n_games != self->n_announced && gtk_widget_get_mapped (GTK_WIDGET (self->count)))
    shk_widget_announce (GTK_WIDGET (self), gtk_label_get_text (self->count));
  self->n_announced = n_games;
}

static void
search_games (ShkGameBrowser *self)
{
  if (self->index == NULL)
    return;

  gtk_slice_list_model_set_size (self->revealed, 0);
  update_list (self);
  announce_count (self);
  if (self->reveal_tick == 0)
    self->reveal_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_rows, NULL, NULL);
}

static gboolean
delete_focused_game (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (SHK_GAME_BROWSER (widget)->view));

  if (item != NULL)
    shk_game_row_delete (SHK_GAME_ROW (gtk_widget_get_first_child (item)));

  return item != NULL;
}

static void
focus_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static void
cancel_job (ShkGameBrowser *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->progress));
}

static gboolean
show_progress (gpointer data)
{
  ShkGameBrowser *self = data;

  gtk_progress_bar_set_fraction (self->bar, shk_progress_get_fraction (self->progress));
  /* Not at once, or the bar would flash for every small file. */
  gtk_stack_set_visible_child_name (self->job_stack, "job");

  return G_SOURCE_CONTINUE;
}

static gboolean
shk_game_browser_grab_focus (GtkWidget *widget)
{
  ShkGameBrowser *self = SHK_GAME_BROWSER (widget);
  gboolean has_message = gtk_stack_get_visible_child (self->stack) == self->message_holder;

  return gtk_widget_grab_focus (has_message ? self->message_holder : GTK_WIDGET (self->search));
}

/* Tab visits one game and its buttons, and then leaves a list that may hold thousands. */
static gboolean
shk_game_browser_focus (GtkWidget *widget, GtkDirectionType direction)
{
  ShkGameBrowser *self = SHK_GAME_BROWSER (widget);
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->view));

  if (item != NULL && direction == GTK_DIR_TAB_FORWARD)
    return gtk_widget_child_focus (gtk_widget_get_first_child (item), direction);
  if (item == NULL || direction != GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (GTK_WIDGET (self->job_stack), direction);
  if (gtk_widget_is_focus (item))
    return gtk_widget_grab_focus (widget);

  return gtk_widget_child_focus (gtk_widget_get_first_child (item), direction)
         || gtk_widget_grab_focus (item);
}

static void
shk_game_browser_dispose (GObject *object)
{
  ShkGameBrowser *self = SHK_GAME_BROWSER (object);

  cancel_job (self);
  withdraw_list (self);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_object (&self->progress);
  g_clear_object (&self->index);
  g_clear_object (&self->revealed);
  g_clear_object (&self->list);

  G_OBJECT_CLASS (shk_game_browser_parent_class)->dispose (object);
}

static void
shk_game_browser_class_init (ShkGameBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_game_browser_dispose;
  widget_class->grab_focus = shk_game_browser_grab_focus;
  widget_class->focus = shk_game_browser_focus;

  gtk_widget_class_install_action (widget_class, "games.review", "u", review_game);
  gtk_widget_class_install_action (widget_class, "games.search", NULL, focus_search);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_focused_game, NULL);

  game_activated_signal =
      shk_class_install_signal (klass, "game-activated", 2, G_TYPE_POINTER, G_TYPE_UINT);
  push_signal = shk_class_install_signal (klass, "push", 1, G_TYPE_POINTER);

  g_type_ensure (SHK_TYPE_FILTER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/widgets/shk-game-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, job_stack);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, stack);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, results_stack);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, search);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, count);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, notice);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, view);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, message_holder);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, message);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, job_page);
  gtk_widget_class_bind_template_child (widget_class, ShkGameBrowser, bar);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, search_games);
  gtk_widget_class_bind_template_callback (widget_class, cancel_job);
  gtk_widget_class_bind_template_callback (widget_class, edit_filter);
  gtk_widget_class_bind_template_callback (widget_class, on_player_chosen);
}

static void
shk_game_browser_init (ShkGameBrowser *self)
{
  static const ShkAction keys[] = { { "search", .keys = "<Control>f" }, { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_actions_add_keys (GTK_WIDGET (self), "games", keys);
  self->list = shk_game_list_new ();
  self->revealed = gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (self->list)), 0, 0);

  g_autoptr (GtkNoSelection) model =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->revealed)));

  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (model));
  shk_filter_bar_follow (self->filter_bar, self->list, GTK_EDITABLE (self->search));
  shk_follow (self->list, "filtered", show_count, self);
}

static gboolean
is_in_front (ShkGameBrowser *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self))
         && !shk_window_has_dialog (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

/* The list keeps a row whose words are the same, though its game may have other moves now. */
static void
update_rows_in_sight (ShkGameBrowser *self)
{
  for (GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (self->view)); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (gtk_widget_get_mapped (item) && SHK_IS_GAME_ROW (gtk_widget_get_first_child (item)))
      shk_game_row_update (SHK_GAME_ROW (gtk_widget_get_first_child (item)));
}

static void
show_games (ShkGameBrowser *self, ShkGameIndex *index, const char *notice)
{
  gboolean first_time = self->index == NULL;

  g_set_object (&self->index, index);
  if (first_time)
    search_games (self);
  else
    update_list (self);
  update_rows_in_sight (self);
  if (first_time)
    g_list_store_insert (self->explored_lists,
                         SHK_IS_LIBRARY (shk_game_list_get_source (self->list))
                             ? 0
                             : g_list_model_get_n_items (G_LIST_MODEL (self->explored_lists)),
                         self->list);
  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_stack_set_visible_child_name (self->stack, "games");

  if (first_time && is_in_front (self))
    {
      g_autofree char *spoken = g_strjoin (". ", gtk_label_get_text (self->count), notice, NULL);

      /* Afresh: GTK told no screen reader of the focus that the entry took while it was hidden. */
      gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
      gtk_widget_grab_focus (GTK_WIDGET (self));
      gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
      shk_widget_announce (GTK_WIDGET (self), spoken);
    }
  announce_count (self);
}

void
shk_game_browser_show_library (ShkGameBrowser *self, ShkLibrary *library, ShkGameIndex *index)
{
  g_return_if_fail (SHK_IS_GAME_BROWSER (self));

  shk_game_list_set_source (self->list, library, NULL);
  show_games (self, index,
              shk_library_is_behind (library)
                  ? _ ("The library is from an older version, and is being updated. Until then, "
                       "filters by opening and by comments miss some games.")
                  : NULL);
}

void
shk_game_browser_show_file (ShkGameBrowser *self,
                            ShkGameFile *file,
                            GFile *source,
                            const char *notice)
{
  g_return_if_fail (SHK_IS_GAME_BROWSER (self));

  shk_game_list_set_source (self->list, file, source);
  show_games (self, shk_game_file_get_index (file), notice);
}

void
shk_game_browser_show_message (ShkGameBrowser *self,
                               const char *icon_name,
                               const char *title,
                               const char *text)
{
  g_return_if_fail (SHK_IS_GAME_BROWSER (self));

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  g_object_set (self->message, "icon-name", icon_name, "title", title, "description", markup, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->message_holder),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, valid, -1);
  gtk_stack_set_visible_child_name (self->stack, "message");

  if (is_in_front (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
shk_game_browser_show_job (ShkGameBrowser *self, const char *title, ShkProgress *progress)
{
  g_return_if_fail (SHK_IS_GAME_BROWSER (self) && self->progress == NULL);

  adw_status_page_set_title (self->job_page, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  self->progress = g_object_ref (progress);
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
}

ShkProgress *
shk_game_browser_begin_job (ShkGameBrowser *self, const char *title)
{
  g_autoptr (ShkProgress) progress = shk_progress_new ();

  shk_game_browser_show_job (self, title, progress);

  return self->progress;
}

void
shk_game_browser_end_job (ShkGameBrowser *self)
{
  g_return_if_fail (SHK_IS_GAME_BROWSER (self));

  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_object (&self->progress);
  gtk_stack_set_visible_child_name (self->job_stack, "idle");
}

ShkGameList *
shk_game_browser_get_list (ShkGameBrowser *self)
{
  return self->list;
}

static void
enable_review (GtkWidget *browser, GParamSpec *pspec, GObject *session)
{
  gtk_widget_action_set_enabled (browser, "games.review",
                                 shk_get_flag (session, "engine-help-allowed"));
}

void
shk_game_browser_follow (ShkGameBrowser *self, ShkPlaySession *session, ShkDocuments *documents)
{
  self->session = session;
  self->explored_lists = g_object_ref (shk_documents_get_game_lists (documents));
  shk_follow (session, "notify::engine-help-allowed", enable_review, self);
  enable_review (GTK_WIDGET (self), NULL, G_OBJECT (session));
}
