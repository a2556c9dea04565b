#pragma once

#include <gdk/gdk.h>

/* The 'a' to 'h' or '1' to '8' that a key stands for under any layout, or zero. */
char shk_key_to_coordinate (GdkDisplay *display, guint keyval, guint keycode);
