#pragma once

#include <gtk/gtk.h>

/* Calls @on_new_day with @widget when it is looked at on another date than the last time: as it is
 * shown, as its window becomes active, or as the pointer moves over it. A timer would miss a
 * midnight that passes during sleep. */
void shk_watch_day (gpointer widget, GCallback on_new_day);
