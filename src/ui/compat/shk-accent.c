#include "ui/compat/shk-accent.h"

GdkRGBA
shk_get_accent_color (void)
{
  GdkRGBA color;

#if ADW_CHECK_VERSION(1, 6, 0)
  adw_accent_color_to_rgba (adw_style_manager_get_accent_color (adw_style_manager_get_default ()),
                            &color);
#else
  gdk_rgba_parse (&color, "#3584e4");
#endif

  return color;
}
