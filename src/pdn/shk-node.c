/* A game is as deep as it is long, so nothing here recurses. */

#include "pdn/shk-node-private.h"

#include <string.h>

#include "pdn/shk-move-lookup-private.h"

struct _ShkNode
{
  ShkNode *parent;
  ShkNode *first_child;
  ShkNode *last_child;
  ShkNode *next_sibling;

  ShkRoute route;
  ShkPosition position;
  guint ply;
  guint move_number;

  char *comment_before;
  char *comment_after;
  GByteArray *glyphs;
  gint64 clock;
  ShkShape *shapes;
  guint n_shapes;
};

ShkNode *
shk_node_new_root (const ShkPosition *start)
{
  ShkNode *root = g_new (ShkNode, 1);

  *root = (ShkNode){ .position = *start, .move_number = 1, .clock = SHK_NO_CLOCK };

  return root;
}

void
shk_node_set_start (ShkNode *root, const ShkPosition *start, guint move_number)
{
  g_assert (root->parent == NULL && root->first_child == NULL);

  root->position = *start;
  root->move_number = move_number;
}

guint
shk_node_free_tree (ShkNode *top)
{
  ShkNode *above = top->parent;
  ShkNode *node = top;
  guint n_freed = 0;

  while (node != above)
    {
      ShkNode *child = node->first_child;
      ShkNode *parent = node->parent;

      if (child != NULL)
        {
          node->first_child = child->next_sibling;
          node = child;
          continue;
        }

      g_free (node->comment_before);
      g_free (node->comment_after);
      g_clear_pointer (&node->glyphs, g_byte_array_unref);
      g_free (node->shapes);
      g_free (node);
      n_freed++;
      node = parent;
    }

  return n_freed;
}

/* The next node below @top in depth-first order. A NULL @top is the whole tree. */
static ShkNode *
walk (const ShkNode *node, const ShkNode *top)
{
  if (node->first_child != NULL)
    return node->first_child;

  while (node != top && node->next_sibling == NULL)
    node = node->parent;

  return node != top ? node->next_sibling : NULL;
}

static void
copy_notes (ShkNode *copy, const ShkNode *node)
{
  copy->comment_before = g_strdup (node->comment_before);
  copy->comment_after = g_strdup (node->comment_after);
  copy->clock = node->clock;
  shk_node_set_shapes (copy, node->shapes, node->n_shapes);
  for (guint i = 0; node->glyphs != NULL && i < node->glyphs->len; i++)
    shk_node_add_glyph (copy, node->glyphs->data[i]);
}

ShkNode *
shk_node_copy_tree (const ShkNode *root)
{
  ShkNode *new_root = shk_node_new_root (&root->position);
  ShkNode *copy = new_root;

  new_root->move_number = root->move_number;
  copy_notes (new_root, root);

  for (const ShkNode *node = walk (root, root); node != NULL; node = walk (node, root))
    {
      while (copy != new_root && copy->ply >= node->ply)
        copy = copy->parent;
      copy = shk_node_append (copy, &node->route);
      copy_notes (copy, node);
    }

  return new_root;
}

ShkNode *
shk_node_get_parent (const ShkNode *node)
{
  return node->parent;
}

ShkNode *
shk_node_get_first_child (const ShkNode *node)
{
  return node->first_child;
}

ShkNode *
shk_node_get_next_sibling (const ShkNode *node)
{
  return node->next_sibling;
}

ShkNode *
shk_node_get_line_end (ShkNode *node)
{
  while (node->first_child != NULL)
    node = node->first_child;

  return node;
}

ShkNode *
shk_node_get_next_in_tree (const ShkNode *node)
{
  return walk (node, NULL);
}

gboolean
shk_node_starts_variation (const ShkNode *node)
{
  return node->parent != NULL && node->parent->first_child != node;
}

ShkNode *
shk_node_get_variation_start (const ShkNode *node)
{
  while (node != NULL && !shk_node_starts_variation (node))
    node = node->parent;

  return (ShkNode *) node;
}

ShkNode *
shk_node_find_route (ShkNode *node, const ShkRoute *route)
{
  while (node != NULL && shk_route_compare (&node->route, route) != 0)
    node = node->next_sibling;

  return node;
}

ShkNode *
shk_node_get_previous_sibling (const ShkNode *node)
{
  if (!shk_node_starts_variation (node))
    return NULL;

  ShkNode *sibling = node->parent->first_child;

  while (sibling->next_sibling != node)
    sibling = sibling->next_sibling;

  return sibling;
}

const ShkRoute *
shk_node_get_route (const ShkNode *node)
{
  return node->parent != NULL ? &node->route : NULL;
}

const ShkPosition *
shk_node_get_position (const ShkNode *node)
{
  return &node->position;
}

guint
shk_node_get_ply (const ShkNode *node)
{
  return node->ply;
}

guint
shk_node_get_move_number (const ShkNode *node)
{
  return node->move_number;
}

guint
shk_node_get_next_number (const ShkNode *node)
{
  return node->move_number + (node->parent != NULL && !shk_position_is_reply (&node->position));
}

const char *
shk_node_get_comment_before (const ShkNode *node)
{
  return node->comment_before;
}

const char *
shk_node_get_comment_after (const ShkNode *node)
{
  return node->comment_after;
}

static void
set_comment (char **field, const char *comment)
{
  g_autofree char *stripped = g_strstrip (g_utf8_make_valid (comment != NULL ? comment : "", -1));

  g_free (*field);
  *field = *stripped != '\0' ? g_steal_pointer (&stripped) : NULL;
}

void
shk_node_set_comment_before (ShkNode *node, const char *comment)
{
  g_return_if_fail (node->parent != NULL);

  set_comment (&node->comment_before, comment);
}

void
shk_node_set_comment_after (ShkNode *node, const char *comment)
{
  set_comment (&node->comment_after, comment);
}

const guint8 *
shk_node_get_glyphs (const ShkNode *node, guint *n_glyphs)
{
  *n_glyphs = node->glyphs != NULL ? node->glyphs->len : 0;

  return node->glyphs != NULL ? node->glyphs->data : NULL;
}

void
shk_node_add_glyph (ShkNode *node, guint8 glyph)
{
  g_return_if_fail (node->parent != NULL);

  if (node->glyphs == NULL)
    node->glyphs = g_byte_array_new ();
  else if (memchr (node->glyphs->data, glyph, node->glyphs->len) != NULL)
    return;

  g_byte_array_append (node->glyphs, &glyph, 1);
}

ShkGlyph
shk_node_get_mark (const ShkNode *node)
{
  for (guint i = 0; node->glyphs != NULL && i < node->glyphs->len; i++)
    if (shk_glyph_get_symbol (node->glyphs->data[i]) != NULL)
      return node->glyphs->data[i];

  return SHK_GLYPH_NONE;
}

void
shk_node_set_mark (ShkNode *node, ShkGlyph mark)
{
  g_autoptr (GByteArray) old = g_steal_pointer (&node->glyphs);

  if (mark != SHK_GLYPH_NONE)
    shk_node_add_glyph (node, mark);
  for (guint i = 0; old != NULL && i < old->len; i++)
    if (shk_glyph_get_symbol (old->data[i]) == NULL)
      shk_node_add_glyph (node, old->data[i]);
}

const char *
shk_glyph_get_symbol (guint8 glyph)
{
  static const char *const symbols[] = { NULL, "!", "?", "!!", "??", "!?", "?!" };

  return glyph < G_N_ELEMENTS (symbols) ? symbols[glyph] : NULL;
}

gint64
shk_node_get_clock (const ShkNode *node)
{
  return node->clock;
}

void
shk_node_set_clock (ShkNode *node, gint64 milliseconds)
{
  g_return_if_fail (node->parent != NULL && milliseconds >= SHK_NO_CLOCK);

  node->clock = milliseconds;
}

const ShkShape *
shk_node_get_shapes (const ShkNode *node, guint *n_shapes)
{
  *n_shapes = node->n_shapes;

  return node->shapes;
}

void
shk_node_set_shapes (ShkNode *node, const ShkShape *shapes, guint n_shapes)
{
  g_free (node->shapes);
  node->shapes = g_memdup2 (shapes, n_shapes * sizeof (ShkShape));
  node->n_shapes = n_shapes;
}

static void
set_route (ShkNode *node, const ShkRoute *route)
{
  node->route = *route;
  node->position = shk_position_after (&node->parent->position, &route->move);
}

ShkNode *
shk_node_append (ShkNode *parent, const ShkRoute *route)
{
  g_return_val_if_fail (parent != NULL && route != NULL, NULL);

  ShkNode *node = g_new (ShkNode, 1);

  *node = (ShkNode){
    .parent = parent,
    .ply = parent->ply + 1,
    .move_number = shk_node_get_next_number (parent),
    .clock = SHK_NO_CLOCK,
  };
  set_route (node, route);

  if (parent->last_child != NULL)
    parent->last_child->next_sibling = node;
  else
    parent->first_child = node;
  parent->last_child = node;

  return node;
}

/* Replays the children of @parent on its new position. Returns how many moves were dropped. */
static guint
refit_children (ShkNode *parent)
{
  ShkNode *child = g_steal_pointer (&parent->first_child);
  ShkNode **link = &parent->first_child;
  guint n_dropped = 0;

  parent->last_child = NULL;
  while (child != NULL)
    {
      ShkNode *next = g_steal_pointer (&child->next_sibling);
      gboolean line_is_cut = n_dropped > 0 && parent->first_child == NULL;
      ShkRoute route;

      if (!line_is_cut && shk_move_look_up_again (&child->route, &parent->position, &route))
        {
          set_route (child, &route);
          *link = parent->last_child = child;
          link = &child->next_sibling;
        }
      else
        {
          n_dropped += shk_node_free_tree (child);
        }
      child = next;
    }

  return n_dropped;
}

guint
shk_node_replace (ShkNode *node, const ShkRoute *route)
{
  g_return_val_if_fail (node != NULL && node->parent != NULL && route != NULL, 0);

  guint n_dropped = 0;

  set_route (node, route);
  for (ShkNode *later = node; later != NULL; later = walk (later, node))
    n_dropped += refit_children (later);

  return n_dropped;
}

static guint
delete_children (ShkNode *parent)
{
  guint n_dropped = 0;

  parent->last_child = NULL;
  while (parent->first_child != NULL)
    {
      ShkNode *child = parent->first_child;

      parent->first_child = child->next_sibling;
      n_dropped += shk_node_free_tree (child);
    }

  return n_dropped;
}

static void
unlink_variation (const ShkNode *node)
{
  ShkNode *previous = shk_node_get_previous_sibling (node);

  previous->next_sibling = node->next_sibling;
  if (node->next_sibling == NULL)
    node->parent->last_child = previous;
}

void
shk_node_promote (ShkNode *node)
{
  g_return_if_fail (node != NULL && shk_node_starts_variation (node));

  unlink_variation (node);
  node->next_sibling = node->parent->first_child;
  node->parent->first_child = node;
}

guint
shk_node_delete (ShkNode *node)
{
  g_return_val_if_fail (node != NULL && node->parent != NULL, 0);

  if (!shk_node_starts_variation (node))
    return delete_children (node->parent);

  unlink_variation (node);

  return shk_node_free_tree (node);
}
