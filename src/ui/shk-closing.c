#include "ui/shk-closing.h"

#include <glib/gi18n.h>

#include "ui/online/shk-leaving.h"
#include "ui/shk-messages.h"
#include "ui/shk-saving.h"

/* The question's parent is its page, so the answer can reach no other. */
static void
on_answered (gpointer page, gboolean confirmed)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (page));
  gboolean quitting = g_object_steal_data (page, "quitting") != NULL;

  if (!confirmed || window == NULL)
    return;

  if (shk_page_get_document (page) != NULL)
    shk_document_discard (shk_page_get_document (page));
  shk_page_close (page);
  if (quitting)
    gtk_window_close (window);
}

/* An edit that was made during the save is not discarded. */
static void
on_saved (gpointer page)
{
  on_answered (page, !shk_page_has_unsaved_work (page));
}

static void
save_and_close (gpointer page)
{
  shk_save (page, on_saved);
}

static void
close_once_saved (gpointer page, GParamSpec *pspec, ShkDocument *document)
{
  g_signal_handlers_disconnect_by_func (document, close_once_saved, page);
  on_saved (page);
}

/* It takes the place of any earlier question, and lapses when a job on @parent ends. */
static void
present (ShkAlert question, gpointer parent, ShkAlertFunc answered)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (parent));

  g_cancellable_cancel (g_object_get_data (window, "question"));
  question.cancellable = g_cancellable_new ();
  g_object_set_data_full (window, "question", question.cancellable, g_object_unref);
  shk_follow (parent, "notify::busy", g_cancellable_cancel, question.cancellable);
  shk_alert_present (&question, parent, answered);
}

static ShkAlert
get_stopping_question (ShkPageJob job)
{
  if (job == SHK_PAGE_JOB_FINDING_SOLUTIONS)
    return (ShkAlert){ _ ("Stop Finding Solutions?"), _ ("None of the exercises will be added."),
                       _ ("_Cancel"), _ ("_Stop"), TRUE };

  return (ShkAlert){ _ ("Stop Copying Games?"), _ ("None of the games will be added or exported."),
                     _ ("_Cancel"), _ ("_Stop"), TRUE };
}

static void
ask (ShkPage *page, gboolean quitting)
{
  ShkDocument *document = shk_page_get_document (page);
  g_autofree char *loss =
      document != NULL ? g_strdup_printf (_ ("Changes to “%s” will be lost unless you save them."),
                                          shk_get_text (document, "title"))
                       : NULL;

  g_object_set_data (G_OBJECT (page), "quitting", quitting ? page : NULL);
  if (document == NULL)
    present (get_stopping_question (SHK_PAGE_GET_CLASS (page)->job), page, on_answered);
  else if (!shk_get_flag (document, "busy"))
    present ((ShkAlert){ _ ("Save Changes?"), loss, _ ("_Cancel"), _ ("_Discard"), TRUE,
                         shk_get_flag (document, "saves-to-file") ? _ ("_Save to File")
                                                                  : _ ("_Save to Library"),
                         save_and_close },
             page, on_answered);
  else
    {
      shk_notify (page, _ ("The game is still being saved"));
      shk_follow (document, "notify::busy", close_once_saved, page);
    }
}

static void
go_back (ShkWindow *window)
{
  ShkPage *page = shk_window_get_page (window);

  if (SHK_PAGE_GET_CLASS (page)->is_root)
    shk_places_leave (shk_window_get_places (window));
  else if (shk_page_has_unsaved_work (page))
    ask (page, FALSE);
  else
    shk_page_close (page);
}

static ShkPage *
find_unsaved_page (ShkWindow *window)
{
  return shk_places_find_unsaved_page (shk_window_get_places (window));
}

static void
show_unsaved (ShkWindow *window)
{
  if (find_unsaved_page (window) != NULL)
    shk_places_raise (shk_window_get_places (window), find_unsaved_page (window));
}

static ShkAlert
get_quitting_question (ShkWindow *window)
{
  ShkPlaySession *session = shk_window_get_session (window);

  if (shk_get_flag (session, "unsaved"))
    return (ShkAlert){
      _ ("Quit Without Saving?"),
      _ ("The game in progress cannot be written to the disk, so its latest moves will be lost."),
      _ ("_Cancel"), _ ("_Quit"), TRUE
    };

  return shk_get_quitting_question (shk_play_session_get_match (session));
}

gboolean
shk_closing_asks_first (ShkWindow *window)
{
  return find_unsaved_page (window) != NULL || get_quitting_question (window).heading != NULL;
}

static void
on_quit_answered (gpointer window, gboolean confirmed)
{
  g_object_set_data (window, "may-quit", confirmed ? window : NULL);
  if (confirmed)
    gtk_window_close (window);
}

static gboolean
on_close_request (ShkWindow *window)
{
  ShkPage *page = find_unsaved_page (window);
  ShkAlert question = get_quitting_question (window);
  gboolean asks =
      page != NULL
      || (question.heading != NULL && g_object_get_data (G_OBJECT (window), "may-quit") == NULL);

  show_unsaved (window);
  if (page != NULL)
    ask (page, TRUE);
  else if (asks)
    present (question, window, on_quit_answered);
  else
    shk_window_save_size (window);

  return asks;
}

static void
hold_up_logout (ShkWindow *window)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  guint cookie = GPOINTER_TO_UINT (g_object_steal_data (G_OBJECT (window), "inhibitor"));

  if (cookie != 0)
    gtk_application_uninhibit (application, cookie);
  if (shk_get_flag (shk_window_get_documents (window), "modified")
      && gtk_widget_get_realized (GTK_WIDGET (window)))
    g_object_set_data (G_OBJECT (window), "inhibitor",
                       GUINT_TO_POINTER (gtk_application_inhibit (
                           application, GTK_WINDOW (window), GTK_APPLICATION_INHIBIT_LOGOUT,
                           _ ("There are unsaved changes"))));
}

static void
on_page_changed (ShkWindow *window)
{
  shk_actions_enable (G_ACTION_MAP (window), "back",
                      shk_window_get_page (window)
                          != shk_places_get_play_page (shk_window_get_places (window)));
}

void
shk_closing_guard (ShkWindow *window)
{
  static const ShkAction actions[] = {
    { "back", G_CALLBACK (go_back), "<Alt>Left" },
    { "show-unsaved", G_CALLBACK (show_unsaved) },
    { NULL },
  };

  shk_window_add_actions (window, actions);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  shk_follow (shk_window_get_documents (window), "notify::modified", hold_up_logout, window);
  shk_follow (shk_window_get_places (window), "page-changed", on_page_changed, window);
  on_page_changed (window);
}
