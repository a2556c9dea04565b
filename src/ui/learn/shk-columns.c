#include "ui/learn/shk-columns.h"

#define SPACING 12

struct _ShkColumns
{
  GtkWidget parent_instance;

  int column_width;
};

G_DEFINE_FINAL_TYPE (ShkColumns, shk_columns, GTK_TYPE_WIDGET)

static int
find_least_width (GtkWidget *widget)
{
  int least = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int minimum;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
      least = MAX (least, minimum);
    }

  return least;
}

static int
measure_row (GtkWidget *child, int n_columns, int width)
{
  int height = 0;

  for (int i = 0; i < n_columns && child != NULL; i++, child = gtk_widget_get_next_sibling (child))
    {
      int natural;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
      height = MAX (height, natural);
    }

  return height;
}

/* Returns the height. */
static int
lay_out (GtkWidget *widget, int width, gboolean allocates)
{
  int least = find_least_width (widget);
  int wanted = MAX (least, SHK_COLUMNS (widget)->column_width);
  int n_columns = MAX ((width + SPACING) / (wanted + SPACING), 1);
  int pitch = (MAX (width, least) + SPACING) / n_columns;
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = gtk_widget_get_first_child (widget);
  GtkAllocation cell = { .width = pitch - SPACING };

  for (; child != NULL; cell.y += cell.height + SPACING)
    {
      cell.height = measure_row (child, n_columns, cell.width);
      for (int i = 0; i < n_columns && child != NULL;
           i++, child = gtk_widget_get_next_sibling (child))
        {
          cell.x = pitch * (mirrored ? n_columns - 1 - i : i);
          if (allocates)
            gtk_widget_size_allocate (child, &cell, -1);
        }
    }

  return MAX (cell.y - SPACING, 0);
}

static void
shk_columns_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = find_least_width (widget);
  else if (for_size >= 0)
    *minimum = *natural = lay_out (widget, for_size, FALSE);
  else
    {
      /* No width can need less than this minimum, which is what GTK checks. */
      *minimum = 0;
      *natural = lay_out (widget, 0, FALSE);
    }
}

static void
shk_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static GtkSizeRequestMode
shk_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
shk_columns_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SHK_COLUMNS (object)->column_width = g_value_get_int (value);
}

static void
shk_columns_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (shk_columns_parent_class)->dispose (object);
}

static void
shk_columns_class_init (ShkColumnsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = shk_columns_set_property;
  object_class->dispose = shk_columns_dispose;
  widget_class->measure = shk_columns_measure;
  widget_class->size_allocate = shk_columns_size_allocate;
  widget_class->get_request_mode = shk_columns_get_request_mode;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_int ("column-width", NULL, NULL, 1, G_MAXINT16, 300,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
shk_columns_init (ShkColumns *self)
{
}

GtkWidget *
shk_columns_new (int column_width)
{
  return g_object_new (SHK_TYPE_COLUMNS, "column-width", column_width, NULL);
}

void
shk_columns_append (ShkColumns *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
