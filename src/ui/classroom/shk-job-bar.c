#include "ui/classroom/shk-job-bar.h"

#define INTERVAL_MS 200

struct _ShkJobBar
{
  GtkBox parent_instance;

  GtkProgressBar *bar;
  ShkProgress *progress;
  guint source;
};

G_DEFINE_FINAL_TYPE (ShkJobBar, shk_job_bar, GTK_TYPE_BOX)

static void
cancel (ShkJobBar *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->progress));
}

static gboolean
show_progress (gpointer data)
{
  ShkJobBar *self = data;

  gtk_progress_bar_set_fraction (self->bar, shk_progress_get_fraction (self->progress));
  gtk_widget_set_visible (data, TRUE);

  return G_SOURCE_CONTINUE;
}

static void
shk_job_bar_dispose (GObject *object)
{
  ShkJobBar *self = SHK_JOB_BAR (object);

  cancel (self);
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (shk_job_bar_parent_class)->dispose (object);
}

static void
shk_job_bar_class_init (ShkJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_job_bar_dispose;
  shk_class_install_flags (klass, (const char *[]){ "idle", NULL });

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/classroom/shk-job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkJobBar, bar);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
}

static void
shk_job_bar_init (ShkJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_set_flag (self, "idle", TRUE);
}

static void
set_running (ShkJobBar *self, gboolean running)
{
  shk_set_flag (self, "idle", !running);
  shk_set_flag (gtk_widget_get_ancestor (GTK_WIDGET (self), SHK_TYPE_PAGE), "busy", running);
}

ShkProgress *
shk_job_bar_begin (ShkJobBar *self)
{
  cancel (self);
  shk_job_bar_end (self);
  self->progress = shk_progress_new ();
  self->source = g_timeout_add (INTERVAL_MS, show_progress, self);
  set_running (self, TRUE);

  return self->progress;
}

void
shk_job_bar_end (ShkJobBar *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_object (&self->progress);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  set_running (self, FALSE);
}
