#include "store/shk-autosave.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/shk-write-file.h"

#define RETRY_SECONDS 1

typedef struct
{
  char *path;
  char *text;
} Write;

struct _ShkAutosave
{
  GObject parent_instance;

  GQueue waiting;
  Write *running;
  gboolean failing;
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (ShkAutosave, shk_autosave, G_TYPE_OBJECT)

static guint failed_signal;
static guint settled_signal;

static void start_writing (ShkAutosave *self);

static void
write_free (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_free (write->text);
  g_free (write);
}

static void
shk_autosave_finalize (GObject *object)
{
  g_clear_handle_id (&SHK_AUTOSAVE (object)->retry_source, g_source_remove);
  g_queue_clear_full (&SHK_AUTOSAVE (object)->waiting, write_free);

  G_OBJECT_CLASS (shk_autosave_parent_class)->finalize (object);
}

static void
shk_autosave_class_init (ShkAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_autosave_finalize;

  failed_signal = g_signal_new ("failed", SHK_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
  settled_signal = g_signal_new ("settled", SHK_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
shk_autosave_init (ShkAutosave *self)
{
}

ShkAutosave *
shk_autosave_new (void)
{
  return g_object_new (SHK_TYPE_AUTOSAVE, NULL);
}

static void
write_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Write *write = data;
  g_autofree char *folder = g_path_get_dirname (write->path);
  g_autoptr (GError) cause = NULL;
  GError *error = NULL;

  /* If this fails, so does the write, with a better message. */
  g_mkdir_with_parents (folder, 0700);

  if (write->text != NULL)
    g_file_set_contents_full (write->path, write->text, -1,
                              G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600,
                              &cause);
  else if (g_unlink (write->path) != 0 && errno != ENOENT)
    error = g_error_new_literal (G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  if (cause != NULL)
    shk_explain_write_error (cause, &error);

  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static int
compare_path (gconstpointer write, gconstpointer path)
{
  return g_strcmp0 (((const Write *) write)->path, path);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkAutosave *self = SHK_AUTOSAVE (source);
  Write *write = g_steal_pointer (&self->running);
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);

  gboolean held_up =
      self->failing && g_queue_find_custom (&self->waiting, write->path, compare_path) == NULL;

  if (held_up)
    {
      g_queue_push_head (&self->waiting, write);
      self->retry_source =
          g_timeout_add_once (RETRY_SECONDS * 1000, (GSourceOnceFunc) start_writing, self);
    }
  else
    write_free (write);

  if (self->failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);

  if (held_up || g_queue_is_empty (&self->waiting))
    g_signal_emit (self, settled_signal, 0);
  else
    start_writing (self);
}

static void
start_writing (ShkAutosave *self)
{
  g_clear_handle_id (&self->retry_source, g_source_remove);
  if (self->running != NULL || g_queue_is_empty (&self->waiting))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  self->running = g_queue_pop_head (&self->waiting);
  g_task_set_task_data (task, self->running, NULL);
  g_task_run_in_thread (task, write_file);
}

void
shk_autosave_write (ShkAutosave *self, const char *path, char *text)
{
  g_return_if_fail (SHK_IS_AUTOSAVE (self));

  GList *outdated = g_queue_find_custom (&self->waiting, path, compare_path);
  Write *write = g_new (Write, 1);

  if (outdated != NULL)
    {
      write_free (outdated->data);
      g_queue_delete_link (&self->waiting, outdated);
    }

  write->path = g_strdup (path);
  write->text = text;
  g_queue_push_tail (&self->waiting, write);
  start_writing (self);
}

gboolean
shk_autosave_is_failing (ShkAutosave *self)
{
  return self->failing;
}

void
shk_autosave_flush (ShkAutosave *self)
{
  g_return_if_fail (SHK_IS_AUTOSAVE (self));

  start_writing (self);
  while (self->running != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static char *
find_spare_name (const char *path)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *spare = g_strdup_printf ("%s.unreadable-%u", path, number);

      if (!g_file_test (spare, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&spare);
    }
}

static void
set_aside (const char *path, const GError *cause, GError **error)
{
  g_autofree char *spare = find_spare_name (path);
  gboolean stays = g_rename (path, spare) != 0;
  g_autofree char *place = g_filename_display_name (stays ? path : spare);

  g_set_error (error, cause->domain, cause->code,
               stays
                   /* Translators: the first %s is the reason, the second a file's name. */
                   ? _ ("%s. The file %s was left as it is, so nothing can be saved in its place.")
                   /* Translators: the first %s is the reason, the second a file's name. */
                   : _ ("%s. The file has been kept as %s."),
               cause->message, place);
}

gpointer
shk_autosave_read (const char *path, ShkParseFunc parse, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  gpointer content = NULL;
  gsize length;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;

  if (g_file_get_contents (path, &text, &length, &cause))
    content = parse (text, length, &cause);
  if (content == NULL)
    set_aside (path, cause, error);

  return content;
}
