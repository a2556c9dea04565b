#pragma once

#include "ui/compat/shk-notice.h"

/* Each takes the window or any widget in it, and plain text. */

void shk_show_notice (gpointer widget, const ShkNotice *notice);
void shk_notify (gpointer widget, const char *message);

/* Shows @summary in a toast that does not stop play, with the error a click away under the window's
 * "problem.show". A cancellation is not reported. */
void shk_report (gpointer widget, const char *summary, const GError *error);

/* Tells of something that went wrong, until it is dismissed. */
void shk_present_problem (GtkWidget *parent, const char *heading, const char *body);
