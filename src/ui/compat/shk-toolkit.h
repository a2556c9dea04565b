#pragma once

#include <adwaita.h>

/* Has a screen reader speak @message. */
void shk_widget_announce (GtkWidget *widget, const char *message);

/* Device pixels to one logical pixel. */
double shk_widget_get_scale (GtkWidget *widget);

gboolean shk_widget_wants_motion (GtkWidget *widget);
