#include "ui/compat/shk-on-screen.h"

#if GTK_CHECK_VERSION(4, 12, 0)
#define OFF_SCREEN (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED)
#else
#define OFF_SCREEN GDK_TOPLEVEL_STATE_MINIMIZED
#endif

gboolean
shk_widget_is_on_screen (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (widget)));

  return (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & OFF_SCREEN) == 0;
}
