#include "store/shk-library.h"

#include "store/shk-library-games.h"

typedef struct _Job Job;

typedef gboolean (*JobFunc) (ShkLibrary *self, Job *job, GError **error);

struct _Job
{
  JobFunc run;
  gboolean changes_games;
  ShkLibraryFunc done;
  GObject *owner;

  /* The question, as far as it needs these. */
  gint64 id;
  gboolean deleted;
  char *uid;
  ShkRecord *record;
  ShkGameFile *file;
  GArray *ids;
  GFile *target;
  ShkProgress *progress;
  ShkPlayedGame *played;
  const ShkPuzzle *puzzle;
  gboolean solved;

  ShkLibraryAnswer answer;
};

struct _ShkLibrary
{
  GObject parent_instance;

  char *folder;
  ShkDatabase *database;
  /* The first is running. */
  GQueue jobs;
};

G_DEFINE_FINAL_TYPE (ShkLibrary, shk_library, G_TYPE_OBJECT)

static guint changed_signal;

static void start_first_job (ShkLibrary *self);

static void
job_free (Job *job)
{
  g_clear_weak_pointer (&job->owner);
  g_free (job->uid);
  g_clear_pointer (&job->record, shk_record_free);
  g_clear_object (&job->file);
  g_clear_pointer (&job->ids, g_array_unref);
  g_clear_object (&job->target);
  g_clear_object (&job->progress);
  g_clear_pointer (&job->played, shk_played_game_free);
  g_clear_object (&job->answer.index);
  g_clear_pointer (&job->answer.record, shk_record_free);
  g_free (job->answer.uid);
  g_free (job);
}

static void
run_job (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->run (self, job, &error))
    g_task_return_boolean (task, TRUE);
  else
    {
      shk_database_close (SHK_LIBRARY (self)->database);
      g_task_return_error (task, error);
    }
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkLibrary *self = SHK_LIBRARY (source);
  Job *job = g_queue_pop_head (&self->jobs);
  g_autoptr (GError) error = NULL;
  gboolean succeeded = g_task_propagate_boolean (G_TASK (result), &error);

  if (!g_queue_is_empty (&self->jobs))
    start_first_job (self);
  if (job->owner != NULL)
    job->done (job->owner, succeeded ? &job->answer : NULL, error);
  if (succeeded && job->changes_games)
    g_signal_emit (self, changed_signal, 0);

  job_free (job);
}

static void
start_first_job (ShkLibrary *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_job_done, NULL);

  g_task_set_task_data (task, g_queue_peek_head (&self->jobs), NULL);
  g_task_run_in_thread (task, run_job);
}

/* Takes over what @question points to. */
static void
add_job (ShkLibrary *self, const Job *question, ShkLibraryFunc done, gpointer owner)
{
  Job *job = g_memdup2 (question, sizeof *question);

  job->done = done;
  g_set_weak_pointer (&job->owner, owner);
  g_queue_push_tail (&self->jobs, job);
  if (self->jobs.length == 1)
    start_first_job (self);
}

static void
shk_library_finalize (GObject *object)
{
  ShkLibrary *self = SHK_LIBRARY (object);

  g_free (self->folder);
  shk_database_free (self->database);

  G_OBJECT_CLASS (shk_library_parent_class)->finalize (object);
}

static void
shk_library_class_init (ShkLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_library_finalize;

  changed_signal = g_signal_new ("changed", SHK_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
shk_library_init (ShkLibrary *self)
{
}

ShkLibrary *
shk_library_new (const char *path)
{
  ShkLibrary *self = g_object_new (SHK_TYPE_LIBRARY, NULL);

  self->folder = g_path_get_dirname (path);
  self->database = shk_database_new (path);

  return self;
}

static gboolean
run_list (ShkLibrary *self, Job *job, GError **error)
{
  job->answer.index = shk_library_games_list (self->database, error);

  return job->answer.index != NULL;
}

void
shk_library_list (ShkLibrary *self, ShkLibraryFunc done, gpointer owner)
{
  add_job (self, &(Job){ run_list }, done, owner);
}

static gboolean
run_read (ShkLibrary *self, Job *job, GError **error)
{
  job->answer.record = shk_library_games_read (self->database, job->id, &job->answer.uid, error);

  return job->answer.record != NULL;
}

void
shk_library_read (ShkLibrary *self, gint64 id, ShkLibraryFunc done, gpointer owner)
{
  add_job (self, &(Job){ run_read, .id = id }, done, owner);
}

static gboolean
run_read_statistics (ShkLibrary *self, Job *job, GError **error)
{
  return shk_ledger_read (self->database, &job->answer.statistics, error);
}

void
shk_library_read_statistics (ShkLibrary *self, ShkLibraryFunc done, gpointer owner)
{
  add_job (self, &(Job){ run_read_statistics }, done, owner);
}

static gboolean
run_save (ShkLibrary *self, Job *job, GError **error)
{
  return shk_database_begin (self->database, error)
         && shk_database_end (self->database,
                              shk_library_games_put (self->database, job->uid, job->record, error),
                              error);
}

void
shk_library_save (ShkLibrary *self,
                  const char *uid,
                  const ShkRecord *record,
                  ShkLibraryFunc done,
                  gpointer owner)
{
  add_job (self,
           &(Job){ run_save, .changes_games = TRUE, .uid = g_strdup (uid),
                   .record = shk_record_copy (record) },
           done, owner);
}

static gboolean
run_set_deleted (ShkLibrary *self, Job *job, GError **error)
{
  job->answer.id = job->id;

  return shk_library_games_set_deleted (self->database, job->id, job->deleted, error);
}

void
shk_library_set_deleted (ShkLibrary *self,
                         gint64 id,
                         gboolean deleted,
                         ShkLibraryFunc done,
                         gpointer owner)
{
  add_job (self, &(Job){ run_set_deleted, .changes_games = TRUE, .id = id, .deleted = deleted },
           done, owner);
}

static gboolean
run_import (ShkLibrary *self, Job *job, GError **error)
{
  return shk_library_games_import (self->database, job->file, &job->answer.count, job->progress,
                                   error);
}

void
shk_library_import (ShkLibrary *self,
                    ShkGameFile *file,
                    ShkProgress *progress,
                    ShkLibraryFunc done,
                    gpointer owner)
{
  add_job (self,
           &(Job){ run_import, .changes_games = TRUE, .file = g_object_ref (file),
                   .progress = g_object_ref (progress) },
           done, owner);
}

static gboolean
run_export (ShkLibrary *self, Job *job, GError **error)
{
  job->answer.count = job->ids->len;

  return shk_library_games_export (self->database, job->ids, job->target, job->progress, error);
}

void
shk_library_export (ShkLibrary *self,
                    GArray *ids,
                    GFile *target,
                    ShkProgress *progress,
                    ShkLibraryFunc done,
                    gpointer owner)
{
  add_job (self,
           &(Job){ run_export, .ids = g_array_ref (ids), .target = g_object_ref (target),
                   .progress = g_object_ref (progress) },
           done, owner);
}

static gboolean
run_keep (ShkLibrary *self, Job *job, GError **error)
{
  return shk_played_game_keep (job->played, self->database, self->folder, &job->answer.count, error)
         && run_read_statistics (self, job, error);
}

void
shk_library_keep (ShkLibrary *self,
                  const ShkMatchState *state,
                  ShkKeepFlags flags,
                  ShkLibraryFunc done,
                  gpointer owner)
{
  add_job (self,
           &(Job){ run_keep, .changes_games = TRUE, .played = shk_played_game_new (state, flags) },
           done, owner);
}

static gboolean
read_training (ShkLibrary *self, Job *job, gboolean picks, GError **error)
{
  g_autoptr (ShkTrainingLog) log = shk_training_log_read (self->database, error);

  if (log == NULL)
    return FALSE;

  shk_training_log_sum_up (log, &job->answer.training);
  if (picks)
    shk_training_log_pick (log, job->puzzle, &job->answer.training);

  return TRUE;
}

static gboolean
run_read_training (ShkLibrary *self, Job *job, GError **error)
{
  return read_training (self, job, FALSE, error);
}

void
shk_library_read_training (ShkLibrary *self, ShkLibraryFunc done, gpointer owner)
{
  add_job (self, &(Job){ run_read_training }, done, owner);
}

static gboolean
run_pick_puzzle (ShkLibrary *self, Job *job, GError **error)
{
  return read_training (self, job, TRUE, error);
}

void
shk_library_pick_puzzle (ShkLibrary *self,
                         const ShkPuzzle *shown,
                         ShkLibraryFunc done,
                         gpointer owner)
{
  add_job (self, &(Job){ run_pick_puzzle, .puzzle = shown }, done, owner);
}

static gboolean
run_record_try (ShkLibrary *self, Job *job, GError **error)
{
  return shk_training_log_append (self->database, job->puzzle, job->solved,
                                  &job->answer.training.rating_change, error)
         && run_read_training (self, job, error);
}

void
shk_library_record_try (ShkLibrary *self,
                        const ShkPuzzle *puzzle,
                        gboolean solved,
                        ShkLibraryFunc done,
                        gpointer owner)
{
  add_job (self, &(Job){ run_record_try, .puzzle = puzzle, .solved = solved }, done, owner);
}

void
shk_library_flush (ShkLibrary *self)
{
  for (GList *item = self->jobs.head; item != NULL; item = item->next)
    g_cancellable_cancel (G_CANCELLABLE (((Job *) item->data)->progress));

  while (!g_queue_is_empty (&self->jobs))
    g_main_context_iteration (NULL, TRUE);
}
