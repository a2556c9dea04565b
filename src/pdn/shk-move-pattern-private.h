#pragma once

#include "rules/shk-route.h"

/* A move as it was written, before any position gives it a meaning. */
typedef struct
{
  /* Where the piece may start: one square, or a whole file in short notation. */
  ShkBitboard origins;
  /* The other squares named, of which the last is where it ends. */
  guint8 landings[SHK_MAX_PIECES];
  guint8 n_landings;
  gboolean says_capture;
  gboolean has_sign;
  gboolean is_numbered;
  /* It names a square such as 46 or j3, and so fits nothing. */
  gboolean off_board;
} ShkMovePattern;

/* Reads a move at the start of valid UTF-8. Returns its end, or NULL if there is none. */
const char *shk_move_pattern_scan (ShkMovePattern *pattern, const char *text);

/* The same for one named square. One of a larger board is SHK_NO_SQUARE. */
const char *shk_move_pattern_scan_square (const char *text, ShkSquare *square);
