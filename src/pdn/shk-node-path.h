#pragma once

#include "pdn/shk-node.h"

/* A path names a node in every copy of its record: for each move from the root, the number of the
 * child taken, from 0, and a space. */
char *shk_node_dup_path (const ShkNode *node);

/* Follows @path for as long as the tree has it. */
ShkNode *shk_node_follow_path (ShkNode *root, const char *path);
