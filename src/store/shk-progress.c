#include "store/shk-progress.h"

#define STEPS 1000

struct _ShkProgress
{
  GCancellable parent_instance;

  int steps_done;
};

G_DEFINE_FINAL_TYPE (ShkProgress, shk_progress, G_TYPE_CANCELLABLE)

static void
shk_progress_class_init (ShkProgressClass *klass)
{
}

static void
shk_progress_init (ShkProgress *self)
{
}

ShkProgress *
shk_progress_new (void)
{
  return g_object_new (SHK_TYPE_PROGRESS, NULL);
}

double
shk_progress_get_fraction (ShkProgress *self)
{
  return (double) g_atomic_int_get (&self->steps_done) / STEPS;
}

gboolean
shk_progress_report (ShkProgress *self, gsize done, gsize total, GError **error)
{
  if (self == NULL)
    return TRUE;

  g_atomic_int_set (&self->steps_done, (int) ((guint64) done * STEPS / MAX (total, 1)));

  return !g_cancellable_set_error_if_cancelled (G_CANCELLABLE (self), error);
}
