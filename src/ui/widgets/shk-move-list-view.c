#include "ui/widgets/shk-move-list-view.h"

#include <glib/gi18n.h>

#include "ui/widgets/shk-score-sheet.h"

struct _ShkMoveListView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (ShkMoveListView, shk_move_list_view, ADW_TYPE_BIN)

/* The sheet is made only when it is needed, since a text view is slow to start. */
static void
on_reset (ShkCursor *cursor, AdwBin *self)
{
  const ShkNode *root = shk_record_get_root (shk_cursor_get_record (cursor));
  gboolean blank =
      shk_node_get_first_child (root) == NULL && shk_node_get_comment_after (root) == NULL;
  GtkWidget *child = adw_bin_get_child (self);

  if (blank && !GTK_IS_LABEL (child))
    adw_bin_set_child (self,
                       g_object_new (GTK_TYPE_LABEL, "label", _ ("No moves yet"), "css-classes",
                                     (const char *[]){ "dim-label", NULL }, NULL));
  else if (!blank && !GTK_IS_SCROLLED_WINDOW (child))
    adw_bin_set_child (self, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                                           shk_score_sheet_new (cursor), "can-focus", FALSE,
                                           "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

static void
shk_move_list_view_class_init (ShkMoveListViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "movelist");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
shk_move_list_view_init (ShkMoveListView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Moves"),
                                  -1);
}

void
shk_move_list_view_follow (ShkMoveListView *self, ShkCursor *cursor)
{
  g_return_if_fail (SHK_IS_MOVE_LIST_VIEW (self) && SHK_IS_CURSOR (cursor));

  g_signal_connect_object (cursor, "reset", G_CALLBACK (on_reset), self, 0);
  on_reset (cursor, ADW_BIN (self));
}
