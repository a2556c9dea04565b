#include "ui/shk-diagram-export.h"

#include <glib/gi18n.h>

#include "draw/shk-draw-process.h"
#include "ui/shk-export.h"
#include "ui/shk-look.h"

#define DIAGRAM_SIZE 880

typedef struct
{
  ShkDiagram diagram;
  ShkTheme *theme;
  ShkImageFormat format;
} Export;

static void
export_free (gpointer export)
{
  g_object_unref (((Export *) export)->theme);
  g_free (export);
}

static GBytes *
render (gpointer data, GError **error)
{
  Export *export = data;

  return shk_draw_process_render_diagram (&export->diagram, export->theme, DIAGRAM_SIZE,
                                          export->format, error);
}

void
shk_export_diagram (ShkPage *page, ShkImageFormat format)
{
  gboolean png = format == SHK_IMAGE_PNG;
  ShkBoard *board = shk_page_get_board (page);
  Export export = { { *shk_board_get_position (board), shk_board_get_flipped (board) },
                    g_object_ref (shk_look_get_theme (shk_look_get_default ())),
                    format };

  shk_export (page,
              &(ShkFileRequest){ _ ("Export Diagram"), png ? _ ("PNG Images") : _ ("SVG Images"),
                                 png ? "png" : "svg", _ ("Position") },
              render, g_memdup2 (&export, sizeof export), export_free);
}
