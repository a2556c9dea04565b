#pragma once

#include <gtk/gtk.h>

#include "store/shk-tablebase-folder.h"

void shk_present_preferences (GtkWidget *parent, ShkTablebaseFolder *keeper);
void shk_present_shortcuts (GtkWidget *parent);
void shk_present_about (GtkWidget *parent);

/* Tells of something that went wrong, until it is dismissed. */
void shk_present_problem (GtkWidget *parent, const char *heading, const char *body);
