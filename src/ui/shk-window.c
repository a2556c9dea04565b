#include "ui/shk-window.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "ui/compat/shk-dialog.h"
#include "ui/pages/shk-play-page.h"
#include "ui/pages/shk-position-page.h"
#include "ui/pages/shk-record-page.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"

struct _ShkWindow
{
  AdwApplicationWindow parent_instance;

  ShkNavigator *navigator;
  ShkPlaySession *session;
  ShkDocuments *documents;
};

G_DEFINE_FINAL_TYPE (ShkWindow, shk_window, ADW_TYPE_APPLICATION_WINDOW)

static void
on_page_changed (ShkWindow *self)
{
  ShkPage *home = shk_navigator_get_home (self->navigator);
  gboolean at_home = shk_window_get_page (self) == home;

  shk_actions_enable (G_ACTION_MAP (self), "show-pile",
                      at_home && shk_navigator_get_top (self->navigator) != home);
  shk_play_session_set_shown (self->session, at_home);
}

static void
on_popped (ShkWindow *self, ShkPage *page)
{
  if (shk_page_get_document (page) != NULL)
    shk_documents_close (self->documents, shk_page_get_document (page));
}

static void
show_document (ShkWindow *self, ShkDocument *document)
{
  ShkPage *page = shk_navigator_get_top (self->navigator);

  while (page != NULL && shk_page_get_document (page) != document)
    page = shk_navigator_get_previous_page (page);

  if (page == NULL)
    page = shk_document_get_mode (document) == SHK_MODE_SETTING_UP
               ? shk_position_page_new (self->session, document)
               : shk_record_page_new (self->session, document);
  shk_navigator_push (self->navigator, page);
}

static void
on_match_changed (ShkWindow *self, ShkChange change)
{
  if (change == SHK_CHANGE_STARTED)
    shk_navigator_show_home (self->navigator);
}

static void
show_details (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *summary;
  const char *details;

  g_variant_get (parameter, "(&s&s)", &summary, &details);
  shk_present_problem (widget, summary, details);
}

static gboolean
has_lost_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus == NULL || !gtk_widget_is_visible (focus);
}

static gboolean
rescue_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (has_lost_focus (GTK_WINDOW (widget)) && !shk_window_focus_dialog (GTK_WINDOW (widget)))
    gtk_widget_grab_focus (GTK_WIDGET (shk_window_get_page (SHK_WINDOW (widget))));

  return G_SOURCE_REMOVE;
}

/* The focus is dropped when its button is disabled or hidden, and a dialog hands it back to a page
 * that may have been left meanwhile. Either would leave the keys dead. */
static void
on_focus_changed (GtkWindow *window)
{
  if (has_lost_focus (window) && gtk_widget_get_mapped (GTK_WIDGET (window)))
    gtk_widget_add_tick_callback (GTK_WIDGET (window), rescue_focus, NULL, NULL);
}

static void
on_restored (ShkWindow *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  if (shk_library_set_deleted_finish (result, &error) == 0)
    shk_report (self, _ ("Game could not be restored"), error);
}

/* On the window, because its toast can outlast the library's page. */
static void
restore_game (GtkWidget *widget, const char *action, GVariant *id)
{
  shk_library_set_deleted_async (shk_page_get_library (shk_window_get_page (SHK_WINDOW (widget))),
                                 g_variant_get_int64 (id), FALSE,
                                 SHK_ANSWER_TO (widget, on_restored));
}

static void
restore_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (shk_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, -1), MAX (height, -1));
  if (g_settings_get_boolean (shk_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
}

void
shk_window_save_size (ShkWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (shk_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (shk_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));
  shk_board_save_size (shk_page_get_board (shk_navigator_get_home (self->navigator)));
}

static void
shk_window_dispose (GObject *object)
{
  g_clear_object (&SHK_WINDOW (object)->session);
  g_clear_object (&SHK_WINDOW (object)->documents);

  G_OBJECT_CLASS (shk_window_parent_class)->dispose (object);
}

static void
shk_window_class_init (ShkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_window_dispose;

  gtk_widget_class_install_action (widget_class, "problem.show", "(ss)", show_details);
  gtk_widget_class_install_action (widget_class, "library.restore", "x", restore_game);

  g_type_ensure (SHK_TYPE_NAVIGATOR);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/shk-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkWindow, navigator);
}

static void
shk_window_init (ShkWindow *self)
{
  static const ShkAction actions[] = {
    { "show-game", G_CALLBACK (shk_navigator_show_home), "<Alt>Home" },
    { "show-pile", G_CALLBACK (shk_navigator_show_top), "<Alt>Right" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_actions_add (G_ACTION_MAP (self), actions, self->navigator);
  shk_actions_add_keys (GTK_WIDGET (self), "win", actions);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  shk_follow (self->navigator, "notify::visible-page", on_page_changed, self);
  shk_follow (self->navigator, "popped", on_popped, self);
}

ShkWindow *
shk_window_new (GtkApplication *application, ShkPlaySession *session, ShkDocuments *documents)
{
  ShkWindow *self = g_object_new (SHK_TYPE_WINDOW, "application", application, NULL);

  /* Not in init, after which the default of "maximized" is still to be set. */
  restore_size (GTK_WINDOW (self));

  self->session = g_object_ref (session);
  self->documents = g_object_ref (documents);
  shk_navigator_push (self->navigator, shk_play_page_new (session, G_ACTION_MAP (self)));

  shk_follow (shk_play_session_get_match (session), "changed", on_match_changed, self);
  shk_follow (shk_play_session_get_profile (session), "problem", shk_report, self);
  shk_follow (documents, "opened", show_document, self);

  return self;
}

ShkPlaySession *
shk_window_get_session (ShkWindow *self)
{
  return self->session;
}

ShkDocuments *
shk_window_get_documents (ShkWindow *self)
{
  return self->documents;
}

ShkNavigator *
shk_window_get_navigator (ShkWindow *self)
{
  return self->navigator;
}

ShkPage *
shk_window_get_page (ShkWindow *self)
{
  return shk_navigator_get_visible_page (self->navigator);
}

void
shk_window_add_actions (ShkWindow *self, const ShkAction *actions)
{
  shk_actions_add (G_ACTION_MAP (self), actions, self);
  shk_actions_add_keys (GTK_WIDGET (self), "win", actions);
}
