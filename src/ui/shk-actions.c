#include "ui/shk-actions.h"

#include "ui/compat/shk-dialog.h"

void
shk_actions_add (GActionMap *map, const ShkAction *actions, gpointer owner)
{
  for (const ShkAction *entry = actions; entry->name != NULL; entry++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (entry->name, NULL);

      g_signal_connect_object (action, "activate", entry->activate, owner, G_CONNECT_SWAPPED);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

static gboolean
on_keys (GtkWidget *page, GVariant *arguments, gpointer action)
{
  return !shk_window_has_dialog (GTK_WINDOW (gtk_widget_get_root (page)))
         && gtk_widget_activate_action_variant (page, action, NULL);
}

GtkShortcutController *
shk_actions_add_keys (GtkWidget *page, const char *prefix, const ShkAction *actions)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);

  for (const ShkAction *entry = actions; entry->name != NULL; entry++)
    if (entry->keys != NULL)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (entry->keys),
                            gtk_callback_action_new (
                                on_keys, g_strjoin (".", prefix, entry->name, NULL), g_free)));

  gtk_widget_add_controller (page, controller);

  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
shk_actions_enable (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
shk_actions_bind (GActionMap *map, const ShkAction *actions, gpointer model)
{
  for (const ShkAction *entry = actions; entry->name != NULL; entry++)
    if (entry->enabled_by != NULL)
      shk_bind (model, entry->enabled_by, g_action_map_lookup_action (map, entry->name), "enabled");
}
