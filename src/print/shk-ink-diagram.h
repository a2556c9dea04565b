#pragma once

#include "pdn/shk-node.h"
#include "print/shk-printout.h"

/* Draws the position after @node, and its arrows and marks, into a square of @size with its
 * coordinates. It uses only black lines and white, since a photocopier turns grays into blots. */
void
shk_ink_diagram_draw (ShkPrintout *printout, const ShkNode *node, double x, double y, double size);

/* How far the board's own left edge is from that of the square. */
double shk_ink_diagram_get_indent (double size);

/* A man of @side, which fills most of a square of @size. */
void shk_ink_diagram_draw_man (cairo_t *cr, ShkSide side, double x, double y, double size);
