#include "pdn/shk-node-path.h"

char *
shk_node_dup_path (const ShkNode *node)
{
  guint n_plies = shk_node_get_ply (node);
  g_autofree guint *choices = g_new0 (guint, n_plies);
  GString *path = g_string_new (NULL);

  for (guint ply = n_plies; ply > 0; ply--, node = shk_node_get_parent (node))
    for (const ShkNode *other = shk_node_get_first_child (shk_node_get_parent (node));
         other != node; other = shk_node_get_next_sibling (other))
      choices[ply - 1]++;

  for (guint ply = 0; ply < n_plies; ply++)
    g_string_append_printf (path, "%u ", choices[ply]);

  return g_string_free (path, FALSE);
}

ShkNode *
shk_node_follow_path (ShkNode *root, const char *path)
{
  ShkNode *node = root;

  for (char *end = NULL;; path = end)
    {
      guint64 choice = g_ascii_strtoull (path, &end, 10);
      ShkNode *child = shk_node_get_first_child (node);

      for (; child != NULL && choice > 0; choice--)
        child = shk_node_get_next_sibling (child);
      if (end == path || child == NULL)
        return node;

      node = child;
    }
}
