#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "rules/shk-position.h"

typedef enum
{
  SHK_COLOR_COORDINATES,
  SHK_COLOR_LAST_MOVE,
  SHK_COLOR_SELECTION,
  SHK_COLOR_TARGET,
  SHK_COLOR_RING,
  SHK_COLOR_FOCUS,
  SHK_COLOR_ARROW,
  SHK_N_COLORS,
} ShkColorRole;

typedef struct
{
  float red;
  float green;
  float blue;
  float alpha;
} ShkColor;

/* The pictures and colours of one look; docs/themes.md describes its folder. It never changes once
 * loaded, so any thread may paint with it. */
#define SHK_TYPE_THEME (shk_theme_get_type ())
G_DECLARE_FINAL_TYPE (ShkTheme, shk_theme, SHK, THEME, GObject)

/* @name, if given, replaces the folder's own. */
ShkTheme *shk_theme_load (GFile *folder, const char *name, GError **error);

/* Loading only reads the pictures; this also tries each, to find the broken and the slow. */
gboolean shk_theme_check (ShkTheme *self, GError **error);

const char *shk_theme_get_id (ShkTheme *self);
const char *shk_theme_get_name (ShkTheme *self);
ShkColor shk_theme_get_color (ShkTheme *self, ShkColorRole role);

/* The frame's width and its corners' radius, in squares. */
double shk_theme_get_frame (ShkTheme *self);
double shk_theme_get_corner (ShkTheme *self);

/* Hexadecimal digits, which are the same for two themes only if they paint alike. */
char *shk_theme_dup_fingerprint (ShkTheme *self);

/* Both paint with squares of side @square, the first of which has its corner at @x, @y. */
void shk_theme_paint_board (ShkTheme *self, cairo_t *cr, double x, double y, double square);
void shk_theme_paint_piece (ShkTheme *self,
                            cairo_t *cr,
                            ShkPiece piece,
                            double x,
                            double y,
                            double square);
