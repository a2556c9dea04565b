#include "print/shk-worksheet.h"

#include <glib/gi18n.h>

#include "coach/exercises/shk-exercise.h"
#include "print/shk-ink-diagram.h"
#include "print/shk-move-markup.h"

#define GAP 7
#define WRITING_HEIGHT 14
#define RULE_WIDTH 0.5

typedef struct
{
  guint n_columns;
  guint n_rows;
  const char *font;
  double line_height;
  /* Of the trainer's words. */
  int n_task_lines;
} Grid;

/* Draws at most @n_lines, and returns whether that was all. */
static gboolean
draw_text (ShkPrintout *printout,
           const char *font,
           cairo_rectangle_t area,
           int n_lines,
           const char *markup)
{
  g_autoptr (PangoLayout) layout = shk_printout_lay_out (printout, font, area.width, markup);

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -n_lines);
  cairo_move_to (shk_printout_get_cairo (printout), area.x, area.y);
  pango_cairo_show_layout (shk_printout_get_cairo (printout), layout);

  return !pango_layout_is_ellipsized (layout);
}

static const char *
get_task (const ShkRecord *exercise)
{
  return shk_node_get_comment_after (shk_record_get_root (exercise));
}

/* From the top: the number and the side to move, the board, the task, and a line to write on.
 * FALSE if the task was cut short. */
static gboolean
draw_exercise (ShkPrintout *printout,
               const Grid *grid,
               cairo_rectangle_t cell,
               guint number,
               const ShkRecord *exercise)
{
  cairo_t *cr = shk_printout_get_cairo (printout);
  double line = grid->line_height;
  double rest = (1 + grid->n_task_lines) * line + WRITING_HEIGHT + 2 * GAP;
  double size = MIN (cell.height - rest, cell.width - 2 * GAP);
  double indent = shk_ink_diagram_get_indent (size);
  double left = cell.x + indent;
  double width = cell.width - indent - GAP;
  double y = cell.y + line + 2;
  g_autofree char *goal = shk_exercise_describe_goal (exercise);
  g_autofree char *heading = g_markup_printf_escaped ("<b>%u.</b> %s", number, goal);
  g_autoptr (GString) task = g_string_new (NULL);

  draw_text (printout, grid->font, (cairo_rectangle_t){ left, cell.y, width }, 1, heading);
  shk_ink_diagram_draw (printout, shk_record_get_root (exercise), cell.x, y, size);

  /* As in books, it stands at the edge of the side that is to move. */
  ShkSide turn = shk_record_get_start (exercise)->turn;

  shk_ink_diagram_draw_man (cr, turn, cell.x + size + 1,
                            turn == SHK_WHITE ? y + size - indent - line : y, line);

  y += size + 2;
  shk_move_markup_append_text (task, get_task (exercise));

  gboolean fits = task->len == 0
                  || draw_text (printout, grid->font, (cairo_rectangle_t){ left, y, width },
                                grid->n_task_lines, task->str);

  cairo_new_path (cr);
  cairo_move_to (cr, left, y + grid->n_task_lines * line + WRITING_HEIGHT);
  cairo_rel_line_to (cr, width - GAP, 0);
  cairo_set_line_width (cr, RULE_WIDTH);
  cairo_stroke (cr);

  return fits;
}

static GString *
begin_paragraph (guint number)
{
  GString *markup = g_string_new (NULL);
  g_autofree char *label = g_strdup_printf (_ ("Exercise %u"), number);

  shk_move_markup_append_text (markup, label);

  return g_string_append (g_string_prepend (markup, "<u>"), "</u> ");
}

static void
add_long_tasks (ShkPrintout *printout, const char *title, GPtrArray *exercises, GArray *indices)
{
  shk_printout_begin_page (printout, title, NULL);
  for (guint i = 0; i < indices->len; i++)
    {
      guint index = g_array_index (indices, guint, i);
      g_autoptr (GString) task = begin_paragraph (index + 1);

      shk_move_markup_append_text (task, get_task (exercises->pdata[index]));
      shk_printout_add_paragraph (printout, task->str);
    }
}

void
shk_worksheet_add_diagrams (ShkPrintout *printout,
                            const char *title,
                            GPtrArray *exercises,
                            guint per_page)
{
  Grid grid = per_page == 6 ? (Grid){ 2, 3, "Sans 10", 13 } : (Grid){ 3, 4, "Sans 8", 10.5 };
  cairo_rectangle_t room = { 0 };
  g_autoptr (GArray) cut_short = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < exercises->len; i++)
    if (get_task (exercises->pdata[i]) != NULL)
      grid.n_task_lines = 2;

  for (guint i = 0; i < exercises->len; i++)
    {
      guint row = i % per_page / grid.n_columns;

      /* Translators: the blanks at the top of a pupil’s worksheet. */
      if (i % per_page == 0)
        room = shk_printout_begin_page (
            printout, title, _ ("Name: ______________________________     Date: ______________"));

      double width = room.width / grid.n_columns;
      double height = room.height / grid.n_rows;
      cairo_rectangle_t cell = { room.x + i % grid.n_columns * width, room.y + row * height, width,
                                 height };

      if (!draw_exercise (printout, &grid, cell, i + 1, exercises->pdata[i]))
        g_array_append_val (cut_short, i);
    }

  if (cut_short->len > 0)
    add_long_tasks (printout, title, exercises, cut_short);
}

void
shk_worksheet_add_answers (ShkPrintout *printout, const char *title, GPtrArray *exercises)
{
  /* Translators: heads an answer sheet. The %s is the name of a set of exercises. */
  g_autofree char *heading = g_strdup_printf (_ ("Answers: %s"), title);

  shk_printout_begin_page (printout, heading, NULL);
  for (guint i = 0; i < exercises->len; i++)
    {
      g_autoptr (GString) answer = begin_paragraph (i + 1);
      gboolean needs_number = TRUE;

      for (const ShkNode *node =
               shk_node_get_first_child (shk_record_get_root (exercises->pdata[i]));
           node != NULL; node = shk_node_get_first_child (node))
        shk_move_markup_append (answer, node, &needs_number);
      shk_printout_add_paragraph (printout, answer->str);
    }
}
