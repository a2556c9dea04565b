#pragma once

#include "pdn/shk-node.h"

/* Moves and their notes as running text in Pango's markup, with the main line in bold. */

/* Adds @node's move with its comments, and the variations that stand in its place. @needs_number
 * says that even a reply gets its number, as after a comment. It is updated for the next move. */
void shk_move_markup_append (GString *markup, const ShkNode *node, gboolean *needs_number);

/* Adds users' text, after a space. It may be NULL. */
void shk_move_markup_append_text (GString *markup, const char *text);
