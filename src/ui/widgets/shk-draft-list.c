#include "ui/widgets/shk-draft-list.h"

#include <glib/gi18n.h>

/* Any more rows scroll, and leave the library its room. */
#define MAX_HEIGHT 140

struct _ShkDraftList
{
  AdwBin parent_instance;

  GtkListBox *rows;
  ShkDocuments *documents;
};

G_DEFINE_FINAL_TYPE (ShkDraftList, shk_draft_list, ADW_TYPE_BIN)

static void
on_row_activated (ShkDraftList *self, GtkListBoxRow *row)
{
  g_autoptr (ShkDocument) document = g_list_model_get_item (
      shk_documents_get_drafts (self->documents), gtk_list_box_row_get_index (row));

  shk_documents_show (self->documents, document);
}

static GtkWidget *
new_row (gpointer document, gpointer data)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, "subtitle", _ ("Not saved yet"), NULL);

  adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                                "document-edit-symbolic", "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  shk_bind (document, "title", row, "title");

  return GTK_WIDGET (row);
}

static void
shk_draft_list_class_init (ShkDraftListClass *klass)
{
}

static void
shk_draft_list_init (ShkDraftList *self)
{
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){ "draft-list", NULL }, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Unsaved Games"), -1);
  shk_follow (self->rows, "row-activated", on_row_activated, self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->rows,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "propagate-natural-height", TRUE,
                                                   "max-content-height", MAX_HEIGHT, NULL));
}

void
shk_draft_list_follow (ShkDraftList *self, ShkDocuments *documents)
{
  self->documents = documents;
  gtk_list_box_bind_model (self->rows, shk_documents_get_drafts (documents), new_row, NULL, NULL);
  shk_bind (documents, "modified", self, "visible");
}
