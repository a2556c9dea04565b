#pragma once

#include <gtk/gtk.h>

/* Mends what GTK 4.8 tells a screen reader of @window. It does nothing on a newer GTK. */
void shk_window_mend_speech (GtkWindow *window);
