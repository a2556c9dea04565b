#pragma once

#include <gtk/gtk.h>

/* Adds or removes a style class. */
void shk_widget_set_style (gpointer widget, const char *name, gboolean set);

/* @size, in pixels, suits the usual text. It grows as the widget's text does, and never shrinks. */
int shk_widget_scale_with_text (gpointer widget, int size);
