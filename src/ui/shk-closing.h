#pragma once

#include "ui/shk-window.h"

/* Asks before a page or the window closes on unsaved work or on a waiting friend, and holds up
 * logging out while there are unsaved changes. Adds the actions "back" and "show-unsaved". */
void shk_closing_guard (ShkWindow *window);

gboolean shk_closing_asks_first (ShkWindow *window);
