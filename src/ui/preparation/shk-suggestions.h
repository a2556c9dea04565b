#pragma once

#include <gtk/gtk.h>

#include "store/shk-game-index.h"

/* Fills @box with a button for each of the commonest few names that fit @query, and hides it if
 * there are none. Each is a choice of shk-rows.h, whose text is the name. */
void shk_suggest_names (GtkBox *box,
                        ShkGameIndex *index,
                        ShkNames kind,
                        const char *query,
                        GCallback chosen,
                        gpointer owner);
