#include "print/shk-printout.h"

#include <cairo-pdf.h>

/* Wider than what any printer leaves blank. */
#define MARGIN 42
#define FOOTER_HEIGHT 10
#define HEADING_GAP 10
#define COLUMN_GAP 24
#define PARAGRAPH_GAP 6
#define N_COLUMNS 2
#define POINTS_PER_INCH 72

#define BODY_FONT "Sans 10"

struct _ShkPrintout
{
  ShkPaper paper;
  PangoContext *context;
  /* Of recording surfaces. */
  GPtrArray *pages;
  char *title;

  cairo_t *cr;
  cairo_rectangle_t room;
  guint column;
  double y;
};

ShkPrintout *
shk_printout_new (ShkPaper paper)
{
  ShkPrintout *printout = g_new0 (ShkPrintout, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  printout->paper = paper;
  printout->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  printout->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());

  /* Paper has no pixels to fit the letters to. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (printout->context, options);
  pango_cairo_context_set_resolution (printout->context, POINTS_PER_INCH);
  pango_context_set_round_glyph_positions (printout->context, FALSE);
  cairo_font_options_destroy (options);

  return printout;
}

void
shk_printout_free (ShkPrintout *printout)
{
  g_clear_pointer (&printout->cr, cairo_destroy);
  g_ptr_array_unref (printout->pages);
  g_object_unref (printout->context);
  g_free (printout->title);
  g_free (printout);
}

cairo_t *
shk_printout_get_cairo (ShkPrintout *printout)
{
  return printout->cr;
}

PangoLayout *
shk_printout_lay_out (ShkPrintout *printout, const char *font, double width, const char *markup)
{
  PangoLayout *layout = pango_layout_new (printout->context);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);

  pango_layout_set_font_description (layout, description);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_markup (layout, markup, -1);

  return layout;
}

/* One line across the page. Returns its height. */
static double
draw_line (ShkPrintout *printout,
           double y,
           const char *font,
           PangoAlignment alignment,
           const char *text)
{
  g_autoptr (PangoLayout) layout =
      shk_printout_lay_out (printout, font, printout->paper.width - 2 * MARGIN, "");
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_get_size (layout, NULL, &height);
  cairo_move_to (printout->cr, MARGIN, y);
  pango_cairo_show_layout (printout->cr, layout);

  return pango_units_to_double (height);
}

cairo_rectangle_t
shk_printout_begin_page (ShkPrintout *printout, const char *title, const char *subtitle)
{
  ShkPaper paper = printout->paper;
  cairo_surface_t *page = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, paper.width, paper.height });
  g_autofree char *old_title = g_steal_pointer (&printout->title);
  g_autofree char *number = g_strdup_printf ("%u", printout->pages->len + 1);
  double bottom = paper.height - MARGIN - FOOTER_HEIGHT;
  double top = MARGIN;

  g_ptr_array_add (printout->pages, page);
  g_clear_pointer (&printout->cr, cairo_destroy);
  printout->cr = cairo_create (page);
  printout->title = g_strdup (title != NULL ? title : old_title);

  top += draw_line (printout, top, "Sans Bold 15", PANGO_ALIGN_LEFT, printout->title);
  if (subtitle != NULL)
    top += PARAGRAPH_GAP
           + draw_line (printout, top + PARAGRAPH_GAP, BODY_FONT, PANGO_ALIGN_LEFT, subtitle);
  draw_line (printout, paper.height - MARGIN - FOOTER_HEIGHT / 2.0, "Sans 8", PANGO_ALIGN_CENTER,
             number);

  top += HEADING_GAP;
  printout->room = (cairo_rectangle_t){ MARGIN, top, paper.width - 2 * MARGIN, bottom - top };
  printout->column = 0;
  printout->y = top;

  return printout->room;
}

static double
get_column_width (ShkPrintout *printout)
{
  return (printout->room.width - COLUMN_GAP) / N_COLUMNS;
}

cairo_rectangle_t
shk_printout_add_block (ShkPrintout *printout, double height)
{
  double width = get_column_width (printout);

  if (printout->y + height > printout->room.y + printout->room.height)
    {
      printout->y = printout->room.y;
      if (++printout->column == N_COLUMNS)
        shk_printout_begin_page (printout, NULL, NULL);
    }

  printout->y += height;

  return (cairo_rectangle_t){ printout->room.x + printout->column * (width + COLUMN_GAP),
                              printout->y - height, width, height };
}

void
shk_printout_add_paragraph (ShkPrintout *printout, const char *markup)
{
  g_autoptr (PangoLayout) layout =
      shk_printout_lay_out (printout, BODY_FONT, get_column_width (printout), markup);

  for (const GSList *item = pango_layout_get_lines_readonly (layout); item != NULL;
       item = item->next)
    {
      PangoRectangle extents;

      pango_layout_line_get_extents (item->data, NULL, &extents);

      cairo_rectangle_t line =
          shk_printout_add_block (printout, pango_units_to_double (extents.height) + 1);

      cairo_move_to (printout->cr, line.x, line.y - pango_units_to_double (extents.y));
      pango_cairo_show_layout_line (printout->cr, item->data);
    }

  printout->y += PARAGRAPH_GAP;
}

guint
shk_printout_get_n_pages (const ShkPrintout *printout)
{
  return printout->pages->len;
}

void
shk_printout_draw_page (const ShkPrintout *printout, guint index, cairo_t *cr)
{
  cairo_set_source_surface (cr, printout->pages->pdata[index], 0, 0);
  cairo_paint (cr);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

GBytes *
shk_printout_to_pdf (const ShkPrintout *printout)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, printout->paper.width, printout->paper.height);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < printout->pages->len; i++)
    {
      shk_printout_draw_page (printout, i, cr);
      cairo_show_page (cr);
    }

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  return g_byte_array_free_to_bytes (bytes);
}
