#include "ui/shk-answer.h"

typedef struct
{
  GtkWidget *widget;
  void (*answered) (GtkWidget *widget, GAsyncResult *result);
  gboolean holds_application;
} Expected;

gpointer
shk_expect_answer (gpointer widget, GCallback answered)
{
  Expected *expected = g_new0 (Expected, 1);

  g_set_weak_pointer (&expected->widget, widget);
  expected->answered = (void (*) (GtkWidget *, GAsyncResult *)) answered;

  return expected;
}

gpointer
shk_hold_until_answer (gpointer expected)
{
  ((Expected *) expected)->holds_application = TRUE;
  g_application_hold (g_application_get_default ());

  return expected;
}

void
shk_deliver_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Expected *expected = data;

  if (expected->widget != NULL && gtk_widget_get_root (expected->widget) != NULL)
    expected->answered (expected->widget, result);
  g_clear_weak_pointer (&expected->widget);
  if (expected->holds_application)
    g_application_release (g_application_get_default ());
}
