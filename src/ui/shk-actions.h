#pragma once

#include <gtk/gtk.h>

/* An action with no parameter and no state, whose callback takes only its owner. */
typedef struct
{
  const char *name;
  GCallback activate;
  /* As gtk_shortcut_trigger_parse_string() reads them, or NULL. */
  const char *keys;
} ShkAction;

/* @actions ends with an empty entry. They do nothing once @owner is gone. */
void shk_actions_add (GActionMap *map, const ShkAction *actions, gpointer owner);

/* The keys work anywhere in the window while @page is shown and no dialog is open. Returns their
 * controller, which @page owns. */
GtkShortcutController *
shk_actions_add_keys (GtkWidget *page, const char *prefix, const ShkAction *actions);

void shk_actions_enable (GActionMap *map, const char *name, gboolean enabled);
