#include "ui/shk-menus.h"

#include <gtk/gtk.h>

GMenuModel *
shk_menus_get (const char *name)
{
  static GtkBuilder *menus;

  if (menus == NULL)
    menus = gtk_builder_new_from_resource ("/shashki/shk-menus.ui");

  return G_MENU_MODEL (gtk_builder_get_object (menus, name));
}
