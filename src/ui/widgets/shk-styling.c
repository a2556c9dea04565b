#include "ui/widgets/shk-styling.h"

/* In pixels: 11 points at 96 dots an inch. */
#define USUAL_FONT_SIZE 14.7

void
shk_widget_set_style (gpointer widget, const char *name, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

int
shk_widget_scale_with_text (gpointer widget, int size)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  double pixels = pango_units_to_double (pango_font_description_get_size (font));

  return (int) (size * MAX (pixels / USUAL_FONT_SIZE, 1));
}
