#pragma once

#include <gtk/gtk.h>

/* The round picture of a level, or of SHK_MATCH_ME. It is decoration, so a name should stand beside
 * it. It is sharp up to 192 device pixels. */
#define SHK_TYPE_PORTRAIT (shk_portrait_get_type ())
G_DECLARE_FINAL_TYPE (ShkPortrait, shk_portrait, SHK, PORTRAIT, GtkWidget)

GtkWidget *shk_portrait_new (guint level, int size);
void shk_portrait_set_level (ShkPortrait *self, guint level);
