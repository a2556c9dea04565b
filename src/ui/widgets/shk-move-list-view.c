#include "ui/widgets/shk-move-list-view.h"

#include "rules/shk-notation.h"

struct _ShkMoveListView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkGrid *grid;
  GtkAdjustment *adjustment;

  /* A label for each ply, of which the first is Black's if @black_starts. */
  GPtrArray *labels;
  gboolean black_starts;
};

G_DEFINE_FINAL_TYPE (ShkMoveListView, shk_move_list_view, ADW_TYPE_BIN)

static void
scroll_to_end (ShkMoveListView *self)
{
  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_upper (self->adjustment));
}

static void
shk_move_list_view_finalize (GObject *object)
{
  g_ptr_array_unref (SHK_MOVE_LIST_VIEW (object)->labels);

  G_OBJECT_CLASS (shk_move_list_view_parent_class)->finalize (object);
}

static void
shk_move_list_view_class_init (ShkMoveListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_move_list_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/widgets/shk-move-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkMoveListView, stack);
  gtk_widget_class_bind_template_child (widget_class, ShkMoveListView, grid);
  gtk_widget_class_bind_template_child (widget_class, ShkMoveListView, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, scroll_to_end);
}

static void
shk_move_list_view_init (ShkMoveListView *self)
{
  self->labels = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
attach_label (ShkMoveListView *self, const char *text, const char *style, int column, int row)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_xalign (GTK_LABEL (label), column == 0 ? 1 : 0);
  gtk_label_set_wrap (GTK_LABEL (label), column > 0);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_CHAR);
  gtk_label_set_max_width_chars (GTK_LABEL (label), column > 0 ? 1 : -1);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_set_hexpand (label, column > 0);
  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (self->grid, label, column, row, 1, 1);

  return label;
}

static void
append_ply (ShkMoveListView *self)
{
  int cell = (int) self->labels->len + self->black_starts;
  g_autofree char *number = g_strdup_printf ("%d.", cell / 2 + 1);

  if (gtk_grid_get_child_at (self->grid, 0, cell / 2) == NULL)
    attach_label (self, number, "move-number", 0, cell / 2);
  g_ptr_array_add (self->labels, attach_label (self, NULL, "move", 1 + cell % 2, cell / 2));
}

static void
remove_ply (ShkMoveListView *self)
{
  gtk_grid_remove (self->grid, g_ptr_array_steal_index (self->labels, self->labels->len - 1));

  int cell = (int) self->labels->len + self->black_starts;

  if (cell % 2 == 0 || self->labels->len == 0)
    gtk_grid_remove_row (self->grid, cell / 2);
}

void
shk_move_list_view_show (ShkMoveListView *self, const ShkGame *game)
{
  g_return_if_fail (SHK_IS_MOVE_LIST_VIEW (self));

  gboolean black_starts = shk_game_get_position_before (game, 0)->turn == SHK_BLACK;
  guint n_plies = shk_game_get_n_plies (game);

  while (self->labels->len > (black_starts == self->black_starts ? n_plies : 0))
    remove_ply (self);
  self->black_starts = black_starts;
  while (self->labels->len < n_plies)
    append_ply (self);

  for (guint ply = 0; ply < n_plies; ply++)
    {
      GtkWidget *label = g_ptr_array_index (self->labels, ply);
      g_autofree char *text = shk_notation_format (shk_game_get_route (game, ply));

      gtk_label_set_text (GTK_LABEL (label), text);
      if (ply + 1 == n_plies)
        gtk_widget_add_css_class (label, "current");
      else
        gtk_widget_remove_css_class (label, "current");
    }

  gtk_stack_set_visible_child_name (self->stack, n_plies > 0 ? "moves" : "empty");
}
