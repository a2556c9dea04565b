#pragma once

#include <gio/gio.h>

/* A menu of shk-menus.ui, which is read on first use. Pages share the menus that have sections,
 * because GTK never frees a section that it has put in a popover. */
GMenuModel *shk_menus_get (const char *name);
