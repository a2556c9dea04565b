#include "ui/widgets/shk-bin-heights.h"

static void
measure (GtkWidget *bin,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural =
        MAX (*minimum, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bin), "natural-height")));
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (bin), width, height, -1, NULL);
}

void
shk_bin_set_heights (AdwBin *bin, int least, int natural)
{
  gtk_widget_set_size_request (GTK_WIDGET (bin), -1, least);
  g_object_set_data (G_OBJECT (bin), "natural-height", GINT_TO_POINTER (natural));
  gtk_widget_set_layout_manager (GTK_WIDGET (bin), gtk_custom_layout_new (NULL, measure, allocate));
}
