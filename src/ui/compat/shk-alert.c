#include "ui/compat/shk-alert.h"

#include "ui/compat/shk-dialog.h"
#include "ui/compat/shk-speech.h"

#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Dialog;
#define dialog_add_response adw_alert_dialog_add_response
#define dialog_set_response_appearance adw_alert_dialog_set_response_appearance
#define dialog_close(dialog) adw_dialog_close (ADW_DIALOG (dialog))

static Dialog *
dialog_new (GtkWidget *parent)
{
  return ADW_ALERT_DIALOG (adw_alert_dialog_new (NULL, NULL));
}

static void
dialog_present (Dialog *dialog, GtkWidget *parent)
{
  shk_present_any_dialog (ADW_DIALOG (dialog), parent);
}
#else
typedef AdwMessageDialog Dialog;
#define dialog_add_response adw_message_dialog_add_response
#define dialog_set_response_appearance adw_message_dialog_set_response_appearance
#define dialog_close(dialog) gtk_window_close (GTK_WINDOW (dialog))

static Dialog *
dialog_new (GtkWidget *parent)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkWidget *dialog = g_object_new (ADW_TYPE_MESSAGE_DIALOG, "transient-for", window,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW, NULL);

  shk_window_mend_speech (GTK_WINDOW (dialog));
  /* The dialog still uses the window after an answer, which may have been to close that window. */
  g_object_set_data_full (G_OBJECT (dialog), "window", g_object_ref (window), g_object_unref);

  return ADW_MESSAGE_DIALOG (dialog);
}

static void
dialog_present (Dialog *dialog, GtkWidget *parent)
{
  g_autofree char *words = g_strjoin (" ", adw_message_dialog_get_heading (dialog),
                                      adw_message_dialog_get_body (dialog), NULL);

  /* Of a window, Orca speaks only the name. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  -1);
  gtk_window_present (GTK_WINDOW (dialog));
}
#endif

static void
on_response (GObject *dialog, const char *response, GtkWidget *parent)
{
  ShkAlertFunc answered = g_object_steal_data (dialog, "answered");
  void (*on_other) (gpointer) = g_object_get_data (dialog, "on-other");

  if (answered != NULL && g_str_equal (response, "other"))
    on_other (parent);
  else if (answered != NULL)
    answered (parent, g_str_equal (response, "accept"));
}

/* The answer itself may be what cancels, and then the dialog is closing already. */
static void
on_cancelled (GObject *dialog)
{
  if (g_object_steal_data (dialog, "answered") != NULL)
    dialog_close (dialog);
}

void
shk_alert_present (const ShkAlert *alert, GtkWidget *parent, ShkAlertFunc answered)
{
  Dialog *dialog = dialog_new (parent);
  gboolean suggests = alert->accept != NULL && !alert->destructive;
  const char *default_response = alert->other != NULL ? "other" : suggests ? "accept" : "dismiss";

  dialog_add_response (dialog, "dismiss", alert->dismiss);
  if (alert->accept != NULL)
    {
      dialog_add_response (dialog, "accept", alert->accept);
      dialog_set_response_appearance (dialog, "accept",
                                      suggests ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DESTRUCTIVE);
    }
  if (alert->other != NULL)
    {
      dialog_add_response (dialog, "other", alert->other);
      dialog_set_response_appearance (dialog, "other", ADW_RESPONSE_SUGGESTED);
      g_object_set_data (G_OBJECT (dialog), "on-other", alert->on_other);
    }

  g_object_set (dialog, "heading", alert->heading, "body", alert->body, "close-response", "dismiss",
                "default-response", default_response, NULL);
  g_object_set_data (G_OBJECT (dialog), "answered", answered);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), parent, 0);
  if (alert->cancellable != NULL)
    g_signal_connect_object (alert->cancellable, "cancelled", G_CALLBACK (on_cancelled), dialog,
                             G_CONNECT_SWAPPED);
  dialog_present (dialog, parent);
}
