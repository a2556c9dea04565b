#include "ui/widgets/shk-draft-list.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "ui/widgets/shk-small-board.h"

#define BOARD_SIZE 40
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

/* Drafts often share a title, so a row also shows where its work stands. */
static void
show_place (AdwActionRow *row)
{
  const ShkNode *node = shk_cursor_get_node (g_object_get_data (G_OBJECT (row), "cursor"));
  g_autofree char *move =
      shk_node_get_parent (node) != NULL ? shk_phrase_numbered_move (node) : NULL;
  g_autofree char *subtitle = g_strjoin (" · ", _ ("Not saved yet"), move, NULL);

  adw_action_row_set_subtitle (row, subtitle);
  shk_small_board_set_position (g_object_get_data (G_OBJECT (row), "board"),
                                shk_node_get_position (node), FALSE);
}

static GtkWidget *
new_row (gpointer document, gpointer data)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, NULL);
  GtkWidget *board = shk_small_board_new (BOARD_SIZE);
  ShkCursor *cursor = shk_document_get_cursor (document);

  gtk_widget_set_valign (board, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (row, board);
  g_object_set_data (G_OBJECT (row), "board", board);
  g_object_set_data (G_OBJECT (row), "cursor", cursor);
  shk_bind (document, "title", row, "title");
  shk_follow (cursor, "reset", show_place, row);
  shk_follow (cursor, "moved", show_place, row);
  show_place (row);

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
