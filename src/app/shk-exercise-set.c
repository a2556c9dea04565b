#include "app/shk-exercise-set.h"

#include <glib/gi18n.h>

#include "app/shk-properties.h"
#include "store/shk-collection.h"

struct _ShkExerciseSet
{
  GObject parent_instance;

  ShkProfile *profile;
  GFile *folder;
  char *name;
  GPtrArray *exercises;
  GArray *places;
  ShkSolvings *solvings;
};

/* A job on the set's file, and the set as that leaves it. */
typedef struct
{
  ShkSetJob job;
  GFile *folder;
  char *name;
  ShkGamePlace place;

  GPtrArray *exercises;
  GArray *places;
  char *news;
} Work;

typedef enum
{
  ENTRY_NONE,
  ENTRY_ADD_SOLVER,
  ENTRY_REMOVE_SOLVER,
  ENTRY_RESULT,
  ENTRY_RENAME,
} EntryKind;

/* A change to the results, and the results afterwards. */
typedef struct
{
  EntryKind kind;
  /* A solver, or the set's old name. */
  char *name;
  ShkPosition position;
  gboolean solved;
  char *set;
  ShkSolvings *solvings;
} Entry;

G_DEFINE_FINAL_TYPE (ShkExerciseSet, shk_exercise_set, G_TYPE_OBJECT)

static guint changed_signal;
static guint results_changed_signal;
static guint renamed_signal;

static void
shk_exercise_set_finalize (GObject *object)
{
  ShkExerciseSet *self = SHK_EXERCISE_SET (object);

  g_object_unref (self->profile);
  g_object_unref (self->folder);
  g_free (self->name);
  g_ptr_array_unref (self->exercises);
  g_clear_pointer (&self->places, g_array_unref);
  g_clear_pointer (&self->solvings, shk_solvings_free);

  G_OBJECT_CLASS (shk_exercise_set_parent_class)->finalize (object);
}

static void
shk_exercise_set_class_init (ShkExerciseSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_exercise_set_finalize;

  changed_signal = shk_class_install_signal (klass, "changed", 0);
  results_changed_signal = shk_class_install_signal (klass, "results-changed", 0);
  renamed_signal = shk_class_install_signal (klass, "renamed", 2, G_TYPE_FILE, G_TYPE_FILE);
}

static void
shk_exercise_set_init (ShkExerciseSet *self)
{
  self->exercises = shk_exercises_new ();
}

static GFile *
dup_folder (ShkProfile *profile)
{
  return g_file_new_build_filename (shk_profile_get_folder (profile), "sets", NULL);
}

static void
list_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, shk_exercise_sets_list (folder), (GDestroyNotify) g_strfreev);
}

void
shk_exercise_set_list_async (ShkProfile *profile, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GFile) folder = dup_folder (profile);
  g_autoptr (GTask) task = g_task_new (folder, NULL, callback, user_data);

  g_task_run_in_thread (task, list_in_thread);
}

GStrv
shk_exercise_set_list_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

ShkExerciseSet *
shk_exercise_set_new (ShkProfile *profile, const char *name)
{
  ShkExerciseSet *self = g_object_new (SHK_TYPE_EXERCISE_SET, NULL);

  self->profile = g_object_ref (profile);
  self->folder = dup_folder (profile);
  self->name = g_strdup (name);

  return self;
}

const char *
shk_exercise_set_get_name (ShkExerciseSet *self)
{
  return self->name;
}

GFile *
shk_exercise_set_dup_file (ShkExerciseSet *self)
{
  return shk_exercise_sets_get_file (self->folder, self->name);
}

GPtrArray *
shk_exercise_set_get_exercises (ShkExerciseSet *self)
{
  return self->exercises;
}

ShkGamePlace
shk_exercise_set_get_place (ShkExerciseSet *self, guint index)
{
  return g_array_index (self->places, ShkGamePlace, index);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_free (entry->set);
  g_clear_pointer (&entry->solvings, shk_solvings_free);
  g_free (entry);
}

static gboolean
store_entry (ShkDatabase *database, const Entry *entry, GError **error)
{
  switch (entry->kind)
    {
    case ENTRY_ADD_SOLVER:
      return shk_solvings_add_solver (database, entry->name, error);
    case ENTRY_REMOVE_SOLVER:
      return shk_solvings_remove_solver (database, entry->name, error);
    case ENTRY_RESULT:
      return shk_solvings_enter (database, entry->set, entry->name, &entry->position, entry->solved,
                                 error);
    case ENTRY_RENAME:
      return shk_solvings_rename_set (database, entry->name,
                                      *entry->set != '\0' ? entry->set : NULL, error);
    default:
      return TRUE;
    }
}

static gboolean
run_entry (ShkDatabase *database, gpointer data, GError **error)
{
  Entry *entry = data;

  if (store_entry (database, entry, error))
    entry->solvings = shk_solvings_read (database, entry->set, error);

  return entry->solvings != NULL;
}

static void
on_entered (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (ShkExerciseSet) self = data;
  g_autoptr (GError) error = NULL;
  Entry *entry = shk_library_run_finish (result, &error);

  if (entry == NULL)
    {
      shk_profile_report (self->profile, _ ("Results cannot be kept"), error);
      return;
    }

  g_clear_pointer (&self->solvings, shk_solvings_free);
  self->solvings = g_steal_pointer (&entry->solvings);
  g_signal_emit (self, results_changed_signal, 0);
}

/* Takes over the entry's name. */
static void
enter (ShkExerciseSet *self, Entry entry)
{
  entry.set = g_strdup (self->name);
  shk_library_run_async (shk_profile_get_library (self->profile), run_entry,
                         g_memdup2 (&entry, sizeof entry), entry_free, NULL, on_entered,
                         g_object_ref (self));
}

const ShkSolvings *
shk_exercise_set_get_solvings (ShkExerciseSet *self)
{
  return self->solvings;
}

ShkSolving
shk_exercise_set_get_solving (ShkExerciseSet *self, const char *solver, guint index)
{
  return self->solvings != NULL && solver != NULL
             ? shk_solvings_get (self->solvings, solver, self->exercises->pdata[index])
             : SHK_SOLVING_NONE;
}

void
shk_exercise_set_add_solver (ShkExerciseSet *self, const char *solver)
{
  enter (self, (Entry){ ENTRY_ADD_SOLVER, g_strdup (solver) });
}

void
shk_exercise_set_remove_solver (ShkExerciseSet *self, const char *solver)
{
  enter (self, (Entry){ ENTRY_REMOVE_SOLVER, g_strdup (solver) });
}

void
shk_exercise_set_enter_result (ShkExerciseSet *self,
                               const char *solver,
                               const ShkRecord *exercise,
                               gboolean solved)
{
  enter (self,
         (Entry){ ENTRY_RESULT, g_strdup (solver), *shk_record_get_start (exercise), solved });
}

static void
work_free (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->job.exercises, g_ptr_array_unref);
  g_clear_object (&work->job.file);
  g_free ((char *) work->job.name);
  g_object_unref (work->folder);
  g_free (work->name);
  g_clear_pointer (&work->exercises, g_ptr_array_unref);
  g_array_unref (work->places);
  g_free (work->news);
  g_free (work);
}

static void
tell_of_left_out (Work *work, guint count)
{
  g_autofree char *earlier = g_steal_pointer (&work->news);
  g_autofree char *news = g_strdup_printf (
      /* Translators: these have an error, or no position to solve. Keep it short. */
      ngettext ("%u game left out", "%u games left out", count), count);

  work->news = count == 0        ? g_steal_pointer (&earlier)
               : earlier != NULL ? g_strjoin (" · ", earlier, news, NULL)
                                 : g_steal_pointer (&news);
}

static gboolean
load_source (Work *work, guint *n_left_out, GError **error)
{
  *n_left_out = 0;
  if (work->job.file == NULL)
    return TRUE;

  work->job.exercises = shk_exercises_load (work->job.file, NULL, n_left_out, error);
  if (work->job.exercises != NULL && work->job.exercises->len == 0)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
        _ ("The file has no position to solve. To take one from a whole game, open the game, "
           "go to the moment, and choose Add to Exercise Set in its menu."));

  return work->job.exercises != NULL && work->job.exercises->len > 0;
}

static gboolean
add (Work *work, GError **error)
{
  guint n_left_out;

  if (!load_source (work, &n_left_out, error))
    return FALSE;

  GPtrArray *exercises = work->job.exercises;
  guint n_offered = exercises->len;

  if (!shk_exercise_sets_add (work->folder, work->name, exercises,
                              work->job.most > 0 ? work->job.most : n_offered, work->job.progress,
                              error))
    return FALSE;

  guint n_known = work->job.most == 0 ? n_offered - exercises->len : 0;
  g_autofree char *added = g_strdup_printf (
      ngettext ("%u exercise added", "%u exercises added", exercises->len), exercises->len);
  g_autofree char *known =
      g_strdup_printf (ngettext ("%u already there", "%u already there", n_known), n_known);

  if (exercises->len > 0)
    work->news = g_strjoin (" · ", added, n_known > 0 ? known : NULL, NULL);
  else if (n_offered > 0)
    work->news = g_strdup (_ ("Already in the set"));
  tell_of_left_out (work, n_left_out);

  return TRUE;
}

static gboolean
open_source (Work *work, GError **error)
{
  guint n_left_out;

  if (!load_source (work, &n_left_out, error)
      || !shk_exercise_sets_check_size (work->job.exercises->len, error)
      || !shk_exercises_complete (work->job.exercises, work->job.progress, error))
    return FALSE;

  g_autofree char *wanted = g_steal_pointer (&work->name);

  work->name = shk_exercise_sets_adopt (work->folder, wanted, work->job.exercises, error);
  tell_of_left_out (work, n_left_out);

  return work->name != NULL;
}

static gboolean
rename_file (Work *work, GFile *file, GError **error)
{
  g_autoptr (GFile) target = shk_exercise_sets_get_file (work->folder, work->job.name);

  g_free (work->name);
  work->name = g_strdup (work->job.name);
  if (!g_file_query_exists (target, NULL))
    return g_file_move (file, target, G_FILE_COPY_NONE, NULL, NULL, NULL, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("Another set has that name"));
  return FALSE;
}

static gboolean
do_job (Work *work, GError **error)
{
  g_autoptr (GFile) file = shk_exercise_sets_get_file (work->folder, work->name);

  switch (work->job.kind)
    {
    case SHK_SET_ADD:
      return add (work, error);
    case SHK_SET_OPEN:
      return open_source (work, error);
    case SHK_SET_REMOVE:
      return shk_collection_remove (file, &work->place, error);
    case SHK_SET_RENAME:
      return rename_file (work, file, error);
    case SHK_SET_DELETE:
      *work->name = '\0';
      return g_file_delete (file, NULL, error);
    default:
      return TRUE;
    }
}

static gboolean
load (Work *work, GError **error)
{
  g_autoptr (GFile) file = shk_exercise_sets_get_file (work->folder, work->name);
  guint n_left_out = 0;

  work->exercises = work->job.kind == SHK_SET_DELETE
                        ? shk_exercises_new ()
                        : shk_exercises_load (file, work->places, &n_left_out, error);
  if (work->job.kind == SHK_SET_LOAD)
    tell_of_left_out (work, n_left_out);

  return work->exercises != NULL && shk_exercise_sets_check_size (work->exercises->len, error);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer work, GCancellable *cancellable)
{
  GError *error = NULL;

  if (do_job (work, &error) && load (work, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static gboolean
has_same_places (ShkExerciseSet *self, const GArray *places)
{
  gboolean is_same = self->places != NULL && self->places->len == places->len;

  for (guint i = 0; is_same && i < places->len; i++)
    is_same = g_str_equal (g_array_index (self->places, ShkGamePlace, i).digest,
                           g_array_index (places, ShkGamePlace, i).digest);

  return is_same;
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ShkExerciseSet *self = SHK_EXERCISE_SET (source);
  Work *work = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_task_return_error (task, error);
      return;
    }

  g_autoptr (GFile) old_file = shk_exercise_set_dup_file (self);
  g_autofree char *old_name = g_steal_pointer (&self->name);
  gboolean moves_results = work->job.kind == SHK_SET_RENAME || work->job.kind == SHK_SET_DELETE;

  self->name = g_strdup (work->name);
  enter (self, (Entry){ moves_results ? ENTRY_RENAME : ENTRY_NONE, g_strdup (old_name) });
  if (work->job.kind == SHK_SET_RENAME)
    {
      g_autoptr (GFile) file = shk_exercise_set_dup_file (self);

      g_signal_emit (self, renamed_signal, 0, old_file, file);
    }
  if (moves_results || !has_same_places (self, work->places))
    {
      g_ptr_array_unref (self->exercises);
      g_clear_pointer (&self->places, g_array_unref);
      self->exercises = g_ptr_array_ref (work->exercises);
      self->places = g_array_ref (work->places);
      g_signal_emit (self, changed_signal, 0);
    }

  g_task_set_task_data (task, g_steal_pointer (&work->news), g_free);
  g_task_return_boolean (task, TRUE);
}

void
shk_exercise_set_run_async (ShkExerciseSet *self,
                            const ShkSetJob *job,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, G_CANCELLABLE (job->progress), on_worked,
                                       g_task_new (self, NULL, callback, user_data));
  Work work = { *job, g_object_ref (self->folder), g_strdup (self->name),
                .places = g_array_new (FALSE, FALSE, sizeof (ShkGamePlace)) };

  work.job.exercises = job->exercises != NULL ? g_ptr_array_ref (job->exercises) : NULL;
  work.job.file = job->file != NULL ? g_object_ref (job->file) : NULL;
  work.job.name = g_strdup (job->name);
  if (job->kind == SHK_SET_REMOVE)
    work.place = shk_exercise_set_get_place (self, job->index);

  /* What has been written has to be shown, however late the cancellation. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), work_free);
  g_task_run_in_thread (task, work_in_thread);
}

gboolean
shk_exercise_set_run_finish (GAsyncResult *result, char **news, GError **error)
{
  if (news != NULL)
    *news = g_strdup (g_task_get_task_data (G_TASK (result)));

  return g_task_propagate_boolean (G_TASK (result), error);
}
