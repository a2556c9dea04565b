#include "net/shk-host-private.h"
#include "net/shk-invite.h"

#define EXPIRY_MS (3 * G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND)

const ShkHostConfig shk_host_config_application = {
  .max_connections = 64,
  .max_connections_per_address = 16,
  .max_watchers = 16,
  .max_messages_per_second = 20,
  .patience = 15000,
  .ping_interval = 10000,
  .expiry = EXPIRY_MS,
};

const ShkHostConfig shk_host_config_server = {
  .creating = TRUE,
  .max_connections = 4000,
  .max_connections_per_address = 64,
  .max_tables = 5000,
  .max_tables_per_address = 50,
  .max_watchers = 16,
  .max_messages_per_second = 20,
  .patience = 15000,
  .ping_interval = 10000,
  .expiry = EXPIRY_MS,
};

G_DEFINE_FINAL_TYPE (ShkHost, shk_host, G_TYPE_OBJECT)

static void
shk_host_finalize (GObject *object)
{
  ShkHost *self = SHK_HOST (object);

  g_clear_handle_id (&self->sweep_timer, g_source_remove);
  g_clear_pointer (&self->listener, shk_listener_free);
  g_clear_object (&self->own_table.address);
  g_hash_table_unref (self->queued);
  g_hash_table_unref (self->rooms);
  g_hash_table_unref (self->peers);
  if (self->store != NULL)
    shk_host_close_store (self, g_task_new (NULL, NULL, NULL, NULL));

  G_OBJECT_CLASS (shk_host_parent_class)->finalize (object);
}

static void
shk_host_class_init (ShkHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_host_finalize;

  g_signal_new ("store-failed", SHK_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
}

static void
shk_host_init (ShkHost *self)
{
  self->peers = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) shk_peer_free, NULL);
  self->rooms = g_hash_table_new_full ((GHashFunc) shk_secret_hash, (GEqualFunc) shk_secret_equal,
                                       NULL, (GDestroyNotify) shk_room_free);
  self->queued = g_hash_table_new (NULL, NULL);
}

void
shk_host_open_async (const char *folder,
                     const ShkHostConfig *config,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (folder != NULL && config != NULL);

  g_autoptr (ShkHost) self = g_object_new (SHK_TYPE_HOST, NULL);
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  self->config = *config;
  g_task_set_task_data (task, g_strdup (folder), g_free);
  g_task_run_in_thread (task, shk_host_open_in_thread);
}

ShkHost *
shk_host_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
shk_host_is_running (ShkHost *self)
{
  return SHK_IS_HOST (self) && self->store != NULL && self->stopping == NULL;
}

gboolean
shk_host_listen (ShkHost *self, GInetSocketAddress *address, GError **error)
{
  g_return_val_if_fail (shk_host_is_running (self), FALSE);

  /* It may be the old listener's. */
  g_autoptr (GInetSocketAddress) wanted = g_object_ref (address);

  g_clear_pointer (&self->listener, shk_listener_free);
  self->listener = shk_listener_new (wanted, &self->config, shk_host_admit, self, error);
  shk_host_start_sweeping (self);

  return self->listener != NULL;
}

GInetSocketAddress *
shk_host_get_address (ShkHost *self)
{
  g_return_val_if_fail (SHK_IS_HOST (self), NULL);

  return self->listener != NULL ? shk_listener_get_address (self->listener) : NULL;
}

void
shk_host_create_table_async (ShkHost *self,
                             const ShkTableOptions *options,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_return_if_fail (shk_host_is_running (self) && self->listener != NULL && self->own_room == NULL);

  g_autofree char *home = shk_invite_build_base (shk_host_get_address (self));
  ShkMessage create = shk_message_for_create (options);

  self->creating = g_task_new (self, NULL, callback, user_data);
  shk_host_add_room (self, shk_room_new (self, &create, NULL, home));
}

gboolean
shk_host_create_table_finish (ShkHost *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

const ShkOwnTable *
shk_host_get_own_table (ShkHost *self)
{
  g_return_val_if_fail (SHK_IS_HOST (self), NULL);

  return self->own_room != NULL ? &self->own_table : NULL;
}

void
shk_host_stop_async (ShkHost *self, GAsyncReadyCallback callback, gpointer user_data)
{
  GHashTableIter iter;
  gpointer room;

  g_return_if_fail (shk_host_is_running (self));

  g_clear_handle_id (&self->sweep_timer, g_source_remove);
  g_clear_pointer (&self->listener, shk_listener_free);
  g_hash_table_iter_init (&iter, self->rooms);
  while (g_hash_table_iter_next (&iter, NULL, &room))
    shk_room_suspend (room);
  g_hash_table_remove_all (self->peers);

  self->stopping = g_task_new (self, NULL, callback, user_data);
  shk_host_write_next_batch (self);
}

gboolean
shk_host_stop_finish (ShkHost *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
