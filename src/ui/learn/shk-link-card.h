#pragma once

#include <gtk/gtk.h>

/* A button that looks like a row, with "icon", "title", "subtitle" and, in place of its arrow,
 * a "count". The arrow keys pass over a list among other widgets, but find these. */
#define SHK_TYPE_LINK_CARD (shk_link_card_get_type ())
G_DECLARE_FINAL_TYPE (ShkLinkCard, shk_link_card, SHK, LINK_CARD, GtkButton)
