#include "store/shk-game-list.h"

struct _ShkGameList
{
  GObject parent_instance;

  ShkGameIndex *index;
  GArray *positions;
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
             && a->n_plies == b->n_plies && g_str_equal (a->white, b->white)
             && g_str_equal (a->black, b->black) && g_str_equal (a->event, b->event)
             && g_str_equal (a->date, b->date));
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
