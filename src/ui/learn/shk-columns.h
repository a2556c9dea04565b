#pragma once

#include <gtk/gtk.h>

/* Lays its children out in rows of equal columns, as many as fit at "column-width" or wider. Unlike
 * GtkFlowBox it takes no focus, and long texts wrap instead of widening their column. */
#define SHK_TYPE_COLUMNS (shk_columns_get_type ())
G_DECLARE_FINAL_TYPE (ShkColumns, shk_columns, SHK, COLUMNS, GtkWidget)

GtkWidget *shk_columns_new (int column_width);
void shk_columns_append (ShkColumns *self, GtkWidget *child);
