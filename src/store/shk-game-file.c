#include "store/shk-game-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "coach/exercises/shk-exercise.h"
#include "pdn/shk-pdn-decode.h"
#include "store/shk-words.h"

struct _ShkGameFile
{
  GObject parent_instance;

  char *text;
  ShkGameIndex *index;
  guint n_faulty;
  guint n_exercises;
  /* Of each game's comments; NULL where there are none. */
  GPtrArray *words;
  /* Made on first use. */
  GArray *visits;
};

G_DEFINE_FINAL_TYPE (ShkGameFile, shk_game_file, G_TYPE_OBJECT)

static void
shk_game_file_finalize (GObject *object)
{
  ShkGameFile *self = SHK_GAME_FILE (object);

  g_free (self->text);
  g_object_unref (self->index);
  g_ptr_array_unref (self->words);
  g_clear_pointer (&self->visits, g_array_unref);

  G_OBJECT_CLASS (shk_game_file_parent_class)->finalize (object);
}

static void
shk_game_file_class_init (ShkGameFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_game_file_finalize;
}

static void
shk_game_file_init (ShkGameFile *self)
{
  self->index = shk_game_index_new ();
  self->words = g_ptr_array_new_with_free_func (g_free);
}

static gboolean
build_index (ShkGameFile *self, ShkProgress *progress, GError **error)
{
  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (self->text);
  gsize length = strlen (self->text);
  ShkPdnRange range;

  for (;;)
    {
      g_autoptr (ShkRecord) record = shk_pdn_reader_next (reader, &range);

      if (record == NULL)
        break;
      if (!shk_progress_report (progress, range.end, length, error))
        return FALSE;

      ShkGameSummary summary = shk_game_summary_of (record);
      g_autofree char *words = shk_words_of_comments (record);

      summary.range = range;
      summary.opening = shk_record_find_opening (record);
      g_ptr_array_add (self->words, *words != '\0' ? g_steal_pointer (&words) : NULL);
      self->n_exercises += shk_record_get_tag (record, SHK_TAG_EXERCISE) != NULL;
      self->n_faulty += summary.faulty;
      shk_game_index_add (self->index, &summary);
    }

  if (shk_game_index_get_length (self->index) > 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("No games were found"));
  return FALSE;
}

/* A NULL @text passes its error on. */
static ShkGameFile *
take_text (char *text, ShkProgress *progress, GError **error)
{
  g_autoptr (ShkGameFile) self = g_object_new (SHK_TYPE_GAME_FILE, NULL);

  self->text = text;

  return text != NULL && build_index (self, progress, error) ? g_steal_pointer (&self) : NULL;
}

char *
shk_game_file_dup_title (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  char *title = g_filename_display_name (base != NULL ? base : "");
  char *dot = strrchr (title, '.');

  if (dot != NULL && dot > title)
    *dot = '\0';

  return title;
}

GBytes *
shk_game_file_load_bytes (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, error);

  if (info == NULL)
    return NULL;

  GFileType type = g_file_info_get_file_type (info);

  if (type != G_FILE_TYPE_SPECIAL && type != G_FILE_TYPE_DIRECTORY)
    return shk_pdn_load_bytes (file, cancellable, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                       _ ("This is a folder, a pipe or a device, and not an ordinary file"));
  return NULL;
}

ShkGameFile *
shk_game_file_load (GFile *file, ShkProgress *progress, GError **error)
{
  GBytes *bytes = shk_game_file_load_bytes (file, G_CANCELLABLE (progress), error);

  if (bytes == NULL)
    return NULL;

  char *text = shk_pdn_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);

  g_bytes_unref (bytes);

  return take_text (text, progress, error);
}

ShkGameFile *
shk_game_file_parse (const char *text, ShkProgress *progress, GError **error)
{
  return take_text (shk_pdn_decode (text, strlen (text), error), progress, error);
}

static void
return_file (GTask *task, ShkGameFile *file, GError *error)
{
  if (file != NULL)
    g_task_return_pointer (task, file, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *progress)
{
  GError *error = NULL;
  ShkGameFile *self = shk_game_file_load (file, SHK_PROGRESS (progress), &error);

  return_file (task, self, error);
}

static void
parse_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *progress)
{
  GError *error = NULL;
  ShkGameFile *self = shk_game_file_parse (text, SHK_PROGRESS (progress), &error);

  return_file (task, self, error);
}

void
shk_game_file_load_async (GFile *file,
                          ShkProgress *progress,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, G_CANCELLABLE (progress), callback, user_data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

void
shk_game_file_parse_async (const char *text,
                           ShkProgress *progress,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, G_CANCELLABLE (progress), callback, user_data);

  g_task_set_task_data (task, g_strdup (text), g_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, parse_in_thread);
}

ShkGameFile *
shk_game_file_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

ShkGameIndex *
shk_game_file_get_index (ShkGameFile *self)
{
  return self->index;
}

guint
shk_game_file_get_n_faulty (ShkGameFile *self)
{
  return self->n_faulty;
}

ShkRecord *
shk_game_file_read (ShkGameFile *self, const ShkGameSummary *summary)
{
  return shk_pdn_read_range (self->text, &summary->range);
}

ShkGamePlace
shk_game_place_of (const char *text, const ShkPdnRange *range)
{
  ShkGamePlace place = { .number = range->number };
  g_autofree char *digest = g_compute_checksum_for_data (
      G_CHECKSUM_SHA256, (const guchar *) text + range->start, range->end - range->start);

  g_strlcpy (place.digest, digest, sizeof place.digest);

  return place;
}

ShkGamePlace
shk_game_file_get_place (ShkGameFile *self, const ShkGameSummary *summary)
{
  return shk_game_place_of (self->text, &summary->range);
}

ShkKeySet *
shk_game_file_find_words (ShkGameFile *self, const char *text)
{
  g_autofree char *wanted = shk_words_of_text (text);
  ShkKeySet *keys = shk_key_set_new ();

  for (guint i = 0; i < self->words->len; i++)
    if (self->words->pdata[i] != NULL && shk_words_include (self->words->pdata[i], wanted))
      shk_key_set_add (keys, i + 1);

  return keys;
}

static GArray *
list_visits (ShkGameFile *self)
{
  GArray *visits = g_array_new (FALSE, FALSE, sizeof (ShkVisit));

  for (guint i = 0; i < shk_game_index_get_length (self->index); i++)
    {
      const ShkGameSummary *summary = shk_game_index_get (self->index, i);
      g_autoptr (ShkRecord) record = summary->faulty ? NULL : shk_game_file_read (self, summary);

      if (record != NULL)
        shk_visits_add_game (visits, record, shk_game_summary_get_key (summary));
    }
  shk_visits_sort (visits);

  return visits;
}

ShkExploration *
shk_game_file_explore (ShkGameFile *self, const ShkPosition *position, const ShkKeySet *keys)
{
  if (g_once_init_enter (&self->visits))
    g_once_init_leave (&self->visits, list_visits (self));

  ShkExploration *exploration = shk_exploration_new (position);
  const ShkVisit *visits = (gpointer) self->visits->data;
  gint64 hash = shk_visit_hash_position (position);
  guint first = 0;

  for (guint end = self->visits->len; first < end;)
    {
      guint middle = first + (end - first) / 2;

      if (visits[middle].position < hash)
        first = middle + 1;
      else
        end = middle;
    }

  for (guint i = first; i < self->visits->len && visits[i].position == hash; i++)
    if (shk_key_set_has (keys, visits[i].game))
      shk_exploration_add_visit (exploration, visits[i].game, visits[i].sequel);
  shk_exploration_finish (exploration);

  return exploration;
}

gboolean
shk_game_file_is_exercise_set (ShkGameFile *self)
{
  return self->n_faulty == 0 && self->n_exercises == shk_game_index_get_length (self->index);
}
