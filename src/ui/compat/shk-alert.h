#pragma once

#include <adwaita.h>

/* A question or a notice. All its texts are plain, never markup. */
typedef struct
{
  const char *heading;
  const char *body;
  /* Labels with mnemonics. A notice has no @accept. */
  const char *dismiss;
  const char *accept;
  gboolean destructive;
  /* An optional third button, the suggested one, which calls this in place of the answer. */
  const char *other;
  void (*on_other) (gpointer parent);
  /* Optional. Cancelling it closes the question unanswered. */
  GCancellable *cancellable;
} ShkAlert;

typedef void (*ShkAlertFunc) (gpointer parent, gboolean accepted);

/* @answered, if given, is called once with @parent, unless that has been destroyed or the
 * question cancelled first. */
void shk_alert_present (const ShkAlert *alert, GtkWidget *parent, ShkAlertFunc answered);
