#pragma once

#include <gtk/gtk.h>

#include "store/shk-exploration.h"

/* The shares of White's wins, draws and Black's wins, with their percentages where those fit. It is
 * decoration to a screen reader. */
#define SHK_TYPE_RESULT_BAR (shk_result_bar_get_type ())
G_DECLARE_FINAL_TYPE (ShkResultBar, shk_result_bar, SHK, RESULT_BAR, GtkWidget)

/* It begins with the wins of @first. */
GtkWidget *shk_result_bar_new (const ShkTally *tally, ShkSide first);
