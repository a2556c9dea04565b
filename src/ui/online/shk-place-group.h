#pragma once

#include <adwaita.h>

#include "net/shk-online-table.h"

/* The name to play under, and the choice of where a new online table is kept. */
#define SHK_TYPE_PLACE_GROUP (shk_place_group_get_type ())
G_DECLARE_FINAL_TYPE (ShkPlaceGroup, shk_place_group, SHK, PLACE_GROUP, AdwPreferencesGroup)

/* The name is kept the same as that in @name_row. */
GtkWidget *shk_place_group_new (GtkEditable *name_row);

/* Whether the place is known. If it is not, this says what is wrong with the server's address. */
gboolean shk_place_group_check (ShkPlaceGroup *self);

/* Remembers the choice, which must have passed that check, and starts to open a table there. */
ShkOnlineTable *shk_place_group_open_table (ShkPlaceGroup *self,
                                            ShkHosting *hosting,
                                            const ShkTableOptions *options);
