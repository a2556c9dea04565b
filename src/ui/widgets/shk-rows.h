#pragma once

#include <adwaita.h>

/* Small parts for lists that are built in code. All their texts are plain, never markup. */

/* @subtitle may be NULL. */
AdwActionRow *shk_row_new (const char *title, const char *subtitle);

/* Adds a flat button at its end. @name is its tooltip, and what a screen reader says. */
GtkWidget *shk_row_add_button (AdwActionRow *row, const char *icon_name, const char *name);

/* Calls @handler with @owner and then @widget when that is clicked or activated. */
void shk_connect_choice (gpointer widget, GCallback handler, gpointer owner);

/* What a choice stands for. The text is copied. */
void shk_choice_set_text (gpointer widget, const char *text);
const char *shk_choice_get_text (gpointer widget);
void shk_choice_set_index (gpointer widget, guint index);
guint shk_choice_get_index (gpointer widget);

/* Of a GtkBox or a GtkListBox. Returns whether the focus was in one of them. */
gboolean shk_remove_children (gpointer box);

/* Without white space at either end; NULL if that leaves nothing. */
char *shk_editable_dup_text (gpointer editable);
