#include "ui/shk-closing.h"

#include <glib/gi18n.h>

#include "ui/online/shk-leaving.h"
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
ask (ShkPage *page, gboolean quitting)
{
  ShkDocument *document = shk_page_get_document (page);
  ShkAlert question = { _ ("Stop Copying Games?"),
                        _ ("None of the games will be added or exported."), _ ("_Cancel"),
                        _ ("_Stop"), TRUE };

  if (document != NULL)
    question = (ShkAlert){ _ ("Save Changes?"),
                           _ ("Changes that are not saved will be lost."),
                           _ ("_Cancel"),
                           _ ("_Discard"),
                           TRUE,
                           shk_get_flag (document, "saves-to-file") ? _ ("_Save to File")
                                                                    : _ ("_Save to Library"),
                           save_and_close };

  g_object_set_data (G_OBJECT (page), "quitting", quitting ? page : NULL);
  shk_alert_present (&question, GTK_WIDGET (page), on_answered);
}

static void
go_back (ShkWindow *window)
{
  ShkPage *page = shk_window_get_page (window);

  if (shk_page_has_unsaved_work (page))
    ask (page, FALSE);
  else
    shk_page_close (page);
}

static ShkPage *
find_unsaved_page (ShkWindow *window)
{
  ShkPage *page = shk_navigator_get_top (shk_window_get_navigator (window));

  while (page != NULL && !shk_page_has_unsaved_work (page))
    page = shk_navigator_get_previous_page (page);

  return page;
}

static ShkAlert
get_quitting_question (ShkWindow *window)
{
  return shk_get_quitting_question (shk_play_session_get_match (shk_window_get_session (window)));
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

  if (page != NULL)
    {
      shk_navigator_push (shk_window_get_navigator (window), page);
      ask (page, TRUE);
    }
  else if (asks)
    shk_alert_present (&question, GTK_WIDGET (window), on_quit_answered);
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
                      !SHK_PAGE_GET_CLASS (shk_window_get_page (window))->is_home);
}

void
shk_closing_guard (ShkWindow *window)
{
  static const ShkAction actions[] = { { "back", G_CALLBACK (go_back), "<Alt>Left" }, { NULL } };

  shk_window_add_actions (window, actions);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  shk_follow (shk_window_get_documents (window), "notify::modified", hold_up_logout, window);
  shk_follow (shk_window_get_navigator (window), "notify::visible-page", on_page_changed, window);
  on_page_changed (window);
}
