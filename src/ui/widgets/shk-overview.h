#pragma once

#include <adwaita.h>

/* The body of a page that has no board: a scrolling column, no wider than "width", whose children
 * stand "spacing" apart. Templates add their children to it. */
#define SHK_TYPE_OVERVIEW (shk_overview_get_type ())
G_DECLARE_FINAL_TYPE (ShkOverview, shk_overview, SHK, OVERVIEW, AdwBin)

void shk_overview_append (ShkOverview *self, GtkWidget *child);
