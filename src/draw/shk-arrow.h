#pragma once

#include "draw/shk-geometry.h"
#include "rules/shk-route.h"

/* A move drawn on a board. A @strength under 1 makes it thinner and fainter. */
typedef struct
{
  ShkRoute route;
  double strength;
  /* A mistake is red, since the theme's color means advice. */
  gboolean mistaken;
} ShkArrow;

void
shk_arrow_paint (const ShkArrow *arrow, cairo_t *cr, ShkTheme *theme, const ShkGeometry *geometry);

/* One straight arrow, between any two squares. */
void shk_arrow_paint_hop (cairo_t *cr,
                          ShkColor color,
                          const ShkGeometry *geometry,
                          ShkSquare from,
                          ShkSquare to,
                          double strength);
