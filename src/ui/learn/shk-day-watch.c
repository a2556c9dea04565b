#include "ui/learn/shk-day-watch.h"

#include "store/shk-streak.h"

typedef struct
{
  GtkWidget *widget;
  void (*on_new_day) (GtkWidget *widget);
  guint32 day;
} Watch;

static void
check_day (Watch *watch)
{
  guint32 today = shk_get_today ();

  if (today == watch->day)
    return;

  watch->day = today;
  watch->on_new_day (watch->widget);
}

static void
on_map (GtkWidget *widget, Watch *watch)
{
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (check_day), watch);
  check_day (watch);
}

static void
on_unmap (GtkWidget *widget, Watch *watch)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), watch);
}

void
shk_watch_day (gpointer widget, GCallback on_new_day)
{
  GtkEventController *pointer = gtk_event_controller_motion_new ();
  Watch *watch = g_new (Watch, 1);

  *watch = (Watch){ widget, (void (*) (GtkWidget *)) on_new_day, shk_get_today () };
  g_object_set_data_full (widget, "shk-day-watch", watch, g_free);
  g_signal_connect (widget, "map", G_CALLBACK (on_map), watch);
  g_signal_connect (widget, "unmap", G_CALLBACK (on_unmap), watch);
  g_signal_connect_swapped (pointer, "motion", G_CALLBACK (check_day), watch);
  gtk_widget_add_controller (widget, pointer);
}
