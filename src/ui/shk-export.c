#include "ui/shk-export.h"

#include <glib/gi18n.h>

#include "store/shk-write-file.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/shk-pdn-request.h"
#include "ui/shk-saving.h"

/* Counted, since a page keeps its latest while a worker may have it too. */
typedef struct
{
  /* NULL if @data is PDN. */
  ShkContentsFunc make_contents;
  gpointer data;
  GDestroyNotify free_data;
  GWeakRef page;
  GFile *file;
  ShkSaveMode mode;
} Export;

static void
export_clear (gpointer data)
{
  Export *export = data;

  export->free_data (export->data);
  g_weak_ref_clear (&export->page);
  g_clear_object (&export->file);
}

static void
export_release (gpointer export)
{
  g_atomic_rc_box_release_full (export, export_clear);
}

static gboolean
write_file (const Export *export, GError **error)
{
  if (export->make_contents == NULL)
    return shk_save_games (export->file, export->mode, export->data, NULL, error);

  g_autoptr (GBytes) bytes = export->make_contents (export->data, error);

  return bytes != NULL
         && shk_write_file (export->file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            error);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer export, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_file (export, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void start_writing (gpointer page, ShkSaveMode mode);

static void
on_written (GtkWidget *window, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  Export *export = g_task_get_task_data (G_TASK (result));
  g_autoptr (GObject) page = g_weak_ref_get (&export->page);
  gboolean may_ask = export->make_contents == NULL && page != NULL
                     && gtk_widget_get_root (GTK_WIDGET (page)) != NULL
                     && g_object_get_data (page, "export") == export;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    shk_notify (window, _ ("File saved"));
  else if (!may_ask || !shk_ask_about_file (page, error, start_writing))
    shk_report (window, _ ("File could not be saved"), error);
}

static void
start_writing (gpointer page, ShkSaveMode mode)
{
  Export *export = g_object_get_data (page, "export");
  g_autoptr (GTask) task =
      g_task_new (NULL, NULL, SHK_WRITE_ANSWER_TO (gtk_widget_get_root (page), on_written));

  export->mode = mode;
  g_task_set_task_data (task, g_atomic_rc_box_acquire (export), export_release);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_file_chosen (gpointer page, GFile *file)
{
  g_set_object (&((Export *) g_object_get_data (page, "export"))->file, file);
  start_writing (page, SHK_SAVE_UNASKED);
}

void
shk_export (gpointer page,
            const ShkFileRequest *request,
            ShkContentsFunc make_contents,
            gpointer data,
            GDestroyNotify free_data)
{
  Export *export = g_atomic_rc_box_new (Export);

  *export = (Export){ make_contents, data, free_data };
  g_weak_ref_init (&export->page, page);
  g_object_set_data_full (page, "export", export, export_release);
  shk_choose_file (request, page, on_file_chosen);
}

void
shk_export_games (gpointer page, const char *name, char *games)
{
  shk_export (page, SHK_PDN_REQUEST (_ ("Export"), name), NULL, games, g_free);
}
