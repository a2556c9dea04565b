#pragma once

#include <gdk/gdk.h>

typedef enum
{
  SHK_HELP_TITLE,
  SHK_HELP_HEADING,
  SHK_HELP_PARAGRAPH,
} ShkHelpBlockKind;

typedef struct
{
  ShkHelpBlockKind kind;
  /* Pango markup. */
  char *markup;
  /* Set in a paragraph that describes a figure: its file, as the page names it, and its picture,
   * for the reader of the page to load. */
  char *source;
  GdkTexture *texture;
} ShkHelpBlock;

void shk_help_block_free (gpointer data);

/* Adds a page's titles, paragraphs and figures to @blocks; lists and tables lose their shape. On
 * success, @next is the id of the page that follows, or NULL. */
gboolean shk_mallard_parse (const char *page, GPtrArray *blocks, char **next, GError **error);
