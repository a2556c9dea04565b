#include "draw/shk-geometry.h"

#include <math.h>

/* In squares. A frame narrower than this has its coordinates inside the outer squares. */
#define MIN_LETTERED_FRAME 0.25

ShkGeometry
shk_geometry_for_square (ShkTheme *theme, int square)
{
  return (ShkGeometry){ .square = square,
                        .margin = (int) ceil (square * shk_theme_get_frame (theme)) };
}

ShkGeometry
shk_geometry_fit (ShkTheme *theme, int size)
{
  ShkGeometry geometry = shk_geometry_for_square (theme, MAX (size / 8, 1));

  while (geometry.square > 1 && shk_geometry_get_size (&geometry) > size)
    geometry = shk_geometry_for_square (theme, geometry.square - 1);

  return geometry;
}

int
shk_geometry_get_size (const ShkGeometry *geometry)
{
  return 8 * geometry->square + 2 * geometry->margin;
}

static ShkSquare
as_seen (const ShkGeometry *geometry, ShkSquare square)
{
  return geometry->flipped ? SHK_N_SQUARES - 1 - square : square;
}

ShkPoint
shk_geometry_get_centre (const ShkGeometry *geometry, ShkSquare square)
{
  ShkSquare seen = as_seen (geometry, square);

  return (ShkPoint){ geometry->margin + (shk_square_file (seen) + 0.5) * geometry->square,
                     geometry->margin + (7.5 - shk_square_rank (seen)) * geometry->square };
}

ShkSquare
shk_geometry_pick (const ShkGeometry *geometry, ShkPoint point)
{
  double column = (point.x - geometry->margin) / geometry->square;
  double row = (point.y - geometry->margin) / geometry->square;

  if (column < 0 || column >= 8 || row < 0 || row >= 8)
    return SHK_NO_SQUARE;

  return as_seen (geometry, shk_square_at ((int) column, 7 - (int) row));
}

static void
set_font (PangoLayout *layout, double size)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

ShkPoint
shk_geometry_lay_out_coordinate (const ShkGeometry *geometry, int index, PangoLayout *layout)
{
  gboolean is_file = index < 8;
  char text = (char) (is_file ? 'a' + index : '1' + index - 8);
  ShkPoint centre = shk_geometry_get_centre (geometry, shk_square_at (index % 8, index % 8));
  double band = MAX (geometry->margin, geometry->square * MIN_LETTERED_FRAME);
  PangoRectangle extents;

  /* Small boards need letters that fill more of the frame to stay legible. */
  set_font (layout, MIN (band * 0.68, band * 0.34 + 5));
  pango_layout_set_text (layout, &text, 1);
  pango_layout_get_pixel_extents (layout, NULL, &extents);

  if (is_file)
    centre.y = shk_geometry_get_size (geometry) - band / 2;
  else
    centre.x = band / 2;

  return (ShkPoint){ round (centre.x - extents.width / 2.0),
                     round (centre.y - extents.height / 2.0) };
}

ShkPoint
shk_geometry_lay_out_number (const ShkGeometry *geometry,
                             ShkSquare square,
                             ShkRuleSet rule_set,
                             PangoLayout *layout)
{
  ShkPoint centre = shk_geometry_get_centre (geometry, square);
  double reach = geometry->square * 0.47;
  PangoRectangle ink;

  set_font (layout, MIN (geometry->square * 0.33, geometry->square * 0.05 + 9));
  pango_layout_set_text (layout, shk_square_get_label (square, rule_set), -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  return (ShkPoint){ round (centre.x - reach), round (centre.y - reach - ink.y + 1) };
}
