#include "config.h"

#include "ui/help/shk-help.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-dialog.h"
#include "ui/help/shk-help-files.h"
#include "ui/help/shk-rules-dialog.h"
#include "ui/shk-messages.h"

/* One press of F1, on its way through finding, launching and reading. It outlives a window that
 * is closed meanwhile. */
typedef struct
{
  GtkWidget *parent;
  char *data_dir;
} Request;

static void
request_free (Request *request)
{
  g_clear_weak_pointer (&request->parent);
  g_free (request->data_dir);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

/* A second press, or any other dialog, may have got there first. */
static gboolean
can_show_dialog (const Request *request)
{
  return request->parent != NULL && gtk_widget_get_visible (request->parent)
         && !shk_window_has_dialog (GTK_WINDOW (gtk_widget_get_root (request->parent)));
}

static void
read_rules (GTask *task, gpointer source, gpointer data_dir, GCancellable *cancellable)
{
  GError *error = NULL;
  GPtrArray *blocks = shk_help_read_rules (data_dir, &error);

  if (blocks != NULL)
    g_task_return_pointer (task, blocks, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_rules_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) blocks = g_task_propagate_pointer (G_TASK (result), &error);

  if (!can_show_dialog (request))
    return;

  if (blocks != NULL)
    {
      shk_rules_dialog_present (request->parent, blocks);
      return;
    }

  g_autofree char *reason = g_utf8_make_valid (error->message, -1);
  const char *heading = _ ("Help Could Not Be Read");

  shk_present_problem (request->parent, heading, reason);
}

static void
on_launched (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = data;

  if (g_app_info_launch_default_for_uri_finish (result, NULL))
    {
      request_free (request);
      return;
    }

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_rules_read, request);

  g_task_set_task_data (task, request->data_dir, NULL);
  g_task_run_in_thread (task, read_rules);
}

static void
launch_viewer (Request *request)
{
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (request->parent));
  g_autofree char *usual = g_strjoinv (":", (char **) g_get_system_data_dirs ());
  g_autofree char *data_dirs = g_strjoin (":", request->data_dir, usual, NULL);

  /* The viewer would not look under a private prefix by itself. */
  if (!g_strv_contains (g_get_system_data_dirs (), request->data_dir))
    g_app_launch_context_setenv (G_APP_LAUNCH_CONTEXT (context), "XDG_DATA_DIRS", data_dirs);

  /* Not GtkUriLauncher, which fails on this scheme in a sandbox. */
  g_app_info_launch_default_for_uri_async ("help:" SHK_HELP_ID, G_APP_LAUNCH_CONTEXT (context),
                                           NULL, on_launched, request);
}

static void
find_help (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, shk_help_find_data_dir (), g_free);
}

static void
report_missing (GtkWidget *parent)
{
  g_autofree char *folder = g_filename_display_name (SHK_DATADIR "/help");
  g_autofree char *advice =
      g_strdup_printf (_ ("It is missing from %s. Install Shashki again to get it."), folder);
  const char *heading = _ ("Help Is Not Installed");

  shk_present_problem (parent, heading, advice);
}

static void
on_help_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;

  request->data_dir = g_task_propagate_pointer (G_TASK (result), NULL);
  if (!can_show_dialog (request))
    return;

  if (request->data_dir != NULL)
    launch_viewer (g_steal_pointer (&request));
  else
    report_missing (request->parent);
}

void
shk_present_help (GtkWidget *parent)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  Request *request = g_new0 (Request, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_help_found, request);

  g_set_weak_pointer (&request->parent, parent);
  g_task_run_in_thread (task, find_help);
}
