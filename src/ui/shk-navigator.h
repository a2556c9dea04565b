#pragma once

#include "ui/pages/shk-page.h"

/* A stack of pages, which are its first children from the root up to the "visible-page". Any later
 * children have been set aside with unsaved work. It emits "popped" (ShkPage *) for each page that
 * leaves. */
#define SHK_TYPE_NAVIGATOR (shk_navigator_get_type ())
G_DECLARE_FINAL_TYPE (ShkNavigator, shk_navigator, SHK, NAVIGATOR, GtkBox)

/* Both are NULL before the first push. */
ShkPage *shk_navigator_get_visible_page (ShkNavigator *self);
ShkPage *shk_navigator_get_root (ShkNavigator *self);

/* The visible page if it passes @test, or else any other that does, or NULL. */
typedef gboolean (*ShkPageTest) (ShkPage *page, gpointer data);
ShkPage *shk_navigator_find (ShkNavigator *self, ShkPageTest test, gpointer data);

/* The first page is the root. A page that is here already comes to the top. */
void shk_navigator_push (ShkNavigator *self, ShkPage *page);

/* Closes the other pages, and sets aside those with unsaved work. */
void shk_navigator_pop_to_root (ShkNavigator *self);
