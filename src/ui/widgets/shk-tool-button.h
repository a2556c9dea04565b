#pragma once

#include <gtk/gtk.h>

/* A button with its "caption" under its "icon", so that four fit across a phone in any language. A
 * click leaves the focus where it is. */
#define SHK_TYPE_TOOL_BUTTON (shk_tool_button_get_type ())
G_DECLARE_FINAL_TYPE (ShkToolButton, shk_tool_button, SHK, TOOL_BUTTON, GtkButton)
