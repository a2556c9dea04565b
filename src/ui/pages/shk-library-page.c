#include "ui/pages/shk-library-page.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-file-chooser.h"
#include "ui/preparation/shk-collections-dialog.h"
#include "ui/shk-answer.h"
#include "ui/shk-menus.h"
#include "ui/shk-messages.h"
#include "ui/shk-pdn-request.h"
#include "ui/shk-saving.h"
#include "ui/widgets/shk-draft-list.h"
#include "ui/widgets/shk-game-browser.h"

struct _ShkLibraryPage
{
  ShkPage parent_instance;

  GtkMenuButton *menu_button;
  ShkDraftList *drafts;
  ShkGameBrowser *browser;
  ShkDocuments *documents;
  ShkMode opening_mode;
  /* The ids that Undo can bring back, the latest last. The notice counts the recent ones. */
  GArray *deleted;
  guint n_recently_deleted;
  gint64 last_deletion;
  GFile *export_target;
  ShkCaptureSign export_sign;
  /* Weak, while an export runs. */
  ShkProgress *exporting;
  gboolean shows_import;
};

G_DEFINE_FINAL_TYPE (ShkLibraryPage, shk_library_page, SHK_TYPE_PAGE)

static guint
count_listed (ShkLibraryPage *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (shk_game_browser_get_list (self->browser)));
}

static void
enable_export (ShkLibraryPage *self)
{
  gboolean is_free = !shk_get_flag (self, "busy") && !self->shows_import;

  shk_actions_enable (shk_page_get_actions (self), "export", is_free && count_listed (self) > 0);
  shk_actions_enable (shk_page_get_actions (self), "export-with-x",
                      is_free && count_listed (self) > 0);
  shk_actions_enable (
      shk_page_get_actions (self), "collections",
      is_free && shk_game_list_get_index (shk_game_browser_get_list (self->browser)) != NULL);
}

static void
on_listed (ShkLibraryPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ShkGameIndex) index = shk_library_list_finish (result, &error);

  if (index == NULL)
    {
      shk_game_browser_show_message (self->browser, "dialog-warning-symbolic",
                                     _ ("Library Unavailable"), error->message);
      return;
    }

  shk_game_browser_show_library (self->browser, shk_page_get_library (self), index);
  if (shk_game_index_get_length (index) == 0)
    shk_game_browser_show_message (
        self->browser, "shk-moves-symbolic", _ ("No Games Yet"),
        _ ("Every game you play is kept here. You can also open a file and add its games."));
}

static void
reload (ShkLibraryPage *self)
{
  shk_library_list_async (shk_page_get_library (self), SHK_ANSWER_TO (self, on_listed));
}

static void show_import (ShkLibraryPage *self);

static void
on_import_over (ShkLibraryPage *self, GAsyncResult *result)
{
  self->shows_import = FALSE;
  shk_game_browser_end_job (self->browser);
  on_listed (self, result);
  show_import (self);
}

/* A file's page may be adding its games out of sight, and until it is done no game here opens. Jobs
 * run in order, so a listing comes when it is over. */
static void
show_import (ShkLibraryPage *self)
{
  ShkProgress *import = shk_library_get_import (shk_page_get_library (self));

  if (import != NULL && !self->shows_import && self->exporting == NULL)
    {
      self->shows_import = TRUE;
      shk_game_browser_show_job (self->browser, _ ("Adding to Library"), import);
      shk_library_list_async (shk_page_get_library (self), SHK_ANSWER_TO (self, on_import_over));
    }

  enable_export (self);
}

static void
on_read (ShkLibraryPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  ShkOrigin origin = { 0 };
  g_autoptr (ShkRecord) record = shk_library_read_finish (result, &origin.row, &error);

  if (record == NULL)
    shk_report (self, _ ("Game could not be opened"), error);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    shk_documents_open (self->documents, g_steal_pointer (&record), &origin, self->opening_mode);
}

static void
on_game_activated (ShkLibraryPage *self, const ShkGameSummary *summary, ShkMode mode)
{
  self->opening_mode = mode;
  shk_library_read_async (shk_page_get_library (self), summary->id, SHK_ANSWER_TO (self, on_read));
}

static void
on_deleted (ShkLibraryPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  gint64 id = shk_library_set_deleted_finish (result, &error);
  gint64 now = g_get_monotonic_time ();

  if (id == 0)
    {
      shk_report (self, _ ("Game could not be deleted"), error);
      return;
    }

  if (now - self->last_deletion > SHK_NOTICE_SECONDS * G_TIME_SPAN_SECOND)
    self->n_recently_deleted = 0;
  self->last_deletion = now;
  g_array_append_val (self->deleted, id);

  guint count = ++self->n_recently_deleted;
  g_autofree char *news =
      g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);

  shk_show_notice (self, &(ShkNotice){ news, SHK_NOTICE_SECONDS, _ ("_Undo"), "library.restore" });
}

static void
delete_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  shk_library_set_deleted_async (shk_page_get_library (widget), g_variant_get_int64 (parameter),
                                 TRUE, SHK_ANSWER_TO (widget, on_deleted));
}

static void
on_restored (ShkLibraryPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  if (shk_library_set_deleted_finish (result, &error) == 0)
    shk_report (self, _ ("Game could not be restored"), error);
}

static void
undo (ShkLibraryPage *self)
{
  self->n_recently_deleted -= self->n_recently_deleted > 0;
  if (self->deleted->len == 0)
    return;

  shk_library_set_deleted_async (shk_page_get_library (self),
                                 g_array_index (self->deleted, gint64, self->deleted->len - 1),
                                 FALSE, SHK_ANSWER_TO (self, on_restored));
  g_array_set_size (self->deleted, self->deleted->len - 1);
}

void
shk_library_page_restore_recent (ShkLibraryPage *self)
{
  while (self->n_recently_deleted > 0)
    undo (self);
}

static void write_games (gpointer page, ShkSaveMode mode);

static void
on_exported (ShkLibraryPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  guint count;
  gboolean exported = shk_library_copy_finish (result, &count, &error);
  g_autofree char *news =
      g_strdup_printf (ngettext ("%u game exported", "%u games exported", count), count);

  shk_set_flag (self, "busy", FALSE);
  shk_game_browser_end_job (self->browser);

  if (exported)
    shk_notify (self, news);
  else if (!shk_ask_about_file (self, error, write_games))
    shk_report (self, _ ("Games could not be exported"), error);
}

static void
write_games (gpointer page, ShkSaveMode mode)
{
  ShkLibraryPage *self = page;
  g_autoptr (GArray) ids = shk_game_list_dup_ids (shk_game_browser_get_list (self->browser));

  if (shk_get_flag (self, "busy"))
    return;

  shk_set_flag (self, "busy", TRUE);
  g_set_weak_pointer (&self->exporting,
                      shk_game_browser_begin_job (self->browser, _ ("Exporting Games")));
  shk_library_export_async (shk_page_get_library (self), ids, self->export_target,
                            self->export_sign, mode, self->exporting,
                            SHK_ANSWER_TO (self, on_exported));
}

static void
export_to (gpointer page, GFile *file)
{
  g_set_object (&SHK_LIBRARY_PAGE (page)->export_target, file);
  write_games (page, SHK_SAVE_UNASKED);
}

static void
choose_export (ShkLibraryPage *self, ShkCaptureSign sign)
{
  self->export_sign = sign;
  shk_choose_file (SHK_PDN_REQUEST (_ ("Export Listed Games"), _ ("Library")), GTK_WIDGET (self),
                   export_to);
}

static void
export_games (ShkLibraryPage *self)
{
  choose_export (self, SHK_CAPTURE_SIGN_COLON);
}

static void
export_with_x (ShkLibraryPage *self)
{
  choose_export (self, SHK_CAPTURE_SIGN_X);
}

static void
show_collections (ShkLibraryPage *self)
{
  shk_collections_dialog_present (self, shk_game_browser_get_list (self->browser));
}

/* The page stays, so closing it only gives up its job. */
static void
stop_export (ShkLibraryPage *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->exporting));
  shk_set_flag (self, "busy", FALSE);
}

static gboolean
shk_library_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SHK_LIBRARY_PAGE (widget)->browser));
}

static void
shk_library_page_dispose (GObject *object)
{
  g_clear_object (&SHK_LIBRARY_PAGE (object)->export_target);
  g_clear_pointer (&SHK_LIBRARY_PAGE (object)->deleted, g_array_unref);
  g_clear_weak_pointer (&SHK_LIBRARY_PAGE (object)->exporting);

  G_OBJECT_CLASS (shk_library_page_parent_class)->dispose (object);
}

static void
shk_library_page_class_init (ShkLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_library_page_dispose;
  SHK_PAGE_CLASS (klass)->job = SHK_PAGE_JOB_COPYING_GAMES;
  SHK_PAGE_CLASS (klass)->is_root = TRUE;
  widget_class->grab_focus = shk_library_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "library.delete", "x", delete_game);

  g_type_ensure (SHK_TYPE_DRAFT_LIST);
  g_type_ensure (SHK_TYPE_GAME_BROWSER);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/pages/shk-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkLibraryPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ShkLibraryPage, browser);
  gtk_widget_class_bind_template_child (widget_class, ShkLibraryPage, drafts);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
  gtk_widget_class_bind_template_callback (widget_class, shk_page_push);
}

static void
shk_library_page_init (ShkLibraryPage *self)
{
  static const ShkAction actions[] = {
    { "export", G_CALLBACK (export_games) },
    { "export-with-x", G_CALLBACK (export_with_x) },
    { "collections", G_CALLBACK (show_collections) },
    { "undo", G_CALLBACK (undo), "<Control>z" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, shk_menus_get ("library"));
  self->deleted = g_array_new (FALSE, FALSE, sizeof (gint64));
  shk_page_set_title (self, C_ ("place", "Games"), NULL);
  g_signal_connect (self, "close", G_CALLBACK (stop_export), NULL);

  /* Ahead of the search entry, where the focus goes when its row is deleted. */
  gtk_event_controller_set_propagation_phase (
      GTK_EVENT_CONTROLLER (shk_page_add_actions (self, actions, self, NULL)), GTK_PHASE_CAPTURE);

  shk_follow (shk_game_browser_get_list (self->browser), "items-changed", enable_export, self);
  shk_follow (shk_game_browser_get_list (self->browser), "filtered", enable_export, self);
  shk_follow (self, "notify::busy", enable_export, self);
  enable_export (self);
}

ShkPage *
shk_library_page_new (ShkPlaySession *session, ShkDocuments *documents)
{
  ShkLibraryPage *self = shk_page_new (SHK_TYPE_LIBRARY_PAGE, session);

  self->documents = documents;
  shk_draft_list_follow (self->drafts, documents);
  shk_game_browser_follow (self->browser, session, documents);
  shk_follow (shk_page_get_library (self), "changed", reload, self);
  g_signal_connect (self, "map", G_CALLBACK (show_import), NULL);
  reload (self);

  return SHK_PAGE (self);
}
