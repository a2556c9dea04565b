#pragma once

#include <gtk/gtk.h>

/* A line may break after the hyphen of "c3-d4", or between a move and its number. These prevent
 * that in prose, and leave the text itself as it is. */

/* Finds the first move in @text, with any number and mark: "12… c3-d4?!". NULL if there is none. */
const char *shk_find_move_in_text (const char *text, const char **end);

/* As gtk_label_set_text(), for a label that wraps and has no attributes of its own. */
void shk_label_set_text_with_moves (GtkLabel *label, const char *text);
