#include "config.h"

#include "draw/shk-draw-process.h"

#include <glib/gi18n.h>

#define PROGRAM "shashki-draw"

/* Before it is installed, it lies beside the program that runs it. */
static char *
find_program (void)
{
  g_autofree char *own_path = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *own_folder = own_path != NULL ? g_path_get_dirname (own_path) : NULL;
  g_autofree char *beside = own_path != NULL ? g_build_filename (own_folder, PROGRAM, NULL) : NULL;

  if (beside != NULL && g_file_test (beside, G_FILE_TEST_IS_EXECUTABLE))
    return g_steal_pointer (&beside);

  return g_build_filename (SHK_LIBEXECDIR, PROGRAM, NULL);
}

/* Started early, and waiting to be asked for a sheet. */
static GSubprocess *warm_process;

static GSubprocess *
launch (const char *job, GError **error)
{
  g_autofree char *program = find_program ();

  /* To close the other descriptors, GLib would fork the whole of this process. */
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                               | G_SUBPROCESS_FLAGS_INHERIT_FDS,
                           error, program, job, NULL);
}

void
shk_draw_process_warm_up (void)
{
  g_atomic_pointer_set (&warm_process, launch ("sheet", NULL));
}

/* The program reads all of its request before it writes, so neither side can wait for ever. */
static GBytes *
exchange (GSubprocess *process, GVariant *request, GError **error)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (!g_output_stream_write_all (input, g_variant_get_data (request), g_variant_get_size (request),
                                  NULL, NULL, error)
      || !g_output_stream_close (input, NULL, error))
    return NULL;

  gssize size = g_output_stream_splice (output, g_subprocess_get_stdout_pipe (process),
                                        G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, error);

  if (size < 0 || !g_subprocess_wait (process, NULL, error))
    return NULL;

  /* The stream grew by doubling, and a sheet is kept for long. */
  return g_bytes_new_take (
      g_realloc (g_memory_output_stream_steal_data (G_MEMORY_OUTPUT_STREAM (output)), size), size);
}

static GBytes *
run (const char *job, ShkTheme *theme, GVariant *details, GError **error)
{
  g_autoptr (GVariant) request = g_variant_ref_sink (
      g_variant_new (SHK_DRAW_REQUEST_TYPE, shk_theme_to_variant (theme), details));
  GSubprocess *warm =
      g_str_equal (job, "sheet") ? g_atomic_pointer_exchange (&warm_process, NULL) : NULL;
  g_autoptr (GSubprocess) process = warm != NULL ? warm : launch (job, error);
  g_autoptr (GBytes) answer = process != NULL ? exchange (process, request, error) : NULL;

  if (answer == NULL || g_subprocess_get_successful (process))
    return g_steal_pointer (&answer);

  gsize length;
  const char *text = g_bytes_get_data (answer, &length);
  gboolean has_reason = length > 0 && g_subprocess_get_if_exited (process)
                        && g_utf8_validate_len (text, length, NULL);
  g_autofree char *reason = has_reason ? g_strndup (text, length) : NULL;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       /* Translators: the drawing of a picture, and not a drawn game. */
                       has_reason ? reason : _ ("Drawing stopped unexpectedly"));

  return NULL;
}

gboolean
shk_draw_process_check (ShkTheme *theme, GError **error)
{
  g_autoptr (GBytes) answer = run ("check", theme, g_variant_new ("()"), error);

  return answer != NULL;
}

GBytes *
shk_draw_process_draw_sheet (const ShkSheet *sheet, GError **error)
{
  g_autoptr (GBytes) pixels =
      run ("sheet", sheet->theme,
           g_variant_new (SHK_DRAW_SHEET_TYPE, sheet->square, sheet->pictures), error);

  /* An update can replace the program while this one runs. */
  if (pixels != NULL && g_bytes_get_size (pixels) != shk_sheet_get_size (sheet))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("Drawing stopped unexpectedly"));
      return NULL;
    }

  return g_steal_pointer (&pixels);
}

GBytes *
shk_draw_process_render_diagram (const ShkDiagram *diagram,
                                 ShkTheme *theme,
                                 int size,
                                 ShkImageFormat format,
                                 GError **error)
{
  g_return_val_if_fail (diagram->n_routes == 0, NULL);

  const ShkPosition *position = &diagram->position;

  return run ("diagram", theme,
              g_variant_new (SHK_DRAW_DIAGRAM_TYPE, position->pieces[SHK_WHITE],
                             position->pieces[SHK_BLACK], position->kings, position->rule_set,
                             diagram->flipped, size, format),
              error);
}
