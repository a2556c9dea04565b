#include "ui/dialogs/shk-name-dialog.h"

#include "ui/widgets/shk-rows.h"

#define MAX_NAME_CHARACTERS 60

struct _ShkNameDialog
{
  ShkForm parent_instance;

  GtkListBox *known;
  GtkWidget *entry;
  GtkWidget *none_button;

  ShkNameFunc named;
  /* Borrowed from the row or button that was chosen. */
  const char *chosen;
};

G_DEFINE_FINAL_TYPE (ShkNameDialog, shk_name_dialog, SHK_TYPE_FORM)

static void
on_typed (ShkNameDialog *self)
{
  g_autofree char *name = shk_editable_dup_text (self->entry);

  shk_form_set_ready (self, name != NULL);
}

static void
on_chosen (ShkNameDialog *self, GtkWidget *choice)
{
  self->chosen = shk_choice_get_text (choice);
  shk_form_accept (self);
}

static void
shk_name_dialog_accept (ShkForm *form, gpointer owner)
{
  ShkNameDialog *self = SHK_NAME_DIALOG (form);
  g_autofree char *typed = shk_editable_dup_text (self->entry);

  self->named (owner, self->chosen != NULL ? self->chosen : typed);
}

static void
shk_name_dialog_class_init (ShkNameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SHK_FORM_CLASS (klass)->accept = shk_name_dialog_accept;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/dialogs/shk-name-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkNameDialog, known);
  gtk_widget_class_bind_template_child (widget_class, ShkNameDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, ShkNameDialog, none_button);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
shk_name_dialog_init (ShkNameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->entry))),
                           MAX_NAME_CHARACTERS);
}

void
shk_ask_name (const ShkNameQuestion *question, gpointer owner, ShkNameFunc named)
{
  ShkNameDialog *self = g_object_new (SHK_TYPE_NAME_DIALOG, "title", question->title, NULL);

  self->named = named;
  for (const char *const *name = question->known; name != NULL && *name != NULL; name++)
    {
      AdwActionRow *row = shk_row_new (*name, NULL);

      shk_choice_set_text (row, *name);
      shk_connect_choice (row, G_CALLBACK (on_chosen), self);
      gtk_list_box_append (self->known, GTK_WIDGET (row));
    }

  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->known));

  gtk_widget_set_visible (GTK_WIDGET (self->known), first != NULL);
  g_object_set (self->entry, "title", question->entry_title, "text",
                question->name != NULL ? question->name : "", NULL);
  g_object_set (self->none_button, "label",
                question->none_label != NULL ? question->none_label : "", "visible",
                question->none_label != NULL, NULL);
  shk_choice_set_text (self->none_button, "");
  on_typed (self);
  shk_form_present (self, owner, question->accept_label, self->entry, FALSE);
}
