#pragma once

#include <adwaita.h>

#include "play/shk-match.h"

#define SHK_TYPE_WINDOW (shk_window_get_type ())
G_DECLARE_FINAL_TYPE (ShkWindow, shk_window, SHK, WINDOW, AdwApplicationWindow)

ShkWindow *shk_window_new (GtkApplication *application, ShkMatch *match);

/* From the size that was saved. */
int shk_window_guess_board_size (void);

void shk_window_save_size (ShkWindow *self);

/* Shows @summary in a toast that does not stop play, with @details a click away. */
void shk_window_report (ShkWindow *self, const char *summary, const char *details);
