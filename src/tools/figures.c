/* Draws the figures of the help. */

#include "draw/shk-diagram.h"
#include "draw/shk-theme-catalogue.h"
#include "tools/figure-table.h"

#define THEME "wood"
#define SIZE 360

static gboolean
draw (const Figure *figure, ShkTheme *theme, const char *folder, GError **error)
{
  const ShkDiagram diagram = {
    .position = figure->position,
    .routes = &g_array_index (figure->routes, ShkRoute, 0),
    .n_routes = figure->routes->len,
  };
  g_autoptr (GBytes) image = shk_diagram_render (&diagram, theme, SIZE, SHK_IMAGE_PNG);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, figure->name);

  return g_file_set_contents (path, g_bytes_get_data (image, NULL),
                              (gssize) g_bytes_get_size (image), error);
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    {
      g_printerr ("Usage: shashki-figures TABLE FOLDER\n");
      return 2;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (ShkTheme) theme = shk_theme_catalogue_load_built_in (THEME);
  g_autoptr (GPtrArray) figures = figure_table_load (argv[1], &error);

  for (guint i = 0; error == NULL && i < figures->len; i++)
    draw (figures->pdata[i], theme, argv[2], &error);

  if (error != NULL)
    g_printerr ("%s\n", error->message);

  return error != NULL;
}
