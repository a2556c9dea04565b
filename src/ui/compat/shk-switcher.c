#include "ui/compat/shk-switcher.h"

/* Breakpoints take this widget's place from libadwaita 1.4, but it still works there, and it goes
 * by the length of the translated names. */
GtkWidget *
shk_switcher_new (AdwViewStack *stack, AdwViewSwitcherBar *bar)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  GtkWidget *switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER_TITLE, "stack", stack, NULL);
  G_GNUC_END_IGNORE_DEPRECATIONS

  g_object_set (bar, "stack", stack, "reveal", TRUE, NULL);
  g_object_bind_property (switcher, "title-visible", bar, "visible", G_BINDING_SYNC_CREATE);

  return switcher;
}
