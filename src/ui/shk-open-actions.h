#pragma once

#include "ui/shk-window.h"

/* The ways to another page: the library, a file, the clipboard, a drop, a blank sheet, Learn. */
void shk_open_actions_add (ShkWindow *window);

void shk_window_open_file (ShkWindow *window, GFile *file);
