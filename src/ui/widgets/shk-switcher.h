#pragma once

#include <adwaita.h>

/* For a header bar: the pages of a stack or, where their names do not fit, a title. */
#define SHK_TYPE_SWITCHER (shk_switcher_get_type ())
G_DECLARE_FINAL_TYPE (ShkSwitcher, shk_switcher, SHK, SWITCHER, GtkWidget)

/* With the title showing, the flag "narrow" is on, and @bar shows the pages. */
ShkSwitcher *shk_switcher_new (AdwViewStack *stack, AdwViewSwitcherBar *bar);

void shk_switcher_set_title (ShkSwitcher *self, const char *title, const char *subtitle);
