#pragma once

#include "pdn/shk-shape.h"
#include "rules/shk-route.h"

#define SHK_NO_CLOCK (-1)

typedef enum
{
  SHK_GLYPH_NONE,
  SHK_GLYPH_GOOD,
  SHK_GLYPH_MISTAKE,
  SHK_GLYPH_BRILLIANT,
  SHK_GLYPH_BLUNDER,
  SHK_GLYPH_INTERESTING,
  SHK_GLYPH_DUBIOUS,
} ShkGlyph;

/* A move in a record's tree, or the root, which stands for the start. Its first child goes on
 * with its line, and the others are variations. The record owns every node. */
typedef struct _ShkNode ShkNode;

/* Each is NULL where there is no such node. */
ShkNode *shk_node_get_parent (const ShkNode *node);
ShkNode *shk_node_get_first_child (const ShkNode *node);
ShkNode *shk_node_get_next_sibling (const ShkNode *node);

/* Follows first children as far as they go; @node itself if it has none. */
ShkNode *shk_node_get_line_end (ShkNode *node);

/* The next in a walk over the whole tree from its root; NULL after the last. */
ShkNode *shk_node_get_next_in_tree (const ShkNode *node);

/* Whether the node is a child other than the first. */
gboolean shk_node_starts_variation (const ShkNode *node);

/* The first move of the innermost variation that holds @node; NULL on the main line. */
ShkNode *shk_node_get_variation_start (const ShkNode *node);

/* The first of @node and its later siblings that plays @route. @node may be NULL. */
ShkNode *shk_node_find_route (ShkNode *node, const ShkRoute *route);

/* NULL unless the node starts a variation. */
ShkNode *shk_node_get_previous_sibling (const ShkNode *node);

/* NULL at the root. */
const ShkRoute *shk_node_get_route (const ShkNode *node);

/* The position after the move. */
const ShkPosition *shk_node_get_position (const ShkNode *node);

/* How many moves lead here: 0 at the root. */
guint shk_node_get_ply (const ShkNode *node);

/* The number printed before the move; at the root, that of the first move. */
guint shk_node_get_move_number (const ShkNode *node);

/* The number of a move that is made from here. */
guint shk_node_get_next_number (const ShkNode *node);

/* Comments are UTF-8 with no white space at either end, and NULL rather than empty. The root has
 * only a comment after it, which introduces the game. */
const char *shk_node_get_comment_before (const ShkNode *node);
const char *shk_node_get_comment_after (const ShkNode *node);
void shk_node_set_comment_before (ShkNode *node, const char *comment);
void shk_node_set_comment_after (ShkNode *node, const char *comment);

/* A move's numeric annotation glyphs, each at most once, in the order they were added. */
const guint8 *shk_node_get_glyphs (const ShkNode *node, guint *n_glyphs);
void shk_node_add_glyph (ShkNode *node, guint8 glyph);

/* The first glyph that has a symbol. Setting it replaces all such, and keeps the others. */
ShkGlyph shk_node_get_mark (const ShkNode *node);
void shk_node_set_mark (ShkNode *node, ShkGlyph mark);

/* "!", "?", "!!", "??", "!?" and "?!" for the glyphs 1 to 6; NULL for the others. */
const char *shk_glyph_get_symbol (guint8 glyph);

/* The milliseconds left to the player after the move, or SHK_NO_CLOCK. */
gint64 shk_node_get_clock (const ShkNode *node);
void shk_node_set_clock (ShkNode *node, gint64 milliseconds);

/* What is drawn on the position after the move. Setting copies @shapes. */
const ShkShape *shk_node_get_shapes (const ShkNode *node, guint *n_shapes);
void shk_node_set_shapes (ShkNode *node, const ShkShape *shapes, guint n_shapes);

/* Adds a legal move as the last child: a variation, if @parent has a child already. */
ShkNode *shk_node_append (ShkNode *parent, const ShkRoute *route);

/* Changes the node's move for another legal one. Later moves stay, with their notes, for as long
 * as their squares still give a legal move; the first that does not is deleted. Returns how many
 * moves were dropped. */
guint shk_node_replace (ShkNode *node, const ShkRoute *route);

/* Makes a node that starts a variation the first child. The others keep their order. */
void shk_node_promote (ShkNode *node);

/* Frees a move and all that follows. A first child takes its variations along, so that none of
 * them comes to pass for what was played. Returns how many moves were dropped. */
guint shk_node_delete (ShkNode *node);
