#include "engine/shk-engine-data.h"

#include "shk-engine-resources.h"

GBytes *
shk_engine_data_load (const char *name)
{
  g_autofree char *path = g_strconcat ("/shashki/engine/", name, NULL);
  GBytes *bytes = g_resource_lookup_data (shk_engine_get_resource (), path, 0, NULL);

  g_assert (bytes != NULL);

  return bytes;
}
