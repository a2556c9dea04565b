/* Draws symbolic icons at their usual size, in the PNG form that GTK recolours: black stands for
 * the foreground. GTK 4.8 reads those by itself, where an SVG first costs it an image loader, the
 * MIME database and three renderings. Other sizes and scales still use the SVG.
 * A level's portrait is drawn large, and keeps its colours. */

#include <librsvg/rsvg.h>

#define ICON_SIZE 16
#define PORTRAIT_SIZE 192

static gboolean
convert (const char *source, const char *target, gboolean portrait, GError **error)
{
  int size = portrait ? PORTRAIT_SIZE : ICON_SIZE;
  RsvgHandle *svg = rsvg_handle_new_from_file (source, error);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);
  gboolean drawn =
      svg != NULL
      && rsvg_handle_render_document (svg, cr, &(RsvgRectangle){ 0, 0, size, size }, error);

  cairo_set_operator (cr, CAIRO_OPERATOR_IN);
  if (!portrait)
    cairo_paint (cr);

  cairo_status_t status = cairo_surface_write_to_png (surface, target);

  if (drawn && status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", target,
                 cairo_status_to_string (status));

  g_clear_object (&svg);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return drawn && status == CAIRO_STATUS_SUCCESS;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  gboolean portrait = argc == 4 && g_str_equal (argv[1], "--portrait");

  if (argc != 3 && !portrait)
    {
      g_printerr ("Usage: make-bitmap [--portrait] SVG PNG\n");
      return 2;
    }

  if (!convert (argv[argc - 2], argv[argc - 1], portrait, &error))
    g_printerr ("%s\n", error->message);

  return error != NULL;
}
