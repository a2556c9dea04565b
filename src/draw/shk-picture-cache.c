#include "draw/shk-picture-cache.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define MAX_BYTES ((goffset) 32 * 1024 * 1024)
#define STORING_DELAY_MS 300

static char *
dup_path (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "shashki", "pictures-1", name, NULL);
}

/* Everything goes, since a picture that is still wanted is simply drawn again. */
static void
empty_if_full (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  goffset total = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      char *path = dup_path (name);
      GStatBuf status;

      g_ptr_array_add (paths, path);
      if (g_stat (path, &status) == 0)
        total += status.st_size;
    }

  for (guint i = 0; total > MAX_BYTES && i < paths->len; i++)
    g_unlink (paths->pdata[i]);
}

GBytes *
shk_picture_cache_load (const char *name, gsize size)
{
  g_autofree char *path = dup_path (name);
  g_autofree char *pixels = NULL;
  gsize length;

  if (!g_file_get_contents (path, &pixels, &length, NULL) || length != size)
    return NULL;

  return g_bytes_new_take (g_steal_pointer (&pixels), size);
}

static void
store (const char *name, GBytes *pixels)
{
  g_autofree char *folder = dup_path (NULL);
  g_autofree char *path = dup_path (name);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return;

  empty_if_full (folder);
  g_file_set_contents_full (
      path, g_bytes_get_data (pixels, NULL), (gssize) g_bytes_get_size (pixels),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}

static void
store_in_thread (GTask *task, gpointer source, gpointer pixels, GCancellable *cancellable)
{
  store (g_task_get_name (task), pixels);
  g_task_return_boolean (task, TRUE);
}

static void
start_storing (gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_run_in_thread (task, store_in_thread);
}

void
shk_picture_cache_store_later (const char *name, GBytes *pixels)
{
  GTask *task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_name (task, name);
  g_task_set_task_data (task, g_bytes_ref (pixels), (GDestroyNotify) g_bytes_unref);
  g_timeout_add_once (STORING_DELAY_MS, start_storing, task);
}
