#pragma once

#include <pango/pangocairo.h>

/* Pages that are drawn once, in black and measured in points, and then printed or saved as PDF.
 * Text and blocks flow down two columns. One thread at a time may use it. */
typedef struct _ShkPrintout ShkPrintout;

typedef struct
{
  double width;
  double height;
} ShkPaper;

#define SHK_PAPER_A4 ((ShkPaper){ 595.276, 841.890 })
#define SHK_PAPER_LETTER ((ShkPaper){ 612, 792 })

ShkPrintout *shk_printout_new (ShkPaper paper);
void shk_printout_free (ShkPrintout *printout);

/* Starts a page with a heading. Both texts are plain, and @subtitle may be NULL. Returns the room
 * below it. Pages that the flow runs on to repeat the title. */
cairo_rectangle_t
shk_printout_begin_page (ShkPrintout *printout, const char *title, const char *subtitle);

/* Of the page that was begun last. */
cairo_t *shk_printout_get_cairo (ShkPrintout *printout);

/* Wraps at @width. @font is such as "Sans Bold 10". */
PangoLayout *
shk_printout_lay_out (ShkPrintout *printout, const char *font, double width, const char *markup);

void shk_printout_add_paragraph (ShkPrintout *printout, const char *markup);

/* Takes the next @height of a column, which may be on a new page. */
cairo_rectangle_t shk_printout_add_block (ShkPrintout *printout, double height);

guint shk_printout_get_n_pages (const ShkPrintout *printout);
void shk_printout_draw_page (const ShkPrintout *printout, guint index, cairo_t *cr);
GBytes *shk_printout_to_pdf (const ShkPrintout *printout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkPrintout, shk_printout_free)
