#include "ui/widgets/shk-stage.h"

#include "ui/widgets/shk-stage-layout.h"

struct _ShkStage
{
  GtkWidget parent_instance;

  GtkWidget *children[SHK_N_SLOTS];
};

static void shk_stage_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkStage,
                               shk_stage,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, shk_stage_buildable_init))

static void
shk_stage_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  static const char *const types[SHK_N_SLOTS] = { "board",  "top",         "list",   "bottom",
                                                  "status", "list-button", "actions" };
  ShkStage *self = SHK_STAGE (buildable);

  for (ShkSlot slot = 0; slot < SHK_N_SLOTS; slot++)
    {
      if (g_strcmp0 (type, types[slot]) == 0)
        {
          self->children[slot] = GTK_WIDGET (child);
          gtk_widget_set_parent (self->children[slot], GTK_WIDGET (self));
          return;
        }
    }

  GTK_BUILDER_WARN_INVALID_CHILD_TYPE (self, type != NULL ? type : "");
}

static void
shk_stage_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = shk_stage_add_child;
}

static void
shk_stage_dispose (GObject *object)
{
  ShkStage *self = SHK_STAGE (object);

  for (ShkSlot slot = 0; slot < SHK_N_SLOTS; slot++)
    g_clear_pointer (&self->children[slot], gtk_widget_unparent);

  G_OBJECT_CLASS (shk_stage_parent_class)->dispose (object);
}

static void
shk_stage_class_init (ShkStageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = shk_stage_dispose;

  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), SHK_TYPE_STAGE_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stage");
}

static void
shk_stage_init (ShkStage *self)
{
}

GtkWidget *
shk_stage_get_child (ShkStage *self, ShkSlot slot)
{
  GtkWidget *child = self->children[slot];

  return child != NULL && gtk_widget_get_visible (child) ? child : NULL;
}
