#include "ui/learn/shk-position-tile.h"

#include "ui/widgets/shk-small-board.h"

#define BOARD_SIZE 120

GtkWidget *
shk_position_tile_new (const ShkPosition *position, const char *goal)
{
  GtkWidget *board = shk_small_board_new (BOARD_SIZE);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                  (const char *[]){ "card", "position-tile", NULL }, NULL);

  shk_small_board_set_position (SHK_SMALL_BOARD (board), position, position->turn == SHK_BLACK);
  gtk_box_append (GTK_BOX (box), board);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, goal,
                                  -1);

  return tile;
}

void
shk_position_tile_set_caption (GtkWidget *tile, const char *name, const char *note)
{
  GtkWidget *label = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (tile)));
  g_autofree char *markup = note != NULL
                                ? g_markup_printf_escaped ("%s\n<small>%s</small>", name, note)
                                : g_markup_escape_text (name, -1);
  g_autofree char *spoken = g_strjoin (", ", name, note, NULL);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}
