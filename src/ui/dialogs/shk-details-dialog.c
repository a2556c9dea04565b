#include "ui/dialogs/shk-details-dialog.h"

#include "app/shk-editing.h"
#include "app/shk-phrases.h"
#include "store/shk-game-index.h"
#include "ui/widgets/shk-rule-set-row.h"

struct _ShkDetailsDialog
{
  ShkForm parent_instance;

  GtkEditable *white_row;
  GtkEditable *black_row;
  GtkEditable *event_row;
  GtkEditable *date_row;
  AdwComboRow *result_row;
  ShkRuleSetRow *rule_set_row;

  ShkDocument *document;
};

G_DEFINE_FINAL_TYPE (ShkDetailsDialog, shk_details_dialog, SHK_TYPE_FORM)

/* Each text row is named after its tag. */
static void
apply (ShkDetailsDialog *self, GParamSpec *pspec, GtkWidget *row)
{
  ShkRecord *record = shk_document_begin_edit (self->document, G_OBJECT (self));
  g_autofree char *text = GTK_IS_EDITABLE (row)
                              ? g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (row))))
                              : NULL;

  if (text == NULL)
    shk_record_set_result (record, adw_combo_row_get_selected (self->result_row));
  else if (text[0] != '\0')
    shk_record_set_tag (record, gtk_widget_get_name (row), text);
  else
    shk_record_remove_tag (record, gtk_widget_get_name (row));

  shk_document_end_edit (self->document, record,
                         shk_cursor_get_node (shk_document_get_cursor (self->document)), NULL);
}

static void
apply_rule_set (ShkDetailsDialog *self)
{
  shk_document_set_rule_set (self->document, shk_rule_set_row_get (self->rule_set_row));
}

static void
shk_details_dialog_finalize (GObject *object)
{
  g_object_unref (SHK_DETAILS_DIALOG (object)->document);

  G_OBJECT_CLASS (shk_details_dialog_parent_class)->finalize (object);
}

static void
shk_details_dialog_class_init (ShkDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_details_dialog_finalize;

  g_type_ensure (SHK_TYPE_RULE_SET_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/dialogs/shk-details-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, rule_set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, white_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, black_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, event_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, date_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, result_row);
}

static void
shk_details_dialog_init (ShkDetailsDialog *self)
{
  g_autoptr (GtkStringList) results = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (ShkResult result = SHK_RESULT_NONE; result <= SHK_RESULT_DRAW; result++)
    gtk_string_list_append (results, shk_phrase_result (result));
  adw_combo_row_set_model (self->result_row, G_LIST_MODEL (results));
}

static void
fill_row (ShkDetailsDialog *self, GtkEditable *row, const char *tag, const char *text)
{
  gtk_widget_set_name (GTK_WIDGET (row), tag);
  gtk_editable_set_text (row, text);
  shk_follow (row, "notify::text", apply, self);
}

void
shk_details_dialog_present (GtkWidget *parent, ShkDocument *document)
{
  ShkDetailsDialog *self = g_object_new (SHK_TYPE_DETAILS_DIALOG, NULL);
  ShkGameSummary summary =
      shk_game_summary_of (shk_cursor_get_record (shk_document_get_cursor (document)));

  self->document = g_object_ref (document);

  fill_row (self, self->white_row, "White", summary.white);
  fill_row (self, self->black_row, "Black", summary.black);
  fill_row (self, self->event_row, "Event", summary.event);
  fill_row (self, self->date_row, "Date", summary.date);
  adw_combo_row_set_selected (self->result_row, summary.result);
  shk_follow (self->result_row, "notify::selected", apply, self);
  shk_rule_set_row_set (self->rule_set_row, summary.rule_set);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rule_set_row),
                            summary.n_plies == 0 && !summary.faulty);
  shk_follow (self->rule_set_row, "notify::selected", apply_rule_set, self);

  shk_form_present (self, parent, NULL, self->white_row, FALSE);
}
