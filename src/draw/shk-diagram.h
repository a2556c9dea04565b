#pragma once

#include "draw/shk-theme.h"
#include "rules/shk-route.h"

typedef enum
{
  SHK_IMAGE_PNG,
  SHK_IMAGE_SVG,
} ShkImageFormat;

/* A still picture of a position, with an arrow along each route and a cross on what it takes. */
typedef struct
{
  ShkPosition position;
  gboolean flipped;
  const ShkRoute *routes;
  guint n_routes;
} ShkDiagram;

/* The bytes of an image file at most @size pixels wide. */
GBytes *
shk_diagram_render (const ShkDiagram *diagram, ShkTheme *theme, int size, ShkImageFormat format);
