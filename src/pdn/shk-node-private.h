#pragma once

#include "pdn/shk-node.h"

ShkNode *shk_node_new_root (const ShkPosition *start);
ShkNode *shk_node_copy_tree (const ShkNode *root);

/* Frees @top and all below it, without unlinking it. Returns how many nodes that was. */
guint shk_node_free_tree (ShkNode *top);

/* Only while the root has no child. */
void shk_node_set_start (ShkNode *root, const ShkPosition *start, guint move_number);
