#include "config.h"

#include "ui/help/shk-help.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-dialog.h"
#include "ui/help/shk-help-files.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"

/* A second press, or any other dialog, may have got there first. */
static gboolean
can_show_dialog (GtkWidget *window)
{
  return gtk_widget_get_visible (window) && !shk_window_has_dialog (GTK_WINDOW (window));
}

/* A system with no help viewer still gets the rules. */
static void
on_launched (GtkWidget *window, GAsyncResult *result)
{
  if (!g_app_info_launch_default_for_uri_finish (result, NULL) && can_show_dialog (window))
    gtk_widget_activate_action (window, "win.rules", NULL);
}

static void
launch_viewer (GtkWidget *window, const char *data_dir)
{
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (window));
  g_autofree char *usual = g_strjoinv (":", (char **) g_get_system_data_dirs ());
  g_autofree char *data_dirs = g_strjoin (":", data_dir, usual, NULL);

  /* The viewer would not look under a private prefix by itself. */
  if (!g_strv_contains (g_get_system_data_dirs (), data_dir))
    g_app_launch_context_setenv (G_APP_LAUNCH_CONTEXT (context), "XDG_DATA_DIRS", data_dirs);

  /* Not GtkUriLauncher, which fails on this scheme in a sandbox. */
  g_app_info_launch_default_for_uri_async ("help:" SHK_HELP_ID, G_APP_LAUNCH_CONTEXT (context),
                                           NULL, SHK_ANSWER_TO (window, on_launched));
}

static void
find_help (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, shk_help_find_data_dir (), g_free);
}

static void
on_help_found (GtkWidget *window, GAsyncResult *result)
{
  g_autofree char *data_dir = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *folder = g_filename_display_name (SHK_DATADIR "/help");
  g_autofree char *advice =
      g_strdup_printf (_ ("It is missing from %s. Install Shashki again to get it."), folder);

  if (can_show_dialog (window) && data_dir != NULL)
    launch_viewer (window, data_dir);
  else if (can_show_dialog (window))
    shk_present_problem (window, _ ("Help Is Not Installed"), advice);
}

void
shk_present_help (GtkWidget *window)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, SHK_ANSWER_TO (window, on_help_found));

  g_task_run_in_thread (task, find_help);
}
