#include <glib/gstdio.h>

#include "store/shk-table-keeper.h"
#include "support/support.h"

static ShkTableSurvey
finish (ShkTableKeeper *keeper)
{
  while (shk_table_keeper_get_work (keeper) != SHK_TABLE_WORK_NONE)
    g_main_context_iteration (NULL, TRUE);

  return shk_table_keeper_get_survey (keeper);
}

static ShkTableSurvey
run (ShkTableKeeper *keeper, ShkTableWork work)
{
  shk_table_keeper_start (keeper, work);
  g_assert_cmpint (shk_table_keeper_get_work (keeper), ==, work);

  return finish (keeper);
}

static void
test_make_and_remove (void)
{
  ShkTableSet set = { .folder = use_empty_data_folder (), .max_pieces = 3 };
  g_autoptr (ShkTableKeeper) keeper = shk_table_keeper_new (&set);

  g_assert_cmpuint (run (keeper, SHK_TABLE_WORK_CHECKING).n_sound, ==, 0);
  g_assert_cmpuint (run (keeper, SHK_TABLE_WORK_MAKING).n_sound, ==, 16);
  g_assert_cmpuint (shk_table_keeper_get_survey (keeper).n_bytes, >, 0);
  g_assert_cmpuint (run (keeper, SHK_TABLE_WORK_REMOVING).n_bytes, ==, 0);
  g_assert_null (shk_table_keeper_get_error (keeper));
}

static void
test_cancel (void)
{
  ShkTableSet set = shk_table_set_for_folder (use_empty_data_folder ());
  ShkTableKeeper *keeper = shk_table_keeper_new (&set);

  shk_table_keeper_start (keeper, SHK_TABLE_WORK_MAKING);
  shk_table_keeper_cancel (keeper);
  g_assert_cmpuint (finish (keeper).n_sound, <, 44);
  g_assert_null (shk_table_keeper_get_error (keeper));

  shk_table_keeper_start (keeper, SHK_TABLE_WORK_MAKING);
  g_object_unref (keeper);
  g_assert_cmpuint (shk_table_set_survey (&set, NULL, NULL).n_sound, <, 44);
}

static void
test_error (void)
{
  g_autofree char *folder = g_build_filename (use_empty_data_folder (), "tables", NULL);
  ShkTableSet set = { .folder = folder, .max_pieces = 2 };
  g_autoptr (ShkTableKeeper) keeper = shk_table_keeper_new (&set);

  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  run (keeper, SHK_TABLE_WORK_MAKING);
  run (keeper, SHK_TABLE_WORK_CHECKING);
  g_assert_error (shk_table_keeper_get_error (keeper), G_FILE_ERROR, G_FILE_ERROR_NOTDIR);

  g_assert_cmpint (g_remove (folder), ==, 0);
  g_assert_cmpuint (run (keeper, SHK_TABLE_WORK_MAKING).n_sound, ==, 4);
  g_assert_null (shk_table_keeper_get_error (keeper));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-keeper/make-and-remove", test_make_and_remove);
  g_test_add_func ("/table-keeper/cancel", test_cancel);
  g_test_add_func ("/table-keeper/error", test_error);
  return g_test_run ();
}
