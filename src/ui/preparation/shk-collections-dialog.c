#include "ui/preparation/shk-collections-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-properties.h"
#include "app/shk-study-phrases.h"
#include "ui/compat/shk-alert.h"
#include "ui/dialogs/shk-name-dialog.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-rows.h"

struct _ShkCollectionsDialog
{
  ShkForm parent_instance;

  GtkListBox *rows;
  AdwPreferencesGroup *listed_group;
  GtkEditable *name_row;
  GtkWidget *make_button;

  ShkGameList *list;
  /* The collection that is being asked about. */
  char *asked;
};

G_DEFINE_FINAL_TYPE (ShkCollectionsDialog, shk_collections_dialog, SHK_TYPE_FORM)

static void
on_changed (GtkWidget *page, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  if (shk_library_run_finish (result, &error) == NULL)
    shk_report (page, _ ("The collection could not be changed"), error);
}

static void
change (ShkCollectionsDialog *self,
        ShkCollectionChangeKind kind,
        const char *name,
        const char *new_name)
{
  g_autoptr (GArray) ids = shk_game_list_dup_ids (self->list);
  ShkGameFilter filter = *shk_game_list_get_filter (self->list);

  if (shk_form_get_owner (self) == NULL)
    return;

  shk_library_change_collection_async (SHK_LIBRARY (shk_game_list_get_source (self->list)),
                                       &(ShkCollectionChange){ kind, name, new_name, ids },
                                       SHK_ANSWER_TO (shk_form_get_owner (self), on_changed));

  if (kind >= SHK_COLLECTION_RENAME && g_strcmp0 (filter.collection, name) == 0)
    {
      filter.collection = new_name;
      shk_game_list_set_filter (self->list, &filter);
    }
}

static void
on_renamed (gpointer dialog, const char *name)
{
  ShkCollectionsDialog *self = dialog;
  g_autoptr (GArray) names = shk_game_index_list_names (shk_game_list_get_index (self->list),
                                                        SHK_NAMES_COLLECTIONS, "", G_MAXUINT);
  gboolean is_taken = FALSE;

  for (guint i = 0; i < names->len; i++)
    is_taken |= g_str_equal (g_array_index (names, ShkNameCount, i).name, name);

  if (!is_taken)
    change (self, SHK_COLLECTION_RENAME, self->asked, name);
  else if (!g_str_equal (name, self->asked))
    shk_present_problem (dialog, _ ("Could Not Rename the Collection"),
                         _ ("Another collection has that name"));
}

static void
on_removal_answered (gpointer dialog, gboolean confirmed)
{
  if (confirmed)
    change (dialog, SHK_COLLECTION_REMOVE_GAMES, SHK_COLLECTIONS_DIALOG (dialog)->asked, NULL);
}

static void
confirm_removal (ShkCollectionsDialog *self)
{
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (self->list));
  g_autofree char *body = g_strdup_printf (
      ngettext ("%u game is listed. It will leave the collection, but stay in the library.",
                "%u games are listed. They will leave the collection, but stay in the library.",
                n_games),
      n_games);

  shk_alert_present (
      &(ShkAlert){ _ ("Remove the Listed Games?"), body, _ ("_Cancel"), _ ("_Remove"), TRUE },
      GTK_WIDGET (self), on_removal_answered);
}

static void
on_deletion_answered (gpointer dialog, gboolean confirmed)
{
  if (confirmed)
    change (dialog, SHK_COLLECTION_DELETE, SHK_COLLECTIONS_DIALOG (dialog)->asked, NULL);
}

static void
on_menu_item (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ShkCollectionsDialog *self = SHK_COLLECTIONS_DIALOG (widget);
  const char *name = g_variant_get_string (parameter, NULL);

  g_free (self->asked);
  self->asked = g_strdup (name);

  if (g_str_equal (action, "collection.rename"))
    shk_ask_name (&(ShkNameQuestion){ _ ("Rename"), _ ("Name"), _ ("_Rename"), name }, self,
                  on_renamed);
  else if (g_str_equal (action, "collection.delete"))
    shk_alert_present (&(ShkAlert){ _ ("Delete the Collection?"),
                                    _ ("Its games stay in the library."), _ ("_Cancel"),
                                    _ ("_Delete"), TRUE },
                       widget, on_deletion_answered);
  else if (g_str_equal (action, "collection.remove"))
    confirm_removal (self);
  else
    change (self, SHK_COLLECTION_ADD_GAMES, self->asked, NULL);
}

static const struct
{
  const char *label;
  const char *action;
} menu_items[] = {
  { N_ ("_Add Listed Games"), "collection.add" },
  { N_ ("Re_move Listed Games…"), "collection.remove" },
  { N_ ("_Rename…"), "collection.rename" },
  { N_ ("_Delete…"), "collection.delete" },
};

static GtkWidget *
new_menu_button (const char *name)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (menu_items); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (menu_items[i].label), NULL);

      g_menu_item_set_action_and_target (item, menu_items[i].action, "s", name);
      g_menu_append_item (menu, item);
    }

  GtkWidget *button = g_object_new (
      GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu, "has-frame",
      FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Change the Collection"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Change the Collection"), -1);

  return button;
}

static void
list_collection (ShkCollectionsDialog *self, GtkWidget *row)
{
  g_signal_handlers_disconnect_by_data (self->list, self);
  shk_game_list_set_filter (self->list,
                            &(ShkGameFilter){ .collection = shk_choice_get_text (row) });
  shk_form_accept (self);
}

static void
on_typed (ShkCollectionsDialog *self)
{
  g_autofree char *name = shk_editable_dup_text (self->name_row);

  gtk_widget_set_sensitive (self->make_button, name != NULL);
}

static void
make_collection (ShkCollectionsDialog *self)
{
  g_autofree char *name = shk_editable_dup_text (self->name_row);

  if (name == NULL)
    return;

  change (self, SHK_COLLECTION_ADD_GAMES, name, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
  gtk_editable_set_text (self->name_row, "");
}

static void
show_collections (ShkCollectionsDialog *self)
{
  g_autoptr (GArray) names = shk_game_index_list_names (shk_game_list_get_index (self->list),
                                                        SHK_NAMES_COLLECTIONS, "", G_MAXUINT);
  g_autofree char *count =
      shk_phrase_n_games (g_list_model_get_n_items (G_LIST_MODEL (self->list)));
  /* Translators: the %s is such as “12 games”. */
  g_autofree char *listed = g_strdup_printf (_ ("Listed now: %s"), count);

  if (shk_remove_children (self->rows))
    gtk_widget_grab_focus (GTK_WIDGET (self->name_row));

  for (guint i = 0; i < names->len; i++)
    {
      const ShkNameCount *name = &g_array_index (names, ShkNameCount, i);
      g_autofree char *size = shk_phrase_n_games (name->n_games);
      AdwActionRow *row = shk_row_new (name->name, size);

      adw_action_row_add_suffix (row, new_menu_button (name->name));
      shk_choice_set_text (row, name->name);
      shk_connect_choice (row, G_CALLBACK (list_collection), self);
      gtk_list_box_append (self->rows, GTK_WIDGET (row));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->rows), names->len > 0);
  adw_preferences_group_set_title (self->listed_group, listed);
}

static void
shk_collections_dialog_dispose (GObject *object)
{
  ShkCollectionsDialog *self = SHK_COLLECTIONS_DIALOG (object);

  if (self->list != NULL)
    g_signal_handlers_disconnect_by_data (self->list, self);
  g_clear_object (&self->list);
  g_clear_pointer (&self->asked, g_free);

  G_OBJECT_CLASS (shk_collections_dialog_parent_class)->dispose (object);
}

static void
shk_collections_dialog_class_init (ShkCollectionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_collections_dialog_dispose;
  for (guint i = 0; i < G_N_ELEMENTS (menu_items); i++)
    gtk_widget_class_install_action (widget_class, menu_items[i].action, "s", on_menu_item);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/preparation/shk-collections-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkCollectionsDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, ShkCollectionsDialog, listed_group);
  gtk_widget_class_bind_template_child (widget_class, ShkCollectionsDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, ShkCollectionsDialog, make_button);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, make_collection);
}

static void
shk_collections_dialog_init (ShkCollectionsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  on_typed (self);
}

void
shk_collections_dialog_present (gpointer page, ShkGameList *list)
{
  ShkCollectionsDialog *self = g_object_new (SHK_TYPE_COLLECTIONS_DIALOG, NULL);

  self->list = g_object_ref (list);
  shk_follow (list, "filtered", show_collections, self);
  show_collections (self);
  shk_form_present (self, page, NULL, NULL, TRUE);
}
