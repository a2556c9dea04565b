#include "ui/shk-answer.h"

typedef struct
{
  GtkWidget *widget;
  void (*answered) (GtkWidget *widget, GAsyncResult *result);
} Expected;

gpointer
shk_expect_answer (gpointer widget, GCallback answered)
{
  Expected *expected = g_new0 (Expected, 1);

  g_set_weak_pointer (&expected->widget, widget);
  expected->answered = (void (*) (GtkWidget *, GAsyncResult *)) answered;

  return expected;
}

void
shk_deliver_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Expected *expected = data;

  if (expected->widget != NULL && gtk_widget_get_root (expected->widget) != NULL)
    expected->answered (expected->widget, result);
  g_clear_weak_pointer (&expected->widget);
}
