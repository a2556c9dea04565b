#pragma once

#include "rules/shk-route.h"

/* A row of help/diagrams.tsv. */
typedef struct
{
  char *name;
  ShkPosition position;
  GArray *routes;
} Figure;

/* An array of Figure pointers. A move that the rules do not allow is an error. */
GPtrArray *figure_table_load (const char *path, GError **error);
