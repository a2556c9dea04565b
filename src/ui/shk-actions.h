#pragma once

#include <gtk/gtk.h>

#include "app/shk-properties.h"

/* An action with no parameter and no state, whose callback takes only its owner. */
typedef struct
{
  const char *name;
  GCallback activate;
  /* As gtk_shortcut_trigger_parse_string() reads them, or NULL. */
  const char *keys;
  /* The boolean property that enables it, or NULL. */
  const char *enabled_by;
} ShkAction;

/* @actions ends with an empty entry. They do nothing once @owner is gone. */
void shk_actions_add (GActionMap *map, const ShkAction *actions, gpointer owner);

/* The keys work anywhere in the window while @page is shown and no dialog is open. Returns their
 * controller, which @page owns. */
GtkShortcutController *
shk_actions_add_keys (GtkWidget *page, const char *prefix, const ShkAction *actions);

/* Binds each action that has an @enabled_by to that property of @model. */
void shk_actions_bind (GActionMap *map, const ShkAction *actions, gpointer model);

void shk_actions_enable (GActionMap *map, const char *name, gboolean enabled);
