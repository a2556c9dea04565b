#include "ui/compat/shk-toolkit.h"

#include "ui/blank-theme-resources.h"

/* Newer GTK must have the application's id first, for portals. */
#define CAN_START_EARLY !GTK_CHECK_VERSION (4, 17, 0)

/* GTK would spend a twentieth of the start on a style sheet that libadwaita then replaces. With
 * GTK_THEME set, it is not replaced. */
static gboolean
skips_default_theme (void)
{
  return CAN_START_EARLY && g_getenv ("GTK_THEME") == NULL;
}

void
shk_toolkit_open_display_early (void)
{
  if (CAN_START_EARLY)
    gtk_init ();

  /* Resources are taken in at a lookup, and later ones then hide them. */
  if (skips_default_theme ()
      && g_resources_get_info ("/org/gtk/libgtk/theme/Default/gtk.css", 0, NULL, NULL, NULL))
    shk_blank_theme_register_resource ();
}

/* In the usual order, libadwaita waits for GTK's thread to read the icon themes. In this one it
 * reads its style sheet meanwhile. */
void
shk_toolkit_start_early (void)
{
  if (CAN_START_EARLY)
    adw_init ();
  if (skips_default_theme ())
    shk_blank_theme_unregister_resource ();
}

#if GTK_CHECK_VERSION(4, 18, 0)

void
shk_toolkit_mend_popovers (void)
{
}

#else

/* The button or row that opened it, unless that has left the screen too. */
static gboolean
focus_opener (GtkWidget *popover)
{
  for (GtkWidget *outer = gtk_widget_get_parent (popover);
       outer != NULL && gtk_widget_get_mapped (outer); outer = gtk_widget_get_parent (outer))
    if (gtk_widget_grab_focus (outer))
      return TRUE;

  return FALSE;
}

static gboolean
close_popover (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_POPOVER (widget))
    return TRUE;

  /* GTK would move the focus out at the next frame, and leak the popover if its page went first. */
  if (gtk_widget_get_focus_child (widget) != NULL && !focus_opener (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_visible (widget, FALSE);

  return TRUE;
}

/* GTK closes a popover only some time after it has left the screen. If it is removed before that,
 * it keeps its grab, and the window takes no input ever again. */
void
shk_toolkit_mend_popovers (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("unmap", G_TYPE_FROM_CLASS (widget_class)), 0,
                              close_popover, NULL, NULL);
}

#endif

double
shk_monitor_get_scale (GdkMonitor *monitor)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  return gdk_monitor_get_scale (monitor);
#else
  return gdk_monitor_get_scale_factor (monitor);
#endif
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
shk_widget_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  /* From the window, because a widget that no screen reader has visited yet stays silent. */
  if (root != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (root), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* The text inside an entry holds the focus, but only the entry is known to a screen reader. */
static GtkAccessible *
get_speaker (GtkWidget *focus)
{
  GtkWidget *parent = gtk_widget_get_parent (focus);

  return GTK_ACCESSIBLE (GTK_IS_TEXT (focus) && GTK_IS_EDITABLE (parent) ? parent : focus);
}

static void
forget_announcement (GtkWidget *widget)
{
  if (gtk_widget_is_focus (widget))
    return;

  g_signal_handlers_disconnect_by_func (widget, forget_announcement, NULL);
  gtk_accessible_reset_property (get_speaker (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* Orca speaks a change in the description of the focused widget. */
void
shk_widget_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL)
    return;

  gtk_accessible_update_property (get_speaker (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, message,
                                  -1);
  g_signal_handlers_disconnect_by_func (focus, forget_announcement, NULL);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (forget_announcement), NULL);
}

#endif

/* A box offers the focus only to its children. This one comes before them. */
static gboolean
focus_box (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *box_class = g_type_class_peek (GTK_TYPE_BOX);
  gboolean backward = direction == GTK_DIR_TAB_BACKWARD;

  if (gtk_widget_is_focus (widget))
    return !backward && box_class->focus (widget, direction);
  if (backward)
    return box_class->focus (widget, direction) || gtk_widget_grab_focus (widget);
  if (gtk_widget_get_focus_child (widget) != NULL)
    return box_class->focus (widget, direction);

  return gtk_widget_grab_focus (widget);
}

void
shk_widget_class_stop_tab (GtkWidgetClass *widget_class)
{
  widget_class->focus = focus_box;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

double
shk_widget_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif

  return gtk_widget_get_scale_factor (widget);
}

GdkRGBA
shk_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif

  return color;
}

gboolean
shk_widget_wants_motion (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion preference;

  g_object_get (gtk_widget_get_settings (widget), "gtk-interface-reduced-motion", &preference,
                NULL);
  if (preference == GTK_REDUCED_MOTION_REDUCE)
    return FALSE;
#endif

  return adw_get_enable_animations (widget);
}

/* In GTK 4.8, a press whose release never comes would keep its widget alive for good. */
void
shk_widget_add_gesture (GtkWidget *widget, GtkGesture *gesture)
{
  g_signal_connect_object (widget, "unmap", G_CALLBACK (gtk_event_controller_reset), gesture,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (gesture));
}

void
shk_header_title_shrink_last (GtkWidget *title)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_center_box_set_shrink_center_last (
      GTK_CENTER_BOX (gtk_widget_get_ancestor (title, GTK_TYPE_CENTER_BOX)), TRUE);
#endif
}
