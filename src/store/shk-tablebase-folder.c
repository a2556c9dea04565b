#include "store/shk-tablebase-folder.h"

#include "engine/tablebase/shk-tablebase-maker.h"

#define POLL_MILLISECONDS 100
#define PERMILLE 1000

/* The worker's own until it sets @ended, but for the two atomics and the cancellable. */
typedef struct
{
  ShkTablebaseWork work;
  const ShkTablebaseSet *set;
  ShkTablebaseSet to_make;
  GCancellable *cancellable;
  GThread *thread;
  atomic_uint permille;
  atomic_bool ended;
  ShkTablebaseSurvey survey;
  GError *error;
} Job;

struct _ShkTablebaseFolder
{
  GObject parent_instance;

  char *folder;
  ShkTablebaseSet set;
  Job *job;
  guint poll_id;
  guint permille;
  ShkTablebaseSurvey survey;
  GError *error;
};

G_DEFINE_FINAL_TYPE (ShkTablebaseFolder, shk_tablebase_folder, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
note_progress (double fraction, gpointer data)
{
  Job *job = data;

  job->permille = (guint) (fraction * PERMILLE);
}

static gpointer
run_job (gpointer data)
{
  Job *job = data;

  if (job->work == SHK_TABLEBASE_WORK_MAKING)
    shk_tablebase_set_make (&job->to_make, note_progress, job, job->cancellable, &job->error);
  else if (job->work == SHK_TABLEBASE_WORK_REMOVING)
    shk_tablebase_set_remove (job->set, &job->error);

  if (g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_clear_error (&job->error);

  job->survey = shk_tablebase_set_survey (job->set, NULL, NULL);
  job->ended = TRUE;

  return NULL;
}

static void
collect_job (ShkTablebaseFolder *self)
{
  g_autofree Job *job = g_steal_pointer (&self->job);

  g_clear_handle_id (&self->poll_id, g_source_remove);
  g_thread_join (job->thread);
  g_object_unref (job->cancellable);
  self->survey = job->survey;
  if (job->error != NULL)
    g_propagate_error (&self->error, job->error);
}

static gboolean
poll_job (gpointer data)
{
  ShkTablebaseFolder *self = data;
  ShkTablebaseWork work = self->job->work;

  if (self->job->ended)
    {
      collect_job (self);
      g_signal_emit (self, signals[CHANGED], 0);
      g_signal_emit (self, signals[FINISHED], 0, work);
      return G_SOURCE_REMOVE;
    }

  if (self->permille != self->job->permille)
    {
      self->permille = self->job->permille;
      g_signal_emit (self, signals[CHANGED], 0);
    }

  return G_SOURCE_CONTINUE;
}

/* Waits for the worker, so that a program which is ending leaves no file half written. */
static void
shk_tablebase_folder_finalize (GObject *object)
{
  ShkTablebaseFolder *self = SHK_TABLEBASE_FOLDER (object);

  shk_tablebase_folder_cancel (self);
  if (self->job != NULL)
    collect_job (self);
  g_clear_error (&self->error);
  g_free (self->folder);

  G_OBJECT_CLASS (shk_tablebase_folder_parent_class)->finalize (object);
}

static void
shk_tablebase_folder_class_init (ShkTablebaseFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_tablebase_folder_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
shk_tablebase_folder_init (ShkTablebaseFolder *self)
{
}

ShkTablebaseFolder *
shk_tablebase_folder_new (const ShkTablebaseSet *set)
{
  g_return_val_if_fail (set != NULL && set->folder != NULL, NULL);

  ShkTablebaseFolder *self = g_object_new (SHK_TYPE_TABLEBASE_FOLDER, NULL);

  self->folder = g_strdup (set->folder);
  self->set = *set;
  self->set.folder = self->folder;

  return self;
}

static guint
choose_pieces_to_make (const ShkTablebaseFolder *self)
{
  guint next = MAX (self->survey.complete_pieces + 1, SHK_USUAL_TABLEBASE_PIECES);

  return CLAMP (self->survey.most_pieces, MIN (next, self->set.max_pieces), self->set.max_pieces);
}

void
shk_tablebase_folder_start (ShkTablebaseFolder *self, ShkTablebaseWork work)
{
  g_return_if_fail (SHK_IS_TABLEBASE_FOLDER (self) && work != SHK_TABLEBASE_WORK_NONE);

  if (self->job != NULL)
    return;

  /* The window starts checks by itself, and one must not clear an error that is yet to be seen. */
  if (work != SHK_TABLEBASE_WORK_CHECKING)
    g_clear_error (&self->error);

  self->permille = 0;
  self->job = g_new0 (Job, 1);
  self->job->work = work;
  self->job->set = &self->set;
  self->job->to_make = self->set;
  self->job->to_make.max_pieces = choose_pieces_to_make (self);
  self->job->cancellable = g_cancellable_new ();
  self->job->thread = g_thread_new ("tables", run_job, self->job);
  self->poll_id = g_timeout_add (POLL_MILLISECONDS, poll_job, self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
shk_tablebase_folder_cancel (ShkTablebaseFolder *self)
{
  if (self->job != NULL)
    g_cancellable_cancel (self->job->cancellable);
}

ShkTablebaseWork
shk_tablebase_folder_get_work (ShkTablebaseFolder *self)
{
  return self->job != NULL ? self->job->work : SHK_TABLEBASE_WORK_NONE;
}

double
shk_tablebase_folder_get_fraction (ShkTablebaseFolder *self)
{
  return (double) self->permille / PERMILLE;
}

ShkTablebaseSurvey
shk_tablebase_folder_get_survey (ShkTablebaseFolder *self)
{
  return self->survey;
}

const GError *
shk_tablebase_folder_get_error (ShkTablebaseFolder *self)
{
  return self->error;
}
