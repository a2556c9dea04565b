#pragma once

#include <gtk/gtk.h>

#include "store/shk-training-log.h"

/* The puzzle rating from one puzzle to the next, with dates along the bottom. A screen reader gets
 * the same in words. */
#define SHK_TYPE_RATING_PLOT (shk_rating_plot_get_type ())
G_DECLARE_FINAL_TYPE (ShkRatingPlot, shk_rating_plot, SHK, RATING_PLOT, GtkWidget)

/* @history has at least two points. */
void shk_rating_plot_show (ShkRatingPlot *self, const ShkRatingHistory *history);
