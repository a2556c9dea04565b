#pragma once

#include <gtk/gtk.h>

/* Opens the help in the system's viewer or, failing that, the rules page. */
void shk_present_help (GtkWidget *window);
