#pragma once

#include "app/shk-play-session.h"
#include "ui/compat/shk-dialog.h"

#define SHK_TYPE_NEW_GAME_DIALOG (shk_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkNewGameDialog, shk_new_game_dialog, SHK, NEW_GAME_DIALOG, ShkDialog)

/* Starts a game in @session, after asking if that abandons the one in progress. It goes on from
 * the end of @lead_in, or begins as usual if that is NULL. */
void
shk_new_game_dialog_present (GtkWidget *parent, ShkPlaySession *session, const ShkGame *lead_in);

/* The same, open at the choices for inviting a friend. */
void shk_new_game_dialog_present_online (GtkWidget *parent, ShkPlaySession *session);
