#pragma once

#include <gtk/gtk.h>

#include "draw/shk-theme.h"

/* A corner of a theme's board, with a man and a king of each side. */
#define SHK_TYPE_THEME_PREVIEW (shk_theme_preview_get_type ())
G_DECLARE_FINAL_TYPE (ShkThemePreview, shk_theme_preview, SHK, THEME_PREVIEW, GtkWidget)

GtkWidget *shk_theme_preview_new (ShkTheme *theme);
