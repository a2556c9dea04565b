#include "ui/help/shk-mallard.h"

typedef struct
{
  GPtrArray *blocks;
  char *next;
  /* Of the figure being read. */
  char *source;
  /* NULL between blocks. */
  GString *markup;
} Reader;

typedef struct
{
  const char *element;
  const char *open;
  const char *close;
} Style;

static const Style styles[] = {
  /* A line must not break at the hyphen of a move. */
  { "code", "<span weight='bold' allow_breaks='false'>", "</span>" },
  { "em", "<i>", "</i>" },
  { "gui", "<b>", "</b>" },
  { "key", "<b>", "</b>" },
};

void
shk_help_block_free (gpointer data)
{
  ShkHelpBlock *block = data;

  g_free (block->markup);
  g_free (block->source);
  g_clear_object (&block->texture);
  g_free (block);
}

static const Style *
find_style (const char *element)
{
  static const Style plain = { NULL, "", "" };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_str_equal (element, styles[i].element))
      return &styles[i];

  return &plain;
}

static const char *
find_attribute (const char **names, const char **values, const char *name)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];

  return NULL;
}

static gboolean
is_within (GMarkupParseContext *context, const char *element)
{
  for (const GSList *item = g_markup_parse_context_get_element_stack (context)->next; item != NULL;
       item = item->next)
    if (g_str_equal (item->data, element))
      return TRUE;

  return FALSE;
}

static gboolean
is_block (GMarkupParseContext *context, const char *element)
{
  return (g_str_equal (element, "p") || g_str_equal (element, "title"))
         && !is_within (context, "info") && !is_within (context, "p")
         && !is_within (context, "title");
}

static void
replace (char **text, const char *value)
{
  g_free (*text);
  *text = g_strdup (value);
}

static void
on_start (GMarkupParseContext *context,
          const char *element,
          const char **names,
          const char **values,
          gpointer data,
          GError **error)
{
  Reader *reader = data;

  if (reader->markup != NULL)
    g_string_append (reader->markup, find_style (element)->open);
  else if (is_block (context, element))
    reader->markup = g_string_new (NULL);
  else if (g_str_equal (element, "media"))
    replace (&reader->source, find_attribute (names, values, "src"));
  else if (g_str_equal (element, "link")
           && g_strcmp0 (find_attribute (names, values, "type"), "next") == 0)
    replace (&reader->next, find_attribute (names, values, "xref"));
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->markup == NULL)
    {
      g_clear_pointer (&reader->source, g_free);
      return;
    }
  if (!is_block (context, element))
    {
      g_string_append (reader->markup, find_style (element)->close);
      return;
    }

  ShkHelpBlock *block = g_new0 (ShkHelpBlock, 1);

  if (g_str_equal (element, "p"))
    block->kind = SHK_HELP_PARAGRAPH;
  else
    block->kind = is_within (context, "section") ? SHK_HELP_HEADING : SHK_HELP_TITLE;
  block->markup = g_strstrip (g_string_free (g_steal_pointer (&reader->markup), FALSE));
  block->source = g_steal_pointer (&reader->source);
  g_ptr_array_add (reader->blocks, block);
}

static void
on_text (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer data,
         GError **error)
{
  GString *markup = ((Reader *) data)->markup;

  if (markup == NULL)
    return;

  g_autofree char *escaped = g_markup_escape_text (text, (gssize) length);
  const Style *style = find_style (g_markup_parse_context_get_element (context));

  /* The page's own line breaks and indentation mean nothing. Spaces go outside the style, so that a
   * line may still break between moves. */
  for (const char *c = escaped; *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      g_string_append_c (markup, *c);
    else if (c == escaped || !g_ascii_isspace (c[-1]))
      g_string_append_printf (markup, "%s %s", style->close, style->open);
}

gboolean
shk_mallard_parse (const char *page, GPtrArray *blocks, char **next, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  Reader reader = { blocks };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &reader, NULL);
  gboolean parsed = g_markup_parse_context_parse (context, page, -1, error)
                    && g_markup_parse_context_end_parse (context, error);

  if (parsed)
    *next = g_steal_pointer (&reader.next);
  if (reader.markup != NULL)
    g_string_free (reader.markup, TRUE);
  g_free (reader.next);
  g_free (reader.source);

  return parsed;
}
