#include "ui/shk-navigator.h"

#include "ui/compat/shk-dialog.h"

struct _ShkNavigator
{
  GtkBox parent_instance;

  ShkPage *visible_page;
};

G_DEFINE_FINAL_TYPE (ShkNavigator, shk_navigator, GTK_TYPE_BOX)

static GParamSpec *visible_page_property;
static guint popped_signal;

ShkPage *
shk_navigator_get_visible_page (ShkNavigator *self)
{
  return self->visible_page;
}

ShkPage *
shk_navigator_get_home (ShkNavigator *self)
{
  return SHK_PAGE (gtk_widget_get_first_child (GTK_WIDGET (self)));
}

ShkPage *
shk_navigator_get_top (ShkNavigator *self)
{
  return SHK_PAGE (gtk_widget_get_last_child (GTK_WIDGET (self)));
}

ShkPage *
shk_navigator_get_previous_page (ShkPage *page)
{
  return SHK_PAGE (gtk_widget_get_prev_sibling (GTK_WIDGET (page)));
}

static void
show_page (ShkNavigator *self, ShkPage *page)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  ShkPage *old = self->visible_page;

  if (page == old)
    return;

  gtk_widget_set_visible (GTK_WIDGET (page), TRUE);
  if (old != NULL)
    shk_page_remember_focus (old);
  if (!shk_window_has_dialog (window))
    gtk_window_set_focus (window, NULL);
  shk_page_restore_focus (page);
  if (old != NULL)
    gtk_widget_set_visible (GTK_WIDGET (old), FALSE);

  self->visible_page = page;
  g_object_notify_by_pspec (G_OBJECT (self), visible_page_property);
}

void
shk_navigator_show_home (ShkNavigator *self)
{
  show_page (self, shk_navigator_get_home (self));
}

void
shk_navigator_show_top (ShkNavigator *self)
{
  show_page (self, shk_navigator_get_top (self));
}

static void
remove_page (ShkPage *page, ShkNavigator *self)
{
  if (page == self->visible_page)
    show_page (self, shk_navigator_get_previous_page (page));

  g_signal_handlers_disconnect_by_data (page, self);
  g_signal_emit (self, popped_signal, 0, page);
  gtk_box_remove (GTK_BOX (self), GTK_WIDGET (page));
  g_object_notify_by_pspec (G_OBJECT (self), visible_page_property);
}

static void
clear_pile (ShkNavigator *self, ShkPage *spared)
{
  for (ShkPage *page = shk_navigator_get_top (self), *below; page != self->visible_page;
       page = below)
    {
      below = shk_navigator_get_previous_page (page);
      if (page != spared && !shk_page_has_unsaved_work (page))
        remove_page (page, self);
    }
}

void
shk_navigator_push (ShkNavigator *self, ShkPage *page)
{
  GtkWidget *widget = GTK_WIDGET (page);

  clear_pile (self, page);
  if (gtk_widget_get_parent (widget) == NULL)
    {
      g_object_set (page, "visible", FALSE, "hexpand", TRUE, NULL);
      gtk_box_append (GTK_BOX (self), widget);
      shk_follow (page, "push", shk_navigator_push, self);
      g_signal_connect_object (page, "close", G_CALLBACK (remove_page), self, 0);
    }
  else if (page != shk_navigator_get_top (self))
    gtk_box_reorder_child_after (GTK_BOX (self), widget, GTK_WIDGET (shk_navigator_get_top (self)));

  show_page (self, page);
}

static void
shk_navigator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, SHK_NAVIGATOR (object)->visible_page);
}

static void
shk_navigator_class_init (ShkNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = shk_navigator_get_property;

  visible_page_property = g_param_spec_object ("visible-page", NULL, NULL, SHK_TYPE_PAGE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, visible_page_property);
  popped_signal = shk_class_install_signal (klass, "popped", 1, SHK_TYPE_PAGE);
}

static void
shk_navigator_init (ShkNavigator *self)
{
}
