#pragma once

#include <adwaita.h>

/* For an application's startup, before it chains up, in this order. Newer GTK allows neither. */
void shk_toolkit_open_display_early (void);
void shk_toolkit_start_early (void);

/* Once, at the start: an open menu then closes when its page or row goes. */
void shk_toolkit_mend_popovers (void);

double shk_monitor_get_scale (GdkMonitor *monitor);

/* Has a screen reader speak @message. */
void shk_widget_announce (GtkWidget *widget, const char *message);

/* Makes a focusable box a stop for Tab, with a role that lets it have a name. */
void shk_widget_class_stop_tab (GtkWidgetClass *widget_class);

/* As gtk_widget_add_controller(), but a press also ends when @widget leaves the screen. */
void shk_widget_add_gesture (GtkWidget *widget, GtkGesture *gesture);

/* Device pixels to one logical pixel. */
double shk_widget_get_scale (GtkWidget *widget);

/* Of its text. */
GdkRGBA shk_widget_get_color (GtkWidget *widget);

gboolean shk_widget_wants_motion (GtkWidget *widget);

/* Gives a header bar's @title its natural width before the sides get theirs, as GTK 4.8 does. */
void shk_header_title_shrink_last (GtkWidget *title);
