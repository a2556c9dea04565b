#pragma once

#include "draw/shk-diagram.h"
#include "draw/shk-sheet.h"

/* Each of these runs shashki-draw and waits for it. In a process of its own, a picture that never
 * ends can be stopped, and librsvg costs the window neither time at its start nor memory. */

/* The program's argument names a job. It reads a variant of the theme and the job's details, and
 * writes the result, or else the reason for failing. */
#define SHK_DRAW_REQUEST_TYPE "(vv)"
#define SHK_DRAW_SHEET_TYPE "(iu)"
#define SHK_DRAW_DIAGRAM_TYPE "(tttubiu)"

/* Loading a theme only reads its pictures; this tries each, to find the broken and the slow. */
gboolean shk_draw_process_check (ShkTheme *theme, GError **error);

GBytes *shk_draw_process_draw_sheet (const ShkSheet *sheet, GError **error);

/* As shk_diagram_render(), for a diagram with no routes. */
GBytes *shk_draw_process_render_diagram (const ShkDiagram *diagram,
                                         ShkTheme *theme,
                                         int size,
                                         ShkImageFormat format,
                                         GError **error);

/* Starts the process for the next sheet, so that its libraries are loaded by then. Call it once. */
void shk_draw_process_warm_up (void);
