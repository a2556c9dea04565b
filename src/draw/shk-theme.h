#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "rules/shk-position.h"

/* A theme has a picture for each ShkPiece, and then this. */
#define SHK_BOARD_PICTURE SHK_N_PIECES
#define SHK_N_PICTURES (SHK_N_PIECES + 1)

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

/* All that another process needs to paint with it. Any other variant gives NULL. */
GVariant *shk_theme_to_variant (ShkTheme *self);
ShkTheme *shk_theme_new_from_variant (GVariant *variant);

const char *shk_theme_get_id (ShkTheme *self);
const char *shk_theme_get_name (ShkTheme *self);
ShkColor shk_theme_get_color (ShkTheme *self, ShkColorRole role);

/* The frame's width and its corners' radius, in squares. */
double shk_theme_get_frame (ShkTheme *self);
double shk_theme_get_corner (ShkTheme *self);

/* Hexadecimal digits, which are the same for two themes only if they paint alike. */
char *shk_theme_dup_fingerprint (ShkTheme *self);

/* The text of an SVG file, and that file's name in the folder. */
GBytes *shk_theme_get_picture (ShkTheme *self, int picture);
const char *shk_theme_get_file_name (int picture);
