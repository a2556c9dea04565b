#include "store/shk-game-source.h"

/* A question and its answer, each as far as it needs these. */
typedef struct
{
  ShkLibraryFunc answer;
  /* NULL for the library. */
  ShkGameFile *file;
  GCancellable *cancellable;

  ShkGameFilter *filter;
  ShkKeySet *keys;
  ShkPosition position;
  ShkExploration *exploration;
  ShkGameSummary summary;
  ShkRecord *record;
  ShkOrigin origin;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->filter, shk_game_filter_free);
  g_clear_pointer (&question->keys, g_byte_array_unref);
  g_clear_pointer (&question->exploration, shk_exploration_free);
  g_clear_pointer (&question->record, shk_record_free);
  g_free (question);
}

static void
ask_file (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  if (!g_task_return_error_if_cancelled (task))
    g_task_return_boolean (task, ((Question *) data)->answer (NULL, data, NULL));
}

/* The task keeps the source and the cancellable. */
static void
ask (GObject *source, const Question *asked, GAsyncReadyCallback callback, gpointer user_data)
{
  Question *question = g_memdup2 (asked, sizeof *asked);

  if (SHK_IS_LIBRARY (source))
    {
      shk_library_run_async (SHK_LIBRARY (source), question->answer, question, question_free,
                             question->cancellable, callback, user_data);
      return;
    }

  g_autoptr (GTask) task = g_task_new (source, question->cancellable, callback, user_data);

  question->file = SHK_GAME_FILE (source);
  g_task_set_task_data (task, question, question_free);
  g_task_run_in_thread (task, ask_file);
}

static Question *
get_answer (GAsyncResult *result, GError **error)
{
  GTask *task = G_TASK (result);

  if (SHK_IS_LIBRARY (g_task_get_source_object (task)))
    return shk_library_run_finish (result, error);

  return g_task_propagate_boolean (task, error) ? g_task_get_task_data (task) : NULL;
}

static gboolean
find (ShkDatabase *database, gpointer data, GError **error)
{
  Question *question = data;
  const char *words = question->filter->comment_words;
  const char *collection = question->file == NULL ? question->filter->collection : NULL;

  if (words != NULL)
    question->keys = question->file != NULL ? shk_game_file_find_words (question->file, words)
                                            : shk_library_index_find_words (database, words, error);
  if (collection == NULL || (words != NULL && question->keys == NULL))
    return question->keys != NULL;

  g_autoptr (ShkKeySet) with_words = g_steal_pointer (&question->keys);

  question->keys = shk_library_collections_find (database, collection, error);
  for (guint i = 0; with_words != NULL && question->keys != NULL && i < question->keys->len; i++)
    question->keys->data[i] &= i < with_words->len ? with_words->data[i] : 0;

  return question->keys != NULL;
}

void
shk_game_source_find_async (GObject *source,
                            const ShkGameFilter *filter,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_return_if_fail (filter->comment_words != NULL
                    || (filter->collection != NULL && SHK_IS_LIBRARY (source)));

  ask (source,
       &(Question){ find, .cancellable = cancellable, .filter = shk_game_filter_copy (filter) },
       callback, user_data);
}

ShkKeySet *
shk_game_source_find_finish (GAsyncResult *result, GError **error)
{
  Question *question = get_answer (result, error);

  return question != NULL ? g_steal_pointer (&question->keys) : NULL;
}

static gboolean
explore (ShkDatabase *database, gpointer data, GError **error)
{
  Question *question = data;

  question->exploration =
      question->file != NULL
          ? shk_game_file_explore (question->file, &question->position, question->keys)
          : shk_library_index_explore (database, &question->position, question->keys,
                                       question->cancellable, error);

  return question->exploration != NULL;
}

void
shk_game_source_explore_async (GObject *source,
                               const ShkPosition *position,
                               ShkKeySet *keys,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  ask (source,
       &(Question){ explore, .cancellable = cancellable, .position = *position,
                    .keys = keys != NULL ? g_byte_array_ref (keys) : NULL },
       callback, user_data);
}

ShkExploration *
shk_game_source_explore_finish (GAsyncResult *result, GError **error)
{
  Question *question = get_answer (result, error);

  return question != NULL ? g_steal_pointer (&question->exploration) : NULL;
}

static gboolean
read_game (ShkDatabase *database, gpointer data, GError **error)
{
  Question *question = data;

  if (question->file != NULL)
    {
      question->record = shk_game_file_read (question->file, &question->summary);
      question->origin.place = shk_game_file_get_place (question->file, &question->summary);
    }
  else
    question->record =
        shk_library_games_read (database, question->summary.id, &question->origin.row, error);

  return question->record != NULL;
}

void
shk_game_source_read_async (GObject *source,
                            const ShkGameSummary *summary,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  ask (source,
       &(Question){ read_game, .cancellable = cancellable,
                    .summary = { .id = summary->id, .range = summary->range } },
       callback, user_data);
}

ShkRecord *
shk_game_source_read_finish (GAsyncResult *result, ShkOrigin *origin, GError **error)
{
  Question *question = get_answer (result, error);

  if (question == NULL)
    return NULL;
  if (origin != NULL)
    *origin = question->origin;

  return g_steal_pointer (&question->record);
}
