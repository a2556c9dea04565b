#include "ui/dialogs/shk-details-dialog.h"

#include "store/shk-game-index.h"
#include "ui/compat/shk-toolbar-view.h"
#include "ui/shk-phrases.h"

#define WIDTH 400

struct _ShkDetailsDialog
{
  ShkDialog parent_instance;

  GtkWidget *apply_button;
  GtkEditable *white_row;
  GtkEditable *black_row;
  GtkEditable *event_row;
  GtkEditable *date_row;
  AdwComboRow *result_row;
};

G_DEFINE_FINAL_TYPE (ShkDetailsDialog, shk_details_dialog, SHK_TYPE_DIALOG)

static guint confirmed_signal;

static void
on_apply (ShkDetailsDialog *self)
{
  g_signal_emit (self, confirmed_signal, 0);
  shk_dialog_close (SHK_DIALOG (self));
}

static void
shk_details_dialog_class_init (ShkDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  confirmed_signal = g_signal_new ("confirmed", SHK_TYPE_DETAILS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SHK_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/dialogs/shk-details-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, white_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, black_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, event_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, date_row);
  gtk_widget_class_bind_template_child (widget_class, ShkDetailsDialog, result_row);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, shk_dialog_close);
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

ShkDetailsDialog *
shk_details_dialog_present (GtkWidget *parent, const ShkRecord *record)
{
  ShkDetailsDialog *self = g_object_new (SHK_TYPE_DETAILS_DIALOG, NULL);
  ShkGameSummary summary = shk_game_summary_of (record);

  gtk_editable_set_text (self->white_row, summary.white);
  gtk_editable_set_text (self->black_row, summary.black);
  gtk_editable_set_text (self->event_row, summary.event);
  gtk_editable_set_text (self->date_row, summary.date);
  adw_combo_row_set_selected (self->result_row, summary.result);

  shk_dialog_set_default (SHK_DIALOG (self), self->apply_button, GTK_WIDGET (self->white_row));
  shk_dialog_present (SHK_DIALOG (self), parent, WIDTH, -1);

  return self;
}

static void
apply_text (ShkRecord *record, const char *tag, GtkEditable *row)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (row)));

  if (text[0] != '\0')
    shk_record_set_tag (record, tag, text);
  else
    shk_record_remove_tag (record, tag);
}

void
shk_details_dialog_apply (ShkDetailsDialog *self, ShkRecord *record)
{
  g_return_if_fail (SHK_IS_DETAILS_DIALOG (self));

  apply_text (record, "Event", self->event_row);
  apply_text (record, "Date", self->date_row);
  apply_text (record, "White", self->white_row);
  apply_text (record, "Black", self->black_row);
  shk_record_set_result (record, adw_combo_row_get_selected (self->result_row));
}
