#pragma once

#include <adwaita.h>

/* For a header bar: the pages of @stack or, where they do not fit, its "title" and "subtitle". Then
 * @bar is visible, and shows the pages. */
GtkWidget *shk_switcher_new (AdwViewStack *stack, AdwViewSwitcherBar *bar);
