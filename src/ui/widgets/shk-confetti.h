#pragma once

#include <adwaita.h>

/* Paper that bursts over a widget for a few seconds, and then removes itself. */
#define SHK_TYPE_CONFETTI (shk_confetti_get_type ())
G_DECLARE_FINAL_TYPE (ShkConfetti, shk_confetti, SHK, CONFETTI, GtkWidget)

/* Does nothing for a user who wants reduced motion, or while @overlay is out of sight. */
void shk_confetti_throw (GtkOverlay *overlay);
