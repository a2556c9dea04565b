#include "net/shk-room-list.h"

struct _ShkRoomList
{
  GObject parent_instance;

  ShkRoomOwner owner;
  /* Each ShkRoom by its token. */
  GHashTable *rooms;
  ShkRoom *own_room;

  /* While @writing it is the worker thread's. It is NULL once the list is closed. */
  ShkTableStore *store;
  gboolean writing;
  /* The set of rooms for the next batch. */
  GHashTable *queued;
  GTask *closing;
};

typedef struct
{
  GPtrArray *rooms;
  GPtrArray *rows;
} Batch;

G_DEFINE_FINAL_TYPE (ShkRoomList, shk_room_list, G_TYPE_OBJECT)

static guint written_signal;
static guint chat_table_written_signal;

static void write_next_batch (ShkRoomList *self);

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_ptr_array_unref (batch->rooms);
  g_ptr_array_unref (batch->rows);
  g_free (batch);
}

static void
close_in_thread (GTask *task, gpointer source, gpointer store, GCancellable *cancellable)
{
  shk_table_store_free (store);
  g_task_return_boolean (task, TRUE);
}

/* Takes @task. */
static void
close_store (ShkRoomList *self, GTask *task)
{
  g_task_set_task_data (task, g_steal_pointer (&self->store), NULL);
  g_task_run_in_thread (task, close_in_thread);
  g_object_unref (task);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (shk_table_store_write (SHK_ROOM_LIST (source)->store, ((Batch *) data)->rows, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ShkRoomList *self = SHK_ROOM_LIST (source);
  Batch *batch = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  gboolean stored = g_task_propagate_boolean (G_TASK (result), &error);
  gboolean had_own = g_ptr_array_find (batch->rooms, self->own_room, NULL);

  for (guint i = 0; i < batch->rooms->len; i++)
    {
      ShkRoom *room = batch->rooms->pdata[i];

      gboolean kept = shk_room_end_storing (room, batch->rows->pdata[i], stored);

      if (shk_room_get_chat (room) != NULL)
        g_signal_emit (self, chat_table_written_signal, 0, room, kept);
      if (kept)
        continue;
      if (room == self->own_room)
        self->own_room = NULL;
      g_hash_table_remove (self->queued, room);
      g_hash_table_remove (self->rooms, shk_room_get_token (room));
    }

  self->writing = FALSE;
  g_signal_emit (self, written_signal, 0, error, had_own);
  write_next_batch (self);
}

static void
start_writing (ShkRoomList *self)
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

static void
write_next_batch (ShkRoomList *self)
{
  if (self->writing || self->store == NULL)
    return;

  if (g_hash_table_size (self->queued) > 0)
    start_writing (self);
  else if (self->closing != NULL)
    close_store (self, g_steal_pointer (&self->closing));
}

static void
queue_room (gpointer user_data, ShkRoom *room)
{
  ShkRoomList *self = user_data;

  g_hash_table_add (self->queued, room);
  write_next_batch (self);
}

static void
add_room (ShkRoomList *self, ShkRoom *room)
{
  g_hash_table_replace (self->rooms, (gpointer) shk_room_get_token (room), room);
  if (self->own_room == NULL && shk_room_get_home (room) != NULL)
    self->own_room = room;
}

static void
shk_room_list_finalize (GObject *object)
{
  ShkRoomList *self = SHK_ROOM_LIST (object);

  g_hash_table_unref (self->queued);
  g_hash_table_unref (self->rooms);
  if (self->store != NULL)
    close_store (self, g_task_new (NULL, NULL, NULL, NULL));

  G_OBJECT_CLASS (shk_room_list_parent_class)->finalize (object);
}

static void
shk_room_list_class_init (ShkRoomListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_room_list_finalize;

  written_signal = g_signal_new ("written", SHK_TYPE_ROOM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_ERROR, G_TYPE_BOOLEAN);
  chat_table_written_signal =
      g_signal_new ("chat-table-written", SHK_TYPE_ROOM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
shk_room_list_init (ShkRoomList *self)
{
  self->rooms = g_hash_table_new_full ((GHashFunc) shk_secret_hash, (GEqualFunc) shk_secret_equal,
                                       NULL, (GDestroyNotify) shk_room_free);
  self->queued = g_hash_table_new (NULL, NULL);
}

/* Nobody could visit while the host was off, which is taken to be since the last visit of all. */
static void
forgive_downtime (GPtrArray *rows)
{
  gint64 now = g_get_real_time () / G_TIME_SPAN_MILLISECOND;
  gint64 latest = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      ShkTableRow *row = rows->pdata[i];

      row->visited = CLAMP (row->visited, 0, now);
      latest = MAX (latest, row->visited);
    }

  for (guint i = 0; i < rows->len; i++)
    ((ShkTableRow *) rows->pdata[i])->visited += now - latest;
}

ShkRoomList *
shk_room_list_open (const char *folder, const ShkHostConfig *config, GError **error)
{
  g_autoptr (ShkTableStore) store = shk_table_store_open (folder, error);
  g_autoptr (GPtrArray) rows = store != NULL ? shk_table_store_read (store, error) : NULL;

  if (rows == NULL)
    return NULL;

  ShkRoomList *self = g_object_new (SHK_TYPE_ROOM_LIST, NULL);

  self->owner = (ShkRoomOwner){ *config, queue_room, self };
  self->store = g_steal_pointer (&store);
  forgive_downtime (rows);
  for (guint i = rows->len; i-- > 0;)
    {
      ShkRoom *room = shk_room_new_from_row (&self->owner, rows->pdata[i]);

      if (room != NULL)
        add_room (self, room);
      else
        {
          g_message ("A stored table is damaged, and has been left as it is");
          g_ptr_array_remove_index_fast (rows, i);
        }
    }

  /* Stores the forgiven time, which would otherwise count against idle tables at the next start.
   * A full disk is reported by the first change, and must not keep the host from starting. */
  shk_table_store_write (self->store, rows, NULL);

  return self;
}

static void
for_each_room (ShkRoomList *self, void (*function) (ShkRoom *room))
{
  GHashTableIter iter;
  gpointer room;

  g_hash_table_iter_init (&iter, self->rooms);
  while (g_hash_table_iter_next (&iter, NULL, &room))
    function (room);
}

void
shk_room_list_close_async (ShkRoomList *self, GAsyncReadyCallback callback, gpointer user_data)
{
  for_each_room (self, shk_room_suspend);
  self->closing = g_task_new (self, NULL, callback, user_data);
  write_next_batch (self);
}

gboolean
shk_room_list_close_finish (ShkRoomList *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static gboolean
goes_before (const ShkRoom *room, const ShkRoom *other)
{
  if (shk_room_is_finished (room) != shk_room_is_finished (other))
    return shk_room_is_finished (room);

  return shk_room_get_last_visit (room) < shk_room_get_last_visit (other);
}

/* Whether one more table fits in @limit, among those from @origin or, if that is NULL, among all.
 * Few players close their tables, so a finished one is discarded if need be. An unfinished one is
 * discarded only for a new table from its own address. */
static gboolean
make_way_within (ShkRoomList *self, const char *origin, guint limit)
{
  GHashTableIter iter;
  ShkRoom *room;
  ShkRoom *oldest = NULL;
  guint n_rooms = 0;

  g_hash_table_iter_init (&iter, self->rooms);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &room))
    {
      if (shk_room_is_discarded (room)
          || (origin != NULL && g_strcmp0 (shk_room_get_origin (room), origin) != 0))
        continue;
      n_rooms++;
      if ((shk_room_is_finished (room) || (origin != NULL && shk_room_is_abandoned (room)))
          && (oldest == NULL || goes_before (room, oldest)))
        oldest = room;
    }

  if (n_rooms >= limit && oldest != NULL)
    shk_room_discard (oldest);

  return n_rooms < limit || oldest != NULL;
}

gboolean
shk_room_list_make_way (ShkRoomList *self, const char *origin)
{
  const ShkHostConfig *config = &self->owner.config;

  return (origin == NULL || make_way_within (self, origin, config->max_tables_per_address))
         && make_way_within (self, NULL, config->max_tables);
}

ShkRoom *
shk_room_list_create (ShkRoomList *self,
                      const ShkMessage *create,
                      const char *origin,
                      const char *home,
                      const char *chat)
{
  ShkRoom *room = shk_room_new (&self->owner, create, origin, home, chat);

  add_room (self, room);
  queue_room (self, room);

  return room;
}

ShkRoom *
shk_room_list_find (ShkRoomList *self, const ShkSecret *token)
{
  return g_hash_table_lookup (self->rooms, token);
}

GList *
shk_room_list_get_all (ShkRoomList *self)
{
  return g_hash_table_get_values (self->rooms);
}

ShkRoom *
shk_room_list_get_own (ShkRoomList *self)
{
  return self->own_room;
}

void
shk_room_list_sweep (ShkRoomList *self)
{
  for_each_room (self, shk_room_sweep);
}
