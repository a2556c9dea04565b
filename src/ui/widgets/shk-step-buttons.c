#include "ui/widgets/shk-step-buttons.h"

struct _ShkStepButtons
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (ShkStepButtons, shk_step_buttons, GTK_TYPE_BOX)

/* Like the score sheet and the arrow keys, whatever the script. */
static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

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
  keep_left_to_right (GTK_WIDGET (self));
}
