#include "ui/widgets/shk-stage.h"

#include "ui/widgets/shk-styling.h"

#define MIN_WIDTH 360
#define MIN_HEIGHT 430

#define COLUMN_GAP 6
#define PANEL_GAP 12
#define BESIDE_MARGIN 18
#define MAX_PANEL_WIDTH 440
#define MIN_LIST_HEIGHT 100
#define SNUG_PANEL_HEIGHT 400
#define MAX_TOP_GROWTH 110
/* For a title and three lines. */
#define STEADY_STATUS_HEIGHT 76
/* In one column, the heading gives way sooner than leave the board smaller than this. */
#define ROOMY_BOARD 200

typedef enum
{
  SHK_SLOT_BOARD,
  SHK_SLOT_HEADING,
  SHK_SLOT_TOP,
  SHK_SLOT_LIST,
  SHK_SLOT_BOTTOM,
  SHK_SLOT_STATUS,
  /* Stands in for the list where there is no room for it. */
  SHK_SLOT_LIST_BUTTON,
  SHK_SLOT_ACTIONS,
  SHK_N_SLOTS,
} ShkSlot;

struct _ShkStage
{
  GtkWidget parent_instance;

  GtkWidget *children[SHK_N_SLOTS];
  gboolean status_is_urgent;
};

static void shk_stage_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkStage,
                               shk_stage,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, shk_stage_buildable_init))

/* NULL if the slot is empty or its widget is hidden. */
static GtkWidget *
get_child (ShkStage *self, ShkSlot slot)
{
  GtkWidget *child = self->children[slot];

  return child != NULL && gtk_widget_get_visible (child) ? child : NULL;
}

/* A column being filled from the top, in left-to-right coordinates. */
typedef struct
{
  ShkStage *stage;
  int x;
  int y;
  int width;
  int gap;
  int least_status_height;
  gboolean without_heading;
  gboolean without_actions;
} Column;

static const ShkSlot fixed_rows[] = { SHK_SLOT_HEADING, SHK_SLOT_TOP, SHK_SLOT_BOTTOM,
                                      SHK_SLOT_STATUS, SHK_SLOT_ACTIONS };

static int
measure (ShkStage *stage, ShkSlot slot, GtkOrientation orientation, int for_size)
{
  GtkWidget *child = get_child (stage, slot);
  int minimum = 0;

  if (child != NULL)
    gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

static int
measure_width (ShkStage *stage, ShkSlot slot)
{
  return measure (stage, slot, GTK_ORIENTATION_HORIZONTAL, -1);
}

static int
measure_height (const Column *column, ShkSlot slot)
{
  int height = measure (column->stage, slot, GTK_ORIENTATION_VERTICAL, column->width);

  if (slot == SHK_SLOT_ACTIONS && column->without_actions)
    return 0;

  return slot == SHK_SLOT_STATUS ? MAX (height, column->least_status_height) : height;
}

/* With the gap before it. */
static int
measure_list_button (ShkStage *stage)
{
  return get_child (stage, SHK_SLOT_LIST_BUTTON) != NULL
             ? COLUMN_GAP + measure_width (stage, SHK_SLOT_LIST_BUTTON)
             : 0;
}

static int
measure_column_width (ShkStage *stage)
{
  int width = measure_width (stage, SHK_SLOT_ACTIONS) + measure_list_button (stage);

  for (ShkSlot slot = SHK_SLOT_HEADING; slot < SHK_N_SLOTS; slot++)
    {
      int child_width = measure_width (stage, slot);

      width = MAX (width, child_width);
    }

  return width;
}

/* Each with the gap that follows it. */
static int
measure_fixed_rows (const Column *column)
{
  int height = 0;

  for (guint i = 0; i < G_N_ELEMENTS (fixed_rows); i++)
    if (get_child (column->stage, fixed_rows[i]) != NULL
        && !(fixed_rows[i] == SHK_SLOT_HEADING && column->without_heading))
      height += measure_height (column, fixed_rows[i]) + column->gap;

  return height;
}

static void
place (ShkStage *stage, ShkSlot slot, GtkAllocation area)
{
  GtkWidget *child = get_child (stage, slot);

  if (gtk_widget_get_direction (GTK_WIDGET (stage)) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (GTK_WIDGET (stage)) - area.x - area.width;
  if (child != NULL)
    gtk_widget_size_allocate (child, &area, -1);
}

/* A @height of -1 is the child's own. */
static void
append_row (Column *column, ShkSlot slot, int height)
{
  GtkWidget *child = get_child (column->stage, slot);

  if (child == NULL || !gtk_widget_get_child_visible (child))
    return;

  int own_height = measure_height (column, slot);

  height = MAX (height, own_height);
  place (column->stage, slot, (GtkAllocation){ column->x, column->y, column->width, height });
  column->y += height + column->gap;
}

static void
append_heading (Column *column)
{
  GtkWidget *heading = get_child (column->stage, SHK_SLOT_HEADING);

  if (heading != NULL)
    gtk_widget_set_child_visible (heading, !column->without_heading);
  append_row (column, SHK_SLOT_HEADING, -1);
}

static void
append_actions (const Column *column, gboolean with_list_button)
{
  int height = measure_height (column, SHK_SLOT_ACTIONS);
  int width = column->width;
  GtkWidget *actions = get_child (column->stage, SHK_SLOT_ACTIONS);
  GtkWidget *list_button = get_child (column->stage, SHK_SLOT_LIST_BUTTON);

  if (actions != NULL)
    gtk_widget_set_child_visible (actions, !column->without_actions);
  if (list_button != NULL)
    gtk_widget_set_child_visible (list_button, with_list_button && !column->without_actions);
  if (column->without_actions)
    return;

  if (with_list_button)
    {
      int button_width = measure_width (column->stage, SHK_SLOT_LIST_BUTTON);

      width -= measure_list_button (column->stage);
      place (column->stage, SHK_SLOT_LIST_BUTTON,
             (GtkAllocation){ column->x + width + COLUMN_GAP, column->y, button_width, height });
    }

  place (column->stage, SHK_SLOT_ACTIONS, (GtkAllocation){ column->x, column->y, width, height });
}

/* Shows the list if it fits, and says whether it does. */
static gboolean
choose_list (ShkStage *stage, int room)
{
  GtkWidget *list = get_child (stage, SHK_SLOT_LIST);
  gboolean fits = list != NULL && room >= MIN_LIST_HEIGHT;

  if (list != NULL)
    gtk_widget_set_child_visible (list, fits);

  return fits;
}

static gboolean
top_expands (ShkStage *stage)
{
  GtkWidget *top = get_child (stage, SHK_SLOT_TOP);

  return top != NULL && gtk_widget_compute_expand (top, GTK_ORIENTATION_VERTICAL);
}

/* How much of @spare the top row would like beyond its least height. The list keeps its own. */
static int
measure_top_wish (const Column *column, int spare)
{
  int minimum = 0;
  int natural = 0;

  if (top_expands (column->stage))
    gtk_widget_measure (get_child (column->stage, SHK_SLOT_TOP), GTK_ORIENTATION_VERTICAL,
                        column->width, &minimum, &natural, NULL, NULL);

  return CLAMP (spare - MIN_LIST_HEIGHT, 0, natural - minimum);
}

static void
arrange_beside (Column *panel, int board, int width, int height)
{
  panel->without_heading = measure_fixed_rows (panel) - panel->gap > height;

  /* With the board alone, so that the top row keeps still when the status does not. */
  int share =
      top_expands (panel->stage) ? CLAMP ((board - SNUG_PANEL_HEIGHT) / 4, 0, MAX_TOP_GROWTH) : 0;
  int wish = measure_top_wish (panel, board - measure_fixed_rows (panel));
  int growth = MAX (share, wish);
  int fixed = measure_fixed_rows (panel) + growth;
  int panel_height = MAX (board, fixed - panel->gap);
  int x = (width - board - BESIDE_MARGIN - panel->width) / 2;
  int spare = MAX (height - BESIDE_MARGIN - panel_height, 0);
  gboolean with_list = choose_list (panel->stage, panel_height - fixed);

  panel->x = x + board + BESIDE_MARGIN;
  panel->y = MIN (COLUMN_GAP + spare / 2, height - panel_height);
  place (panel->stage, SHK_SLOT_BOARD,
         (GtkAllocation){ x, MAX (panel->y, COLUMN_GAP), board, board });

  append_heading (panel);
  append_row (panel, SHK_SLOT_TOP, measure_height (panel, SHK_SLOT_TOP) + growth);
  append_row (panel, SHK_SLOT_LIST, panel_height - fixed);
  append_row (panel, SHK_SLOT_BOTTOM, -1);
  append_row (panel, SHK_SLOT_STATUS, -1);
  append_actions (panel, !with_list);
}

static void
arrange_stacked (Column *column, int height)
{
  column->without_heading = height - measure_fixed_rows (column) - column->gap < ROOMY_BOARD;

  int room = height - measure_fixed_rows (column) - column->gap;
  int board = MAX (MIN (column->width, room), measure_width (column->stage, SHK_SLOT_BOARD));
  int spare = room - board;
  gboolean with_list = choose_list (column->stage, spare - column->gap);
  int growth = !with_list && top_expands (column->stage)
                   ? MAX (spare, 0)
                   : measure_top_wish (column, spare - column->gap);

  /* If even the smallest board leaves too little room, it is the top that gives way. */
  column->y = with_list ? 0 : MIN ((spare - growth) / 2, spare);
  append_heading (column);
  append_row (column, SHK_SLOT_TOP, measure_height (column, SHK_SLOT_TOP) + growth);
  append_row (column, SHK_SLOT_BOARD, board);
  append_row (column, SHK_SLOT_BOTTOM, -1);
  append_row (column, SHK_SLOT_STATUS, -1);
  append_row (column, SHK_SLOT_LIST, spare - growth - column->gap);
  append_actions (column, !with_list);
}

/* In one column the board gets what the rows leave. So that it does not shrink for a hint or a
 * warning, a game's status is given room to spare, and an urgent one that of the actions too. */
static Column
plan_column (ShkStage *stage, int width)
{
  Column column = { stage, COLUMN_GAP, 0, width, COLUMN_GAP };

  if (get_child (stage, SHK_SLOT_HEADING) != NULL)
    column.least_status_height = shk_widget_scale_with_text (stage, STEADY_STATUS_HEIGHT);
  if (stage->status_is_urgent)
    column.least_status_height += measure_height (&column, SHK_SLOT_ACTIONS);
  column.without_actions = stage->status_is_urgent;

  return column;
}

static void
shk_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ShkStage *stage = SHK_STAGE (widget);
  int narrowest = measure_column_width (stage);
  int smallest_board = measure_width (stage, SHK_SLOT_BOARD);
  int panel_share = MIN (width * 3 / 10, height * 2 / 5);
  int for_text = MIN (shk_widget_scale_with_text (stage, SHK_LEAST_PANEL_WIDTH), width * 2 / 5);
  int panel_width = CLAMP (MAX (panel_share, for_text), SHK_LEAST_PANEL_WIDTH, MAX_PANEL_WIDTH);
  Column column = plan_column (stage, MAX (width - 2 * COLUMN_GAP, narrowest));
  Column panel = { stage, 0, 0, MAX (panel_width, narrowest), PANEL_GAP };
  int tallest = height - COLUMN_GAP - BESIDE_MARGIN;
  int beside = MIN (width - panel.width - 3 * BESIDE_MARGIN, tallest);
  /* A column cannot beat the full height, and its text is costly to measure. */
  int stacked_room = beside == tallest && beside > smallest_board
                         ? 0
                         : height - measure_fixed_rows (&column) - COLUMN_GAP;
  int stacked = MIN (column.width, stacked_room);

  if (beside > MAX (stacked, smallest_board))
    arrange_beside (&panel, beside, width, height);
  else
    arrange_stacked (&column, height);
}

/* The minimum is fixed, so that a longer message takes room from the board and never pushes the
 * window wider or taller. */
static void
shk_stage_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  int column = measure_column_width (SHK_STAGE (widget)) + 2 * COLUMN_GAP;

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (column, MIN_WIDTH) : MIN_HEIGHT;
}

static void
shk_stage_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  static const char *const types[SHK_N_SLOTS] = { "board",  "heading", "top",         "list",
                                                  "bottom", "status",  "list-button", "actions" };
  ShkStage *self = SHK_STAGE (buildable);

  for (ShkSlot slot = 0; slot < SHK_N_SLOTS; slot++)
    {
      if (g_strcmp0 (type, types[slot]) == 0)
        {
          self->children[slot] = GTK_WIDGET (child);
          gtk_widget_set_parent (self->children[slot], GTK_WIDGET (self));
          return;
        }
    }

  GTK_BUILDER_WARN_INVALID_CHILD_TYPE (self, type != NULL ? type : "");
}

static void
shk_stage_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = shk_stage_add_child;
}

static void
shk_stage_dispose (GObject *object)
{
  ShkStage *self = SHK_STAGE (object);

  for (ShkSlot slot = 0; slot < SHK_N_SLOTS; slot++)
    g_clear_pointer (&self->children[slot], gtk_widget_unparent);

  G_OBJECT_CLASS (shk_stage_parent_class)->dispose (object);
}

static void
shk_stage_class_init (ShkStageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = shk_stage_dispose;

  GTK_WIDGET_CLASS (klass)->measure = shk_stage_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = shk_stage_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stage");
}

static void
shk_stage_init (ShkStage *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
shk_stage_set_status_urgent (ShkStage *self, gboolean urgent)
{
  self->status_is_urgent = urgent;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
