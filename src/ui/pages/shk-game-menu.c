#include "ui/pages/shk-game-menu.h"

#include "ui/shk-menus.h"

/* The window then gives the focus back to the page, so that the keys go on with the game. */
static void
on_closed (GtkWidget *popover)
{
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, gtk_widget_get_parent (popover)))
    gtk_root_set_focus (root, NULL);
}

static void
create_menu (GtkMenuButton *button, gpointer first)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  GMenuModel *common = shk_menus_get ("game");
  g_autoptr (GMenu) menu = g_menu_new ();

  if (first != NULL)
    g_menu_append_section (menu, NULL, first);
  for (int i = 0; i < g_menu_model_get_n_items (common); i++)
    {
      g_autoptr (GMenuItem) section = g_menu_item_new_from_model (common, i);

      g_menu_append_item (menu, section);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  g_signal_connect_after (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (on_closed),
                          NULL);
}

void
shk_game_menu_attach (GtkMenuButton *button, GMenuModel *first)
{
  gtk_menu_button_set_create_popup_func (button, create_menu,
                                         first != NULL ? g_object_ref (first) : NULL,
                                         first != NULL ? g_object_unref : NULL);
}
