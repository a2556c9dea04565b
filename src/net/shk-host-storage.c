/* The host's rooms on their way from and to the disk. */

#include "net/shk-host-private.h"

typedef struct
{
  GPtrArray *rooms;
  GPtrArray *rows;
} Batch;

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_ptr_array_unref (batch->rooms);
  g_ptr_array_unref (batch->rows);
  g_free (batch);
}

static void
forget_own_table (ShkHost *self)
{
  self->own_room = NULL;
  g_clear_object (&self->own_table.address);
}

static void
adopt_own_table (ShkHost *self, ShkRoom *room)
{
  g_autoptr (GUri) base = g_uri_parse (room->row.home, G_URI_FLAGS_NONE, NULL);
  GSocketAddress *address =
      base != NULL && g_uri_get_host (base) != NULL
          ? g_inet_socket_address_new_from_string (g_uri_get_host (base), g_uri_get_port (base))
          : NULL;

  if (address == NULL)
    return;

  self->own_room = room;
  self->own_table = (ShkOwnTable){ G_INET_SOCKET_ADDRESS (address), room->row.token.text,
                                   room->row.keys[0].text };
}

void
shk_host_add_room (ShkHost *self, ShkRoom *room)
{
  g_hash_table_replace (self->rooms, &room->row.token, room);
  if (room->row.home != NULL && self->own_room == NULL)
    adopt_own_table (self, room);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (shk_table_store_write (SHK_HOST (source)->store, ((Batch *) data)->rows, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
close_in_thread (GTask *task, gpointer source, gpointer store, GCancellable *cancellable)
{
  shk_table_store_free (store);
  g_task_return_boolean (task, TRUE);
}

void
shk_host_close_store (ShkHost *self, GTask *task)
{
  g_task_set_task_data (task, g_steal_pointer (&self->store), NULL);
  g_task_run_in_thread (task, close_in_thread);
  g_object_unref (task);
}

static void
report_own_table (ShkHost *self, const GError *error)
{
  g_autoptr (GTask) creating = g_steal_pointer (&self->creating);

  if (creating != NULL && error != NULL)
    g_task_return_error (creating, g_error_copy (error));
  else if (creating != NULL)
    g_task_return_boolean (creating, TRUE);
  else if (self->own_room == NULL)
    g_clear_pointer (&self->listener, shk_listener_free);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ShkHost *self = SHK_HOST (source);
  Batch *batch = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  gboolean stored = g_task_propagate_boolean (G_TASK (result), &error);
  gboolean had_own = g_ptr_array_find (batch->rooms, self->own_room, NULL);

  for (guint i = 0; i < batch->rooms->len; i++)
    {
      ShkRoom *room = batch->rooms->pdata[i];

      if (shk_room_end_storing (room, batch->rows->pdata[i], stored))
        continue;
      if (room == self->own_room)
        forget_own_table (self);
      g_hash_table_remove (self->queued, room);
      g_hash_table_remove (self->rooms, &room->row.token);
    }

  self->writing = FALSE;
  if (!stored)
    g_signal_emit_by_name (self, "store-failed", error);
  if (had_own)
    report_own_table (self, error);
  shk_host_write_next_batch (self);
}

static void
start_writing (ShkHost *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  Batch *batch = g_new (Batch, 1);
  GHashTableIter iter;
  gpointer room;

  batch->rooms = g_ptr_array_new ();
  batch->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) shk_table_row_free);
  g_hash_table_iter_init (&iter, self->queued);
  while (g_hash_table_iter_next (&iter, &room, NULL))
    {
      g_ptr_array_add (batch->rooms, room);
      g_ptr_array_add (batch->rows, shk_room_begin_storing (room));
    }
  g_hash_table_remove_all (self->queued);

  self->writing = TRUE;
  g_task_set_task_data (task, batch, batch_free);
  g_task_run_in_thread (task, write_in_thread);
}

void
shk_host_write_next_batch (ShkHost *self)
{
  if (self->writing || self->store == NULL)
    return;

  if (g_hash_table_size (self->queued) > 0)
    start_writing (self);
  else if (self->stopping != NULL)
    shk_host_close_store (self, g_steal_pointer (&self->stopping));
}

void
shk_host_queue_room (ShkHost *self, ShkRoom *room)
{
  g_hash_table_add (self->queued, room);
  shk_host_write_next_batch (self);
}

/* Nothing else can reach the host yet. */
void
shk_host_open_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  ShkHost *self = source;
  GError *error = NULL;
  g_autoptr (GPtrArray) rows = NULL;

  self->store = shk_table_store_open (folder, &error);
  if (self->store == NULL || (rows = shk_table_store_read (self->store, &error)) == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  for (guint i = 0; i < rows->len; i++)
    {
      ShkRoom *room = shk_room_new_from_row (self, rows->pdata[i]);

      if (room != NULL)
        shk_host_add_room (self, room);
      else
        g_message ("A stored table is damaged, and has been left as it is");
    }

  g_task_return_pointer (task, g_object_ref (self), g_object_unref);
}
