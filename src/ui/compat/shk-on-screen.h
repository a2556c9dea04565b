#pragma once

#include <gtk/gtk.h>

/* Whether @widget is mapped, in a window that is neither minimized nor known to be covered. The
 * latter changes with the "state" of the window's surface. */
gboolean shk_widget_is_on_screen (GtkWidget *widget);
