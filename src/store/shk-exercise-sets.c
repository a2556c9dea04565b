#include "store/shk-exercise-sets.h"

#include <glib/gi18n.h>
#include <string.h>

#include "coach/exercises/shk-exercise-check.h"
#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-writer.h"
#include "store/shk-collection.h"
#include "store/shk-write-file.h"

#define SUFFIX ".pdn"
/* Of up to four bytes each, so that any file system has room. */
#define MAX_NAME_CHARACTERS 60

GPtrArray *
shk_exercises_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) shk_record_free);
}

char *
shk_exercise_sets_clean_name (const char *name)
{
  name += strspn (name, ". \n\r\t");

  char *cut = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARACTERS));

  return g_strstrip (g_strdelimit (g_strdelimit (cut, "/", '-'), "\n\r\t", ' '));
}

GFile *
shk_exercise_sets_get_file (GFile *folder, const char *name)
{
  g_autofree char *base = g_strconcat (name, SUFFIX, NULL);

  return g_file_get_child (folder, base);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_utf8_collate_key_for_filename (*(char *const *) a, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename (*(char *const *) b, -1);

  return strcmp (first, second);
}

GStrv
shk_exercise_sets_list (GFile *folder)
{
  GPtrArray *names = g_ptr_array_new ();
  g_autoptr (GDir) files = g_dir_open (g_file_peek_path (folder), 0, NULL);

  for (const char *base; files != NULL && (base = g_dir_read_name (files)) != NULL;)
    if (g_str_has_suffix (base, SUFFIX) && *base != '.' && g_utf8_validate (base, -1, NULL))
      g_ptr_array_add (names, g_strndup (base, strlen (base) - strlen (SUFFIX)));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

static char *
load_text (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = shk_game_file_load_bytes (file, NULL, error);

  return bytes != NULL
             ? shk_pdn_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error)
             : NULL;
}

GPtrArray *
shk_exercises_load (GFile *file, GArray *places, guint *n_left_out, GError **error)
{
  g_autofree char *text = load_text (file, error);

  if (text == NULL)
    return NULL;

  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);
  GPtrArray *exercises = shk_exercises_new ();

  for (*n_left_out = 0;;)
    {
      ShkPdnRange range;
      g_autoptr (ShkRecord) record = shk_pdn_reader_next (reader, &range);

      if (record == NULL)
        return exercises;

      ShkRecord *exercise = shk_exercise_from_record (record);
      ShkGamePlace place = shk_game_place_of (text, &range);

      *n_left_out += exercise == NULL;
      if (exercise != NULL)
        g_ptr_array_add (exercises, exercise);
      if (exercise != NULL && places != NULL)
        g_array_append_val (places, place);
    }
}

gboolean
shk_exercises_complete (GPtrArray *exercises, ShkProgress *progress, GError **error)
{
  for (guint i = 0; i < exercises->len; i++)
    {
      shk_exercise_complete (exercises->pdata[i], G_CANCELLABLE (progress));
      if (!shk_progress_report (progress, i + 1, exercises->len, error))
        return FALSE;
    }

  return TRUE;
}

char *
shk_exercises_write (GPtrArray *exercises)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < exercises->len; i++)
    {
      g_autofree char *game = shk_pdn_write (exercises->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", game);
    }

  return g_string_free (text, FALSE);
}

gboolean
shk_exercise_sets_check_size (guint size, GError **error)
{
  if (size > SHK_MAX_EXERCISES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("A set is limited to %d exercises, and this one would have %u"),
                 SHK_MAX_EXERCISES, size);

  return size <= SHK_MAX_EXERCISES;
}

static void
keep_new (GPtrArray *exercises, GPtrArray *old, guint most)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new (shk_position_hash_key, (GEqualFunc) shk_position_equal);
  guint n_kept = 0;

  for (guint i = 0; i < old->len; i++)
    g_hash_table_add (known, (gpointer) shk_record_get_start (old->pdata[i]));

  for (guint i = 0; i < exercises->len && n_kept < most; i++)
    {
      ShkRecord *exercise = exercises->pdata[i];

      if (g_hash_table_contains (known, shk_record_get_start (exercise)))
        continue;

      g_hash_table_add (known, (gpointer) shk_record_get_start (exercise));
      exercises->pdata[i] = exercises->pdata[n_kept];
      exercises->pdata[n_kept++] = exercise;
    }

  g_ptr_array_set_size (exercises, (int) n_kept);
}

static gboolean
write_new (GFile *folder, GFile *file, const char *text, GError **error)
{
  /* If this fails, so does the writing, with a better message. */
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);

  return shk_write_file (file, text, strlen (text), error);
}

gboolean
shk_exercise_sets_add (GFile *folder,
                       const char *name,
                       GPtrArray *exercises,
                       guint most,
                       ShkProgress *progress,
                       GError **error)
{
  g_autoptr (GFile) file = shk_exercise_sets_get_file (folder, name);
  guint n_left_out;

  if (!g_file_query_exists (file, NULL) && !write_new (folder, file, "", error))
    return FALSE;

  g_autoptr (GPtrArray) old = shk_exercises_load (file, NULL, &n_left_out, error);

  if (old == NULL)
    return FALSE;

  keep_new (exercises, old, most);
  if (!shk_exercise_sets_check_size (old->len + exercises->len, error)
      || !shk_exercises_complete (exercises, progress, error))
    return FALSE;

  g_autofree char *text = shk_exercises_write (exercises);

  return exercises->len == 0 || shk_collection_add (file, text, NULL, error);
}

char *
shk_exercise_sets_adopt (GFile *folder, const char *name, GPtrArray *exercises, GError **error)
{
  g_autofree char *text = shk_exercises_write (exercises);

  for (guint number = 1;; number++)
    {
      g_autofree char *candidate =
          number > 1 ? g_strdup_printf ("%s %u", name, number) : g_strdup (name);
      g_autoptr (GFile) file = shk_exercise_sets_get_file (folder, candidate);

      if (!g_file_query_exists (file, NULL))
        return write_new (folder, file, text, error) ? g_steal_pointer (&candidate) : NULL;

      guint n_left_out;
      g_autoptr (GPtrArray) old = shk_exercises_load (file, NULL, &n_left_out, NULL);
      g_autofree char *old_text = old != NULL ? shk_exercises_write (old) : NULL;

      if (g_strcmp0 (old_text, text) == 0)
        return g_steal_pointer (&candidate);
    }
}
