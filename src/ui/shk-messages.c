#include "ui/shk-messages.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-alert.h"

void
shk_show_notice (gpointer widget, const ShkNotice *notice)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget));

  shk_notice_show (notice, ADW_TOAST_OVERLAY (gtk_widget_get_first_child (
                               adw_application_window_get_content (window))));
}

void
shk_notify (gpointer widget, const char *message)
{
  shk_show_notice (widget, &(ShkNotice){ message, SHK_NOTICE_SECONDS });
}

void
shk_report (gpointer widget, const char *summary, const GError *error)
{
  g_autofree char *details = g_utf8_make_valid (error->message, -1);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    shk_show_notice (widget, &(ShkNotice){ summary, 0, _ ("_Details"), "problem.show",
                                           g_variant_new ("(ss)", summary, details) });
}

void
shk_present_problem (GtkWidget *parent, const char *heading, const char *body)
{
  shk_alert_present (&(ShkAlert){ heading, body, _ ("_Close") }, parent, NULL);
}
