#include "ui/shk-navigator.h"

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
shk_navigator_get_root (ShkNavigator *self)
{
  return SHK_PAGE (gtk_widget_get_first_child (GTK_WIDGET (self)));
}

static ShkPage *
get_next (ShkPage *page)
{
  return SHK_PAGE (gtk_widget_get_next_sibling (GTK_WIDGET (page)));
}

ShkPage *
shk_navigator_find (ShkNavigator *self, ShkPageTest test, gpointer data)
{
  ShkPage *page = shk_navigator_get_root (self);

  if (page != NULL && test (self->visible_page, data))
    return self->visible_page;

  while (page != NULL && !test (page, data))
    page = get_next (page);

  return page;
}

static void
show_page (ShkNavigator *self, ShkPage *page)
{
  ShkPage *old = self->visible_page;

  if (page == old)
    return;

  /* The focus moves on at the notice, and needs both pages for that. */
  self->visible_page = page;
  gtk_widget_set_visible (GTK_WIDGET (page), TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), visible_page_property);
  if (old != NULL && old != self->visible_page)
    gtk_widget_set_visible (GTK_WIDGET (old), FALSE);
}

static void
remove_page (ShkPage *page, ShkNavigator *self)
{
  if (page == shk_navigator_get_root (self))
    return;

  if (page == self->visible_page)
    show_page (self, SHK_PAGE (gtk_widget_get_prev_sibling (GTK_WIDGET (page))));

  g_signal_handlers_disconnect_by_data (page, self);
  g_signal_emit (self, popped_signal, 0, page);
  gtk_box_remove (GTK_BOX (self), GTK_WIDGET (page));
}

void
shk_navigator_pop_to_root (ShkNavigator *self)
{
  show_page (self, shk_navigator_get_root (self));

  for (ShkPage *page = get_next (self->visible_page), *next; page != NULL; page = next)
    {
      next = get_next (page);
      if (!shk_page_has_unsaved_work (page))
        remove_page (page, self);
    }
}

void
shk_navigator_push (ShkNavigator *self, ShkPage *page)
{
  GtkWidget *widget = GTK_WIDGET (page);
  GtkWidget *top = GTK_WIDGET (self->visible_page);

  if (gtk_widget_get_parent (widget) == NULL)
    {
      g_object_set (page, "visible", FALSE, "hexpand", TRUE, NULL);
      gtk_box_insert_child_after (GTK_BOX (self), widget, top);
      shk_follow (page, "push", shk_navigator_push, self);
      g_signal_connect_object (page, "close", G_CALLBACK (remove_page), self, 0);
    }
  else if (widget != top && page != shk_navigator_get_root (self))
    gtk_box_reorder_child_after (GTK_BOX (self), widget, top);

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
