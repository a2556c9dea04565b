#include "ui/widgets/shk-score-text.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "ui/analysis/shk-marks.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-styling.h"
#include "ui/widgets/shk-whole-moves.h"

#define WHITE_COLUMN 42
#define BLACK_COLUMN 138
#define NOTE_MARGIN 26
#define NOTE_SCALE 0.92
#define NUMBER_OPACITY 0.7F

/* In characters. GTK's cost for a paragraph grows faster than its length, so a variation does not
 * join a crowded one, and a long one is broken. What is beyond the longest is left out. */
#define CROWDED_PARAGRAPH 120
#define LONG_PARAGRAPH 1000
#define LONGEST_COMMENT 50000
#define LONGEST_TEXT 400000

/* A stretch of text in one style. */
typedef struct
{
  const char *style;
  int start;
  int end;
} Run;

/* The buffer is given the text in one piece, since each insertion is slow. */
typedef struct
{
  GString *text;
  int length;
  GArray *runs;
  GArray *spans;
  Run paragraph;
} Writer;

static void write_variations (Writer *writer, const ShkNode *main_move, gboolean nested);

/* @style may be NULL. */
static void
put (Writer *writer, const char *text, const char *style)
{
  Run run = { style, writer->length, writer->length + (int) g_utf8_strlen (text, -1) };

  g_string_append (writer->text, text);
  writer->length = run.end;
  if (style != NULL)
    g_array_append_val (writer->runs, run);
}

static void
start_paragraph (Writer *writer, const char *style)
{
  if (writer->length > 0)
    put (writer, "\n", NULL);
  writer->paragraph.end = writer->length;
  g_array_append_val (writer->runs, writer->paragraph);
  writer->paragraph = (Run){ style, writer->length };
}

static void
put_omission (Writer *writer)
{
  start_paragraph (writer, "note");
  put (writer, _ ("The rest is too long to show."), "number");
}

static gboolean
goes_on (const Writer *writer, const ShkNode *node)
{
  return node != NULL && writer->length < LONGEST_TEXT;
}

static void
put_gap (Writer *writer)
{
  if (writer->length - writer->paragraph.start > LONG_PARAGRAPH)
    start_paragraph (writer, "note");
  else
    put (writer, "  ", NULL);
}

/* On a colored ground, which tells it from a mark that the record has. */
static void
put_mark (Writer *writer, ShkGlyph mark)
{
  g_autofree char *text = g_strconcat ("\u202F", shk_glyph_get_symbol (mark), "\u202F", NULL);

  put (writer, "\u202F", NULL);
  put (writer, text, shk_glyph_get_symbol (mark));
}

static void
put_move (Writer *writer, ShkNode *node, ShkGlyph mark)
{
  g_autofree char *text = shk_phrase_written_move (node);
  ShkMoveSpan span = { node, writer->length };

  put (writer, text, "unbroken");
  if (mark != SHK_GLYPH_NONE && mark != shk_node_get_mark (node)
      && !(mark == SHK_GLYPH_GOOD && shk_node_get_mark (node) == SHK_GLYPH_BRILLIANT))
    put_mark (writer, mark);
  span.end = writer->length;
  g_array_append_val (writer->spans, span);
}

static gboolean
opens_move (const ShkNode *node)
{
  return shk_position_is_reply (shk_node_get_position (node));
}

/* For the moves that a comment quotes. @prose ends the text so far, and starts at @offset. */
static void
keep_moves_whole (Writer *writer, const char *prose, int offset)
{
  const char *end;

  for (const char *move; (move = shk_find_move_in_text (prose, &end)) != NULL; prose = end)
    {
      Run run = { "quoted", offset + (int) g_utf8_strlen (prose, move - prose) };

      offset = run.end = run.start + (int) g_utf8_strlen (move, end - move);
      g_array_append_val (writer->runs, run);
    }
}

/* A file's line breaks suit its own width, not this one; only an empty line is meant as a break. A
 * very long paragraph is broken too: after a sentence if possible, or else a word, or anywhere. */
static void
put_comment (Writer *writer, const char *comment)
{
  Run run = { "comment", writer->length };
  gsize first_byte = writer->text->len;
  const char *at = comment;

  for (; *at != '\0' && writer->length - run.start < LONGEST_COMMENT; at = g_utf8_next_char (at))
    {
      int excess = (writer->length - writer->paragraph.start) / LONG_PARAGRAPH - 1;
      gboolean is_gap = *at == ' ' || *at == '\n';

      if (at[0] == '\n' && at[1] == '\n')
        {
          start_paragraph (writer, "note");
          at++;
          continue;
        }
      if (excess > 2 || (is_gap && (excess > 1 || (excess > 0 && at[-1] == '.'))))
        start_paragraph (writer, "note");
      if (!is_gap || writer->length > writer->paragraph.start)
        {
          g_string_append_unichar (writer->text, is_gap ? ' ' : g_utf8_get_char (at));
          writer->length++;
        }
    }

  run.end = writer->length;
  g_array_append_val (writer->runs, run);
  keep_moves_whole (writer, writer->text->str + first_byte, run.start);
  if (*at != '\0')
    put_omission (writer);
}

/* Returns whether there was a comment. */
static gboolean
put_comment_paragraph (Writer *writer, const char *comment)
{
  if (comment != NULL)
    {
      start_paragraph (writer, "note");
      put_comment (writer, comment);
    }

  return comment != NULL;
}

static void
write_line (Writer *writer, ShkNode *first)
{
  gboolean interrupted = TRUE;

  for (ShkNode *node = first; goes_on (writer, node); node = shk_node_get_first_child (node))
    {
      const char *before = shk_node_get_comment_before (node);
      const char *after = shk_node_get_comment_after (node);
      g_autofree char *number = g_strdup_printf (opens_move (node) ? "%u.\u00A0" : "%u…\u00A0",
                                                 shk_node_get_move_number (node));

      if (node != first)
        put_gap (writer);
      if (before != NULL)
        {
          put_comment (writer, before);
          put_gap (writer);
        }
      if (interrupted || before != NULL || opens_move (node))
        put (writer, number, "number");
      put_move (writer, node, SHK_GLYPH_NONE);
      if (after != NULL)
        {
          put_gap (writer);
          put_comment (writer, after);
        }

      interrupted = after != NULL;
      if (node != first && shk_node_get_next_sibling (node) != NULL)
        {
          write_variations (writer, node, TRUE);
          interrupted = TRUE;
        }
    }
}

static void
write_variations (Writer *writer, const ShkNode *main_move, gboolean nested)
{
  for (ShkNode *node = shk_node_get_next_sibling (main_move); goes_on (writer, node);
       node = shk_node_get_next_sibling (node))
    {
      if (nested && writer->length - writer->paragraph.start < CROWDED_PARAGRAPH)
        put_gap (writer);
      else
        start_paragraph (writer, "note");
      put (writer, "(", "number");
      write_line (writer, node);
      put (writer, ")", "number");
    }
}

static void
create_mark_style (GtkTextBuffer *buffer, ShkGlyph mark)
{
  GdkRGBA color = shk_mark_get_color (mark);

  gtk_text_buffer_create_tag (buffer, shk_glyph_get_symbol (mark), "background-rgba", &color,
                              "foreground", "black", "weight", PANGO_WEIGHT_BOLD, NULL);
}

void
shk_score_text_prepare (GtkTextBuffer *buffer)
{
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  gtk_text_buffer_create_tag (buffer, "row", "font-features", "tnum", NULL);
  gtk_text_buffer_create_tag (buffer, "note", "left-margin", NOTE_MARGIN, "scale", NOTE_SCALE,
                              NULL);
  gtk_text_buffer_create_tag (buffer, "comment", "style", PANGO_STYLE_ITALIC, NULL);
  gtk_text_buffer_create_tag (buffer, "quoted", "allow-breaks", FALSE, NULL);
  gtk_text_buffer_create_tag (buffer, "unbroken", "allow-breaks", FALSE, "weight",
                              PANGO_WEIGHT_MEDIUM, NULL);
  gtk_text_buffer_create_tag (buffer, "number", NULL);
  create_mark_style (buffer, SHK_GLYPH_GOOD);
  create_mark_style (buffer, SHK_GLYPH_DUBIOUS);
  create_mark_style (buffer, SHK_GLYPH_MISTAKE);
  create_mark_style (buffer, SHK_GLYPH_BLUNDER);
}

/* Changing a tag has the whole text measured again, so each is left alone if it is right. */
void
shk_score_text_suit_view (GtkTextView *view)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (gtk_text_view_get_buffer (view));
  GtkTextTag *row = gtk_text_tag_table_lookup (tags, "row");
  GtkTextTag *number = gtk_text_tag_table_lookup (tags, "number");
  int white_column = shk_widget_scale_with_text (view, WHITE_COLUMN);
  PangoTabArray *columns =
      pango_tab_array_new_with_positions (2, TRUE, PANGO_TAB_LEFT, white_column, PANGO_TAB_LEFT,
                                          shk_widget_scale_with_text (view, BLACK_COLUMN));
  GdkRGBA color = shk_widget_get_color (GTK_WIDGET (view));
  GdkRGBA *old_color;
  int old_indent;

  if (!adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    color.alpha *= NUMBER_OPACITY;
  g_object_get (row, "indent", &old_indent, NULL);
  g_object_get (number, "foreground-rgba", &old_color, NULL);

  /* A capture too long for its column goes below, clear of the numbers. */
  if (old_indent != -white_column)
    g_object_set (row, "tabs", columns, "indent", -white_column, NULL);
  if (old_color == NULL || !gdk_rgba_equal (old_color, &color))
    g_object_set (number, "foreground-rgba", &color, NULL);

  g_clear_pointer (&old_color, gdk_rgba_free);
  pango_tab_array_free (columns);
}

/* Only from the first paragraph that differs to the last. The others keep their measurements, so
 * the view stays where it is, and a click that was on its way lands on what was aimed at. */
static void
replace_text (GtkTextBuffer *buffer, const Writer *writer)
{
  const char *new = writer->text->str;
  g_autofree char *old = NULL;
  gsize head = 0;
  gsize tail = 0;
  GtkTextIter start;
  GtkTextIter end;

  g_object_get (buffer, "text", &old, NULL);

  gsize old_size = strlen (old);
  gsize size = writer->text->len;

  for (gsize i = 0; i < size && old[i] == new[i]; i++)
    head = new[i] == '\n' ? i + 1 : head;
  for (gsize i = 1; i <= MIN (old_size, size) - head && old[old_size - i] == new[size - i]; i++)
    tail = new[size - i] == '\n' ? i - 1 : tail;

  int first = (int) g_utf8_strlen (new, head);
  int n_kept = (int) g_utf8_strlen (new + size - tail, -1);

  gtk_text_buffer_get_iter_at_offset (buffer, &start, first);
  gtk_text_buffer_get_iter_at_offset (buffer, &end,
                                      gtk_text_buffer_get_char_count (buffer) - n_kept);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, new + head, (int) (size - head - tail));
  gtk_text_buffer_get_iter_at_offset (buffer, &end, first);
  gtk_text_buffer_remove_all_tags (buffer, &end, &start);

  for (guint i = 0; i < writer->runs->len; i++)
    {
      const Run *run = &g_array_index (writer->runs, Run, i);

      if (run->end <= first || run->start >= writer->length - n_kept)
        continue;
      gtk_text_buffer_get_iter_at_offset (buffer, &start, run->start);
      gtk_text_buffer_get_iter_at_offset (buffer, &end, run->end);
      gtk_text_buffer_apply_tag_by_name (buffer, run->style, &start, &end);
    }
}

GArray *
shk_score_text_write (GtkTextBuffer *buffer, const ShkRecord *record, GBytes *marks)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  Writer writer = { text, 0, runs, g_array_new (FALSE, FALSE, sizeof (ShkMoveSpan)), { "row" } };
  ShkNode *root = shk_record_get_root (record);
  gsize n_marks;
  const guint8 *glyphs = g_bytes_get_data (marks, &n_marks);
  gboolean interrupted = TRUE;

  put_comment_paragraph (&writer, shk_node_get_comment_after (root));

  for (ShkNode *node = shk_node_get_first_child (root); goes_on (&writer, node);
       node = shk_node_get_first_child (node))
    {
      guint ply = shk_node_get_ply (node) - 1;
      g_autofree char *number =
          g_strdup_printf (opens_move (node) ? "%u." : "%u.\t…", shk_node_get_move_number (node));

      interrupted |= put_comment_paragraph (&writer, shk_node_get_comment_before (node));
      if (interrupted || opens_move (node))
        {
          start_paragraph (&writer, "row");
          put (&writer, number, "number");
        }

      put (&writer, "\t", NULL);
      put_move (&writer, node, ply < n_marks ? glyphs[ply] : SHK_GLYPH_NONE);
      interrupted = put_comment_paragraph (&writer, shk_node_get_comment_after (node))
                    || shk_node_get_next_sibling (node) != NULL;
      write_variations (&writer, node, FALSE);
    }

  if (writer.length >= LONGEST_TEXT)
    put_omission (&writer);
  writer.paragraph.end = writer.length;
  g_array_append_val (runs, writer.paragraph);
  replace_text (buffer, &writer);

  return writer.spans;
}
