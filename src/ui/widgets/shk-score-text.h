#pragma once

#include <gtk/gtk.h>

#include "pdn/shk-record.h"

/* Where a move stands in the text, in characters. */
typedef struct
{
  ShkNode *node;
  int start;
  int end;
} ShkMoveSpan;

/* Gives a new buffer the styles that writing uses. */
void shk_score_text_prepare (GtkTextBuffer *buffer);

/* Fits those styles to the color and the size of the text in @view. */
void shk_score_text_suit_view (GtkTextView *view);

/* Replaces the buffer's text. @marks are a cursor's. Returns an array of ShkMoveSpan. */
GArray *shk_score_text_write (GtkTextBuffer *buffer, const ShkRecord *record, GBytes *marks);
