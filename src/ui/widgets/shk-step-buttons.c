#include "ui/widgets/shk-step-buttons.h"

struct _ShkStepButtons
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (ShkStepButtons, shk_step_buttons, GTK_TYPE_BOX)

static void
shk_step_buttons_class_init (ShkStepButtonsClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/shashki/widgets/shk-step-buttons.ui");
}

static void
shk_step_buttons_init (ShkStepButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
