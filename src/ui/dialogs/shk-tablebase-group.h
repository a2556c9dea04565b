#pragma once

#include <adwaita.h>

#include "store/shk-tablebase-folder.h"

/* The rows of Preferences that make and remove the larger endgame tables. */
#define SHK_TYPE_TABLEBASE_GROUP (shk_tablebase_group_get_type ())
G_DECLARE_FINAL_TYPE (ShkTablebaseGroup,
                      shk_tablebase_group,
                      SHK,
                      TABLEBASE_GROUP,
                      AdwPreferencesGroup)

/* The work belongs to @folders, and goes on when the group is gone. */
AdwPreferencesGroup *shk_tablebase_group_new (ShkTablebaseFolder *folders[SHK_N_RULE_SETS]);
