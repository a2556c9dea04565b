#include "ui/compat/shk-toolbar-view.h"

struct _ShkToolbarView
{
  AdwBin parent_instance;
};

static void shk_toolbar_view_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkToolbarView,
                               shk_toolbar_view,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      shk_toolbar_view_buildable_init))

static void
shk_toolbar_view_add_child (GtkBuildable *buildable,
                            GtkBuilder *builder,
                            GObject *child,
                            const char *type)
{
  GtkWidget *inner = adw_bin_get_child (ADW_BIN (buildable));
  gboolean top = g_strcmp0 (type, "top") == 0;

#if ADW_CHECK_VERSION(1, 4, 0)
  if (top)
    adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (inner), GTK_WIDGET (child));
  else
    adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (inner), GTK_WIDGET (child));
#else
  if (top)
    gtk_widget_add_css_class (GTK_WIDGET (child), "flat");
  gtk_widget_set_vexpand (GTK_WIDGET (child), !top);
  gtk_box_append (GTK_BOX (inner), GTK_WIDGET (child));
#endif
}

static void
shk_toolbar_view_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = shk_toolbar_view_add_child;
}

static void
shk_toolbar_view_class_init (ShkToolbarViewClass *klass)
{
}

static void
shk_toolbar_view_init (ShkToolbarView *self)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  adw_bin_set_child (ADW_BIN (self), adw_toolbar_view_new ());
#else
  adw_bin_set_child (ADW_BIN (self), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
#endif
}
