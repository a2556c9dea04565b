#pragma once

#include "app/shk-documents.h"
#include "ui/shk-navigator.h"

/* Shows the session's match on its home page, and each document that is opened on one above. */
#define SHK_TYPE_WINDOW (shk_window_get_type ())
G_DECLARE_FINAL_TYPE (ShkWindow, shk_window, SHK, WINDOW, AdwApplicationWindow)

ShkWindow *
shk_window_new (GtkApplication *application, ShkPlaySession *session, ShkDocuments *documents);

ShkPlaySession *shk_window_get_session (ShkWindow *self);
ShkDocuments *shk_window_get_documents (ShkWindow *self);
ShkNavigator *shk_window_get_navigator (ShkWindow *self);
ShkPage *shk_window_get_page (ShkWindow *self);

void shk_window_save_size (ShkWindow *self);

/* Adds @actions, whose callbacks get the window, under "win" and with their keys. */
void shk_window_add_actions (ShkWindow *self, const ShkAction *actions);
