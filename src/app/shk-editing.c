#include "app/shk-editing.h"

#include "pdn/shk-move-text.h"

static ShkNode *
get_node (ShkDocument *self)
{
  return shk_cursor_get_node (shk_document_get_cursor (self));
}

static guint
correct_move (ShkDocument *self, const ShkRoute *route)
{
  ShkRecord *record = shk_document_begin_edit (self, NULL);
  ShkNode *from = get_node (self);
  ShkNode *next = shk_node_get_first_child (from);
  guint n_dropped = 0;

  /* Going on from where the record broke off mends it. */
  if (from == shk_record_get_end (record))
    shk_record_set_error (record, NULL);

  if (next != NULL)
    n_dropped = shk_node_replace (next, route);
  else
    next = shk_node_append (from, route);
  shk_document_end_edit (self, record, next, from);

  return n_dropped;
}

/* Whether a move after @node would pass for one of a game that ended, or broke off, there. */
static gboolean
ends_the_game (const ShkRecord *record, const ShkNode *node)
{
  return node == shk_record_get_end (record) && shk_node_get_parent (node) != NULL
         && (shk_record_get_result (record) != SHK_RESULT_NONE
             || shk_record_get_error (record) != NULL);
}

guint
shk_document_play (ShkDocument *self, const ShkRoute *route)
{
  ShkCursor *cursor = shk_document_get_cursor (self);
  ShkNode *from = get_node (self);
  gboolean analyzing = shk_document_get_mode (self) == SHK_MODE_ANALYZING;
  /* A variation needs a move to differ from, so one that goes on from the end repeats the last. */
  ShkNode *stem =
      analyzing && ends_the_game (shk_cursor_get_record (cursor), from)
          ? shk_node_find_route (shk_node_get_next_sibling (from), shk_node_get_route (from))
          : from;
  ShkNode *known =
      stem != NULL ? shk_node_find_route (shk_node_get_first_child (stem), route) : NULL;

  if (known != NULL)
    shk_cursor_go_to (cursor, known);
  else if (!analyzing)
    return correct_move (self, route);
  else
    {
      ShkRecord *record = shk_document_begin_edit (self, NULL);

      if (stem == NULL)
        stem = shk_node_append (shk_node_get_parent (from), shk_node_get_route (from));
      shk_document_end_edit (self, record, shk_node_append (stem, route), stem);
    }

  return 0;
}

char *
shk_document_play_text (ShkDocument *self, const char *text, guint *n_dropped, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  char **word = words;
  ShkRoute route;

  for (; *word != NULL; word++)
    {
      if (**word == '\0')
        continue;
      if (!shk_move_text_parse (shk_node_get_position (get_node (self)), *word, &route, error))
        break;
      *n_dropped += shk_document_play (self, &route);
    }

  return g_strchomp (g_strjoinv (" ", word));
}

static void
delete_from (ShkDocument *self, ShkNode *node)
{
  ShkRecord *record = shk_document_begin_edit (self, NULL);
  ShkNode *parent = shk_node_get_parent (node);

  shk_node_delete (node);
  shk_document_end_edit (self, record, parent, NULL);
}

void
shk_document_delete_moves (ShkDocument *self)
{
  delete_from (self, get_node (self));
}

void
shk_document_delete_variation (ShkDocument *self)
{
  delete_from (self, shk_node_get_variation_start (get_node (self)));
}

void
shk_document_promote_variation (ShkDocument *self)
{
  ShkRecord *record = shk_document_begin_edit (self, NULL);

  shk_node_promote (shk_node_get_variation_start (get_node (self)));
  shk_document_end_edit (self, record, get_node (self), NULL);
}

void
shk_document_set_position (ShkDocument *self, const ShkPosition *position)
{
  if (shk_position_equal (position, shk_node_get_position (get_node (self))))
    return;

  ShkRecord *record = shk_record_new (position);

  shk_document_begin_edit (self, NULL);
  shk_document_end_edit (self, record, shk_record_get_root (record), NULL);
}
