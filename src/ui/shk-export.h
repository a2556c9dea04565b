#pragma once

#include "ui/compat/shk-file-chooser.h"

/* Writing a copy of something to a file that the user chooses, with the news that follows. */

/* Runs on a worker thread. */
typedef GBytes *(*ShkContentsFunc) (gpointer data, GError **error);

/* Takes @data over. */
void shk_export (gpointer page,
                 const ShkFileRequest *request,
                 ShkContentsFunc make_contents,
                 gpointer data,
                 GDestroyNotify free_data);

/* Takes @games over, which is PDN. If the file holds games already, it asks what to do. */
void shk_export_games (gpointer page, const char *name, char *games);
