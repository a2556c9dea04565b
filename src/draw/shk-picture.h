#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* A picture is the text of an SVG file. It can refer to nothing outside itself. */

/* Fits it into a square of side @side. */
gboolean
shk_picture_paint (GBytes *svg, cairo_t *cr, double x, double y, double side, GError **error);

/* Refuses a picture that is broken, or would take many seconds to paint at @side pixels. Painting
 * cannot be cancelled, so this is the only protection. It never takes long itself. */
gboolean shk_picture_check (GBytes *svg, int side, GError **error);
