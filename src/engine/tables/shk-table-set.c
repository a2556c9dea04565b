#include "engine/tables/shk-table-set.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static guint
get_min_file_pieces (const ShkTableSet *set)
{
  return set->built_in != NULL ? SHK_BUILT_IN_TABLE_PIECES + 1 : SHK_N_SIDES;
}

GArray *
shk_table_set_list_files (const ShkTableSet *set)
{
  return shk_material_list (get_min_file_pieces (set), set->max_pieces);
}

char *
shk_table_set_dup_path (const ShkTableSet *set, ShkMaterial material)
{
  char name[32];

  g_snprintf (name, sizeof name, "%um%uk-%um%uk.table", material.counts[SHK_WHITE_MAN],
              material.counts[SHK_WHITE_KING], material.counts[SHK_BLACK_MAN],
              material.counts[SHK_BLACK_KING]);

  return g_build_filename (set->folder, name, NULL);
}

ShkTableReader *
shk_table_set_open (const ShkTableSet *set, ShkMaterial material)
{
  if (shk_material_count_pieces (material) < get_min_file_pieces (set))
    return shk_table_reader_new (material, NULL, &set->built_in[shk_material_get_key (material)]);

  g_autofree char *path = shk_table_set_dup_path (set, material);

  return shk_table_reader_new (material, path, NULL);
}

gboolean
shk_table_set_has_files (const ShkTableSet *set)
{
  g_autoptr (GArray) materials = shk_table_set_list_files (set);

  for (guint i = 0; i < materials->len; i++)
    {
      g_autofree char *path =
          shk_table_set_dup_path (set, g_array_index (materials, ShkMaterial, i));

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

static char *
describe_fault (const char *path, ShkTableHealth health)
{
  g_autofree char *name = g_filename_display_name (path);

  switch (health)
    {
    case SHK_TABLE_UNREADABLE:
      return g_strdup_printf (_ ("“%s” cannot be read"), name);
    case SHK_TABLE_FOREIGN:
      return g_strdup_printf (_ ("“%s” is not the endgame table that its name says"), name);
    case SHK_TABLE_OTHER_VERSION:
      return g_strdup_printf (_ ("“%s” was made by another version of Shashki"), name);
    case SHK_TABLE_TRUNCATED:
      return g_strdup_printf (_ ("“%s” is cut short"), name);
    default:
      return g_strdup_printf (_ ("“%s” is damaged"), name);
    }
}

ShkTableSurvey
shk_table_set_survey (const ShkTableSet *set, ShkTableFaultFunc on_fault, gpointer data)
{
  g_autoptr (GArray) materials = shk_table_set_list_files (set);
  ShkTableSurvey survey = { .n_tables = materials->len };

  for (guint i = 0; i < materials->len; i++)
    {
      g_autoptr (ShkTableReader) reader =
          shk_table_set_open (set, g_array_index (materials, ShkMaterial, i));
      ShkTableHealth health = shk_table_reader_check (reader);
      GStatBuf status;

      if (g_stat (reader->path, &status) == 0)
        survey.n_bytes += status.st_size;
      if (health == SHK_TABLE_SOUND)
        survey.n_sound++;
      if (health == SHK_TABLE_SOUND || health == SHK_TABLE_MISSING)
        continue;

      g_autofree char *message = describe_fault (reader->path, health);

      survey.n_faulty++;
      if (on_fault != NULL)
        on_fault (message, data);
    }

  return survey;
}

gboolean
shk_table_set_remove (const ShkTableSet *set, GError **error)
{
  g_autoptr (GArray) materials = shk_table_set_list_files (set);

  /* Backwards, so that whatever is left after a failure still has all that it leads to. */
  for (guint i = materials->len; i > 0; i--)
    {
      g_autofree char *path =
          shk_table_set_dup_path (set, g_array_index (materials, ShkMaterial, i - 1));

      if (g_remove (path) == 0 || errno == ENOENT)
        continue;

      int code = errno;
      g_autofree char *name = g_filename_display_name (path);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
                   _ ("“%s” could not be removed: %s"), name, g_strerror (code));
      return FALSE;
    }

  return TRUE;
}
