#pragma once

#include <gio/gio.h>

#include "net/shk-table-state.h"

/* Finds the schema even when the program is installed where GLib does not look. Call it first. */
gboolean shk_settings_open (GError **error);

GSettings *shk_settings_get (void);

ShkTimeControl shk_settings_get_time_control (void);
