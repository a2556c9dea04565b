#include "ui/compat/shk-switcher.h"

static gboolean
show_bar (gpointer switcher)
{
  gboolean has_no_room;

  g_object_get (switcher, "title-visible", &has_no_room, NULL);
  gtk_widget_set_visible (g_object_get_data (switcher, "bar"), has_no_room);

  return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, where no widget may appear. */
static void
on_room_changed (GObject *switcher)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, show_bar, g_object_ref (switcher), g_object_unref);
}

/* Breakpoints take this widget's place from libadwaita 1.4, but it still works there, and it goes
 * by the length of the translated names. */
GtkWidget *
shk_switcher_new (AdwViewStack *stack, AdwViewSwitcherBar *bar)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  GtkWidget *switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER_TITLE, "stack", stack, NULL);
  G_GNUC_END_IGNORE_DEPRECATIONS

  g_object_set (bar, "stack", stack, "reveal", TRUE, "visible", FALSE, NULL);
  g_object_set_data_full (G_OBJECT (switcher), "bar", g_object_ref (bar), g_object_unref);
  g_signal_connect (switcher, "notify::title-visible", G_CALLBACK (on_room_changed), NULL);

  return switcher;
}
