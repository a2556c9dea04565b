#pragma once

#include <gtk/gtk.h>

/* A button whose tooltip is also its name, and which leaves the focus on the board when clicked. */
#define SHK_TYPE_ICON_BUTTON (shk_icon_button_get_type ())
G_DECLARE_FINAL_TYPE (ShkIconButton, shk_icon_button, SHK, ICON_BUTTON, GtkButton)
