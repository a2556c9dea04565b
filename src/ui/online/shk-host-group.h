#pragma once

#include <adwaita.h>

#include "net/shk-online-table.h"

/* The name to play under, and the choice of where a new online table is kept. */
#define SHK_TYPE_HOST_GROUP (shk_host_group_get_type ())
G_DECLARE_FINAL_TYPE (ShkHostGroup, shk_host_group, SHK, HOST_GROUP, AdwPreferencesGroup)

/* The name is kept the same as that in @name_row. */
GtkWidget *shk_host_group_new (GtkEditable *name_row);

/* Whether the place is known. If it is not, this says what is wrong with the server's address. */
gboolean shk_host_group_check (ShkHostGroup *self);

/* Remembers the choice, which must have passed that check, and starts to open a table there. */
ShkOnlineTable *
shk_host_group_open_table (ShkHostGroup *self, ShkHosting *hosting, const ShkTableOptions *options);
