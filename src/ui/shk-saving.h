#pragma once

#include "ui/compat/shk-alert.h"
#include "ui/pages/shk-page.h"

/* Saving the game on a page, with the questions that come first and the news that follows. */

/* The page's document, to where it came from or else to the library. @saved may be NULL. */
void shk_save (gpointer page, void (*saved) (gpointer page));
void shk_save_to_library (gpointer page);

/* Any page's game, to a file that the user chooses. */
void shk_save_as (gpointer page);
void shk_save_by_adding (gpointer page);

/* Calls @answered with @page: at once if its game can be written whole, after a question if only in
 * part, and never if it starts from an impossible position. */
void shk_confirm_writing (ShkPage *page, ShkAlertFunc answered);

/* Asks what to do about the games in a file if @error is that it holds some, and otherwise returns
 * FALSE. @chosen is not called if the user gives up. */
gboolean shk_ask_about_file (gpointer page,
                             const GError *error,
                             void (*chosen) (gpointer page, ShkSaveMode mode));
