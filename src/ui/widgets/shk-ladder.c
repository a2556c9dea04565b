#include "ui/widgets/shk-ladder.h"

#include "ui/widgets/shk-ladder-rung.h"

struct _ShkLadder
{
  AdwBin parent_instance;

  ShkLadderRung *rungs[SHK_MATCH_ME + 1];
};

G_DEFINE_FINAL_TYPE (ShkLadder, shk_ladder, ADW_TYPE_BIN)

static void
shk_ladder_class_init (ShkLadderClass *klass)
{
}

static void
shk_ladder_init (ShkLadder *self)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  adw_bin_set_child (ADW_BIN (self), list);

  for (guint level = SHK_MIN_LEVEL; level <= SHK_MATCH_ME; level++)
    {
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, NULL);

      self->rungs[level] = shk_ladder_rung_new (level, SHK_RUNG_ROW, GTK_ACCESSIBLE (row));
      gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), GTK_WIDGET (self->rungs[level]));
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
}

void
shk_ladder_show (ShkLadder *self, const ShkStatistics *statistics)
{
  for (guint level = SHK_MIN_LEVEL; level <= SHK_MATCH_ME; level++)
    shk_ladder_rung_show (self->rungs[level], statistics);
}
