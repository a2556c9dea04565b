#pragma once

#include "ui/pages/shk-page.h"

/* A home page and a pile of others, which are its children from the bottom up. Either the home page
 * or the top of the pile is the "visible-page", which is also notified when the pile changes. It
 * emits "popped" (ShkPage *) for each page that leaves. */
#define SHK_TYPE_NAVIGATOR (shk_navigator_get_type ())
G_DECLARE_FINAL_TYPE (ShkNavigator, shk_navigator, SHK, NAVIGATOR, GtkBox)

ShkPage *shk_navigator_get_visible_page (ShkNavigator *self);
ShkPage *shk_navigator_get_home (ShkNavigator *self);
ShkPage *shk_navigator_get_top (ShkNavigator *self);

/* NULL under the home page. */
ShkPage *shk_navigator_get_previous_page (ShkPage *page);

/* The first page is home. From there this starts a new pile, keeping only old pages with unsaved
 * work. A page that is in the pile already comes to its top. */
void shk_navigator_push (ShkNavigator *self, ShkPage *page);

/* Neither changes the pile. */
void shk_navigator_show_home (ShkNavigator *self);
void shk_navigator_show_top (ShkNavigator *self);
