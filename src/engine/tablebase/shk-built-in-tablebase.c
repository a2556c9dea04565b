#include "engine/tablebase/shk-tablebase.h"

/* Written at build time by embed-tables.c, which links everything here but this file. */
extern const ShkTablebaseImage shk_built_in_tablebase[SHK_N_MATERIAL_KEYS];

ShkTablebaseSet
shk_tablebase_set_for_folder (const char *folder)
{
  return (ShkTablebaseSet){ shk_built_in_tablebase, folder, SHK_MAX_TABLEBASE_PIECES };
}

ShkTablebase *
shk_tablebase_new (const char *folder)
{
  ShkTablebaseSet set = shk_tablebase_set_for_folder (folder);

  if (folder == NULL || !shk_tablebase_set_has_files (&set))
    set.max_pieces = SHK_BUILT_IN_TABLEBASE_PIECES;

  return shk_tablebase_new_for_set (&set);
}

ShkTablebase *
shk_tablebase_new_for_user (void)
{
  g_autofree char *folder = shk_tablebase_dup_default_folder ();

  return shk_tablebase_new (folder);
}
