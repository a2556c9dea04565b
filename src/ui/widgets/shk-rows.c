#include "ui/widgets/shk-rows.h"

#include "ui/widgets/shk-icon-button.h"

#define MAX_TITLE_LINES 2

AdwActionRow *
shk_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", MAX_TITLE_LINES, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");

  return row;
}

GtkWidget *
shk_row_add_button (AdwActionRow *row, const char *icon_name, const char *name)
{
  GtkWidget *button = g_object_new (SHK_TYPE_ICON_BUTTON, "icon-name", icon_name, "tooltip-text",
                                    name, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_suffix (row, button);

  return button;
}

void
shk_connect_choice (gpointer widget, GCallback handler, gpointer owner)
{
  if (GTK_IS_LIST_BOX_ROW (widget))
    gtk_list_box_row_set_activatable (widget, TRUE);

  g_signal_connect_object (widget, GTK_IS_BUTTON (widget) ? "clicked" : "activated", handler, owner,
                           G_CONNECT_SWAPPED);
}

void
shk_choice_set_text (gpointer widget, const char *text)
{
  g_object_set_data_full (widget, "choice-text", g_strdup (text), g_free);
}

const char *
shk_choice_get_text (gpointer widget)
{
  return g_object_get_data (widget, "choice-text");
}

void
shk_choice_set_index (gpointer widget, guint index)
{
  g_object_set_data (widget, "choice-index", GUINT_TO_POINTER (index));
}

guint
shk_choice_get_index (gpointer widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (widget, "choice-index"));
}

gboolean
shk_remove_children (gpointer box)
{
  GtkRoot *root = gtk_widget_get_root (box);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean had_focus = focus != NULL && gtk_widget_is_ancestor (focus, box);

  /* GTK would keep a widget that goes with the focus until the next frame. */
  if (had_focus)
    gtk_root_set_focus (root, NULL);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (box)) != NULL;)
    if (GTK_IS_LIST_BOX (box))
      gtk_list_box_remove (box, child);
    else
      gtk_box_remove (box, child);

  return had_focus;
}

char *
shk_editable_dup_text (gpointer editable)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (editable)));

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}
