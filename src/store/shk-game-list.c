#include "store/shk-game-list.h"

struct _ShkGameList
{
  GObject parent_instance;

  ShkGameIndex *index;
  GArray *positions;
  GObject *source;
};

static void shk_game_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkGameList,
                               shk_game_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, shk_game_list_model_init))

static const ShkGameSummary *
get_summary (ShkGameIndex *index, GArray *positions, guint position)
{
  return shk_game_index_get (index, g_array_index (positions, guint, position));
}

static GType
shk_game_list_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
shk_game_list_get_n_items (GListModel *model)
{
  return SHK_GAME_LIST (model)->positions->len;
}

static gpointer
shk_game_list_get_item (GListModel *model, guint position)
{
  ShkGameList *self = SHK_GAME_LIST (model);

  if (position >= self->positions->len)
    return NULL;

  GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data_full (item, "index", g_object_ref (self->index), g_object_unref);
  g_object_set_data (item, "summary", (gpointer) shk_game_list_get (self, position));

  return item;
}

static void
shk_game_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = shk_game_list_get_item_type;
  iface->get_n_items = shk_game_list_get_n_items;
  iface->get_item = shk_game_list_get_item;
}

static void
shk_game_list_finalize (GObject *object)
{
  ShkGameList *self = SHK_GAME_LIST (object);

  g_clear_object (&self->index);
  g_clear_object (&self->source);
  g_array_unref (self->positions);

  G_OBJECT_CLASS (shk_game_list_parent_class)->finalize (object);
}

static void
shk_game_list_class_init (ShkGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_game_list_finalize;
}

static void
shk_game_list_init (ShkGameList *self)
{
  self->positions = g_array_new (FALSE, FALSE, sizeof (guint));
}

ShkGameList *
shk_game_list_new (void)
{
  return g_object_new (SHK_TYPE_GAME_LIST, NULL);
}

static gboolean
look_alike (const ShkGameSummary *a, const ShkGameSummary *b)
{
  return a == b
         || (a->id == b->id && a->range.start == b->range.start && a->result == b->result
             && a->played_here == b->played_here && a->n_plies == b->n_plies
             && g_str_equal (a->white, b->white) && g_str_equal (a->black, b->black)
             && g_str_equal (a->event, b->event) && g_str_equal (a->date, b->date));
}

void
shk_game_list_show (ShkGameList *self, ShkGameIndex *index, const char *query)
{
  g_return_if_fail (SHK_IS_GAME_LIST (self) && SHK_IS_GAME_INDEX (index));

  g_autoptr (ShkGameIndex) old_index = g_steal_pointer (&self->index);
  g_autoptr (GArray) old = g_steal_pointer (&self->positions);
  guint n_above = 0;
  guint n_below = 0;

  self->index = g_object_ref (index);
  self->positions = shk_game_index_search (index, query);

  guint length = self->positions->len;

  /* Leaving the rows around a deleted game alone keeps the view where it was. */
  while (n_above < MIN (old->len, length)
         && look_alike (get_summary (old_index, old, n_above), shk_game_list_get (self, n_above)))
    n_above++;
  while (n_above + n_below < MIN (old->len, length)
         && look_alike (get_summary (old_index, old, old->len - 1 - n_below),
                        shk_game_list_get (self, length - 1 - n_below)))
    n_below++;

  g_list_model_items_changed (G_LIST_MODEL (self), n_above, old->len - n_above - n_below,
                              length - n_above - n_below);
}

void
shk_game_list_set_source (ShkGameList *self, gpointer source)
{
  g_return_if_fail (SHK_IS_GAME_LIST (self)
                    && (SHK_IS_LIBRARY (source) || SHK_IS_GAME_FILE (source)));

  g_set_object (&self->source, source);
}

static void
read_end_in_file (GTask *task, gpointer file, gpointer summary, GCancellable *cancellable)
{
  if (g_task_return_error_if_cancelled (task))
    return;

  g_autoptr (ShkRecord) record = shk_game_file_read (file, summary);

  g_task_return_pointer (
      task, g_memdup2 (shk_node_get_position (shk_record_get_end (record)), sizeof (ShkPosition)),
      g_free);
}

void
shk_game_list_read_end_async (ShkGameList *self,
                              guint position,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_return_if_fail (SHK_IS_GAME_LIST (self) && self->source != NULL
                    && position < self->positions->len);

  const ShkGameSummary *summary = shk_game_list_get (self, position);

  if (SHK_IS_LIBRARY (self->source))
    {
      shk_library_read_end_async (SHK_LIBRARY (self->source), summary->id, cancellable, callback,
                                  user_data);
      return;
    }

  /* The task keeps the file, and the file its summaries. */
  g_autoptr (GTask) task = g_task_new (self->source, cancellable, callback, user_data);

  g_task_set_task_data (task, (gpointer) summary, NULL);
  g_task_run_in_thread (task, read_end_in_file);
}

gboolean
shk_game_list_read_end_finish (GAsyncResult *result, ShkPosition *end, GError **error)
{
  if (SHK_IS_LIBRARY (g_task_get_source_object (G_TASK (result))))
    return shk_library_read_end_finish (result, end, error);

  g_autofree ShkPosition *read = g_task_propagate_pointer (G_TASK (result), error);

  if (read != NULL)
    *end = *read;

  return read != NULL;
}

const ShkGameSummary *
shk_game_list_get (ShkGameList *self, guint position)
{
  return get_summary (self->index, self->positions, position);
}

const ShkGameSummary *
shk_game_list_item_get_summary (GObject *item)
{
  return g_object_get_data (item, "summary");
}
