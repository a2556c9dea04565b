#include "ui/widgets/shk-overview.h"

enum
{
  PROP_WIDTH = 1,
  PROP_SPACING
};

struct _ShkOverview
{
  AdwBin parent_instance;

  AdwClamp *clamp;
  GtkBox *column;
};

static void
shk_overview_add_child (GtkBuildable *self, GtkBuilder *builder, GObject *child, const char *type)
{
  shk_overview_append (SHK_OVERVIEW (self), GTK_WIDGET (child));
}

static void
shk_overview_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = shk_overview_add_child;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkOverview,
                               shk_overview,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      shk_overview_buildable_init))

static void
shk_overview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ShkOverview *self = SHK_OVERVIEW (object);
  int pixels = g_value_get_int (value);

  if (id == PROP_WIDTH)
    g_object_set (self->clamp, "maximum-size", pixels, "tightening-threshold", pixels, NULL);
  else
    gtk_box_set_spacing (self->column, pixels);
}

static void
shk_overview_class_init (ShkOverviewClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = shk_overview_set_property;

  g_object_class_install_property (
      object_class, PROP_WIDTH, g_param_spec_int ("width", NULL, NULL, 1, G_MAXINT16, 720, flags));
  g_object_class_install_property (
      object_class, PROP_SPACING,
      g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT16, 18, flags));
}

static void
shk_overview_init (ShkOverview *self)
{
  self->column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->clamp = g_object_new (ADW_TYPE_CLAMP, "child", self->column, NULL);

  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->clamp, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self->column), "overview");
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "child", viewport, NULL));
}

void
shk_overview_append (ShkOverview *self, GtkWidget *child)
{
  gtk_box_append (self->column, child);
}
