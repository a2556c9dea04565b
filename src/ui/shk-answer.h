#pragma once

#include <gtk/gtk.h>

/* The callback and data of an _async call. @answered gets @widget and the GAsyncResult, and is not
 * called if @widget has left its window by then. */
#define SHK_ANSWER_TO(widget, answered)                                                            \
  shk_deliver_answer, shk_expect_answer (widget, G_CALLBACK (answered))

/* The same for a write, which has to finish even if the window is closed meanwhile. */
#define SHK_WRITE_ANSWER_TO(widget, answered)                                                      \
  shk_deliver_answer, shk_hold_until_answer (shk_expect_answer (widget, G_CALLBACK (answered)))

gpointer shk_hold_until_answer (gpointer expected);
gpointer shk_expect_answer (gpointer widget, GCallback answered);
void shk_deliver_answer (GObject *source, GAsyncResult *result, gpointer data);
