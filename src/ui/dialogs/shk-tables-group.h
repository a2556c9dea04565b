#pragma once

#include <adwaita.h>

#include "store/shk-table-keeper.h"

/* The rows of Preferences that make and remove the five-piece endgame tables. */
#define SHK_TYPE_TABLES_GROUP (shk_tables_group_get_type ())
G_DECLARE_FINAL_TYPE (ShkTablesGroup, shk_tables_group, SHK, TABLES_GROUP, AdwPreferencesGroup)

/* The work belongs to @keeper, and goes on when the group is gone. */
AdwPreferencesGroup *shk_tables_group_new (ShkTableKeeper *keeper);
