#pragma once

#include <gio/gio.h>

/* A cancellable that also tells another thread how far its job has come. */
#define SHK_TYPE_PROGRESS (shk_progress_get_type ())
G_DECLARE_FINAL_TYPE (ShkProgress, shk_progress, SHK, PROGRESS, GCancellable)

/* A part of a job, in the units of its reports. */
typedef struct
{
  gsize from;
  gsize to;
  gsize total;
} ShkProgressSpan;

ShkProgress *shk_progress_new (void);
double shk_progress_get_fraction (ShkProgress *self);

/* For the job, whose @self may be NULL. FALSE, with an error, once it has been cancelled. */
gboolean shk_progress_report (ShkProgress *self, gsize done, gsize total, GError **error);
