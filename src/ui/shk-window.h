#pragma once

#include "ui/shk-places.h"

/* The four places, and the actions that go between them. */
#define SHK_TYPE_WINDOW (shk_window_get_type ())
G_DECLARE_FINAL_TYPE (ShkWindow, shk_window, SHK, WINDOW, AdwApplicationWindow)

ShkWindow *
shk_window_new (GtkApplication *application, ShkPlaySession *session, ShkDocuments *documents);

ShkPlaySession *shk_window_get_session (ShkWindow *self);
ShkDocuments *shk_window_get_documents (ShkWindow *self);
ShkPlaces *shk_window_get_places (ShkWindow *self);
ShkPage *shk_window_get_page (ShkWindow *self);

void shk_window_save_size (ShkWindow *self);

/* Adds @actions, whose callbacks get the window, under "win" and with their keys. */
void shk_window_add_actions (ShkWindow *self, const ShkAction *actions);
