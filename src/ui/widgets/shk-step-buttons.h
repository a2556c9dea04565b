#pragma once

#include <gtk/gtk.h>

/* First, previous, next and last, for the "step" actions of a ShkCursor. */
#define SHK_TYPE_STEP_BUTTONS (shk_step_buttons_get_type ())
G_DECLARE_FINAL_TYPE (ShkStepButtons, shk_step_buttons, SHK, STEP_BUTTONS, GtkBox)
