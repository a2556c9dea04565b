#include "ui/analysis/shk-notes-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "ui/shk-messages.h"

/* In bytes. A text view lays a whole paragraph out at each letter. */
#define MAX_COMMENT 40000

static const struct
{
  ShkGlyph glyph;
  const char *name;
} marks[] = {
  { SHK_GLYPH_BRILLIANT, NC_ ("verdict", "Brilliant Move") },
  { SHK_GLYPH_GOOD, NC_ ("verdict", "Strong Move") },
  { SHK_GLYPH_INTERESTING, NC_ ("verdict", "Interesting Move") },
  { SHK_GLYPH_DUBIOUS, NC_ ("verdict", "Inaccuracy") },
  { SHK_GLYPH_MISTAKE, NC_ ("verdict", "Mistake") },
  { SHK_GLYPH_BLUNDER, NC_ ("verdict", "Blunder") },
};

struct _ShkNotesDialog
{
  ShkForm parent_instance;

  GtkBox *marks;
  GtkTextView *comment;
  GtkToggleButton *buttons[G_N_ELEMENTS (marks)];

  ShkDocument *document;
  ShkNode *node;
};

G_DEFINE_FINAL_TYPE (ShkNotesDialog, shk_notes_dialog, SHK_TYPE_FORM)

static ShkGlyph
get_mark (ShkNotesDialog *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (gtk_toggle_button_get_active (self->buttons[i]))
      return marks[i].glyph;

  return SHK_GLYPH_NONE;
}

/* Not a group, in which the chosen one could not be switched off. */
static void
on_mark_toggled (GtkToggleButton *button, ShkNotesDialog *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (marks) && gtk_toggle_button_get_active (button); i++)
    if (self->buttons[i] != button)
      gtk_toggle_button_set_active (self->buttons[i], FALSE);
}

static void
apply (ShkNotesDialog *self)
{
  ShkRecord *record = shk_document_begin_edit (self->document, G_OBJECT (self));
  g_autofree char *comment = NULL;

  g_object_get (gtk_text_view_get_buffer (self->comment), "text", &comment, NULL);
  shk_node_set_comment_after (self->node, comment);
  shk_node_set_mark (self->node, get_mark (self));
  shk_document_end_edit (self->document, record, self->node, NULL);
}

static void
refuse_excess (ShkNotesDialog *self,
               GtkTextIter *place,
               const char *text,
               int length,
               GtkTextBuffer *buffer)
{
  g_autofree char *comment = NULL;

  g_object_get (buffer, "text", &comment, NULL);
  if (strlen (comment) + length <= MAX_COMMENT)
    return;

  g_signal_stop_emission_by_name (buffer, "insert-text");
  shk_present_problem (GTK_WIDGET (self), _ ("Too Much Text"),
                       _ ("The comment would be too long to be edited here."));
}

static void
shk_notes_dialog_finalize (GObject *object)
{
  g_object_unref (SHK_NOTES_DIALOG (object)->document);

  G_OBJECT_CLASS (shk_notes_dialog_parent_class)->finalize (object);
}

static void
shk_notes_dialog_class_init (ShkNotesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_notes_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/analysis/shk-notes-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkNotesDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, ShkNotesDialog, comment);
}

static void
shk_notes_dialog_init (ShkNotesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      const char *name = g_dpgettext2 (NULL, "verdict", marks[i].name);

      /* A label of the button's own would be its name too. */
      self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", name, "child",
                                       gtk_label_new (shk_glyph_get_symbol (marks[i].glyph)), NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[i]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
      g_signal_connect (self->buttons[i], "toggled", G_CALLBACK (on_mark_toggled), self);
      gtk_box_append (self->marks, GTK_WIDGET (self->buttons[i]));
    }
}

void
shk_notes_dialog_present (GtkWidget *parent, ShkDocument *document)
{
  ShkNode *node = shk_cursor_get_node (shk_document_get_cursor (document));
  const char *comment = shk_node_get_comment_after (node);

  if (comment != NULL && strlen (comment) > MAX_COMMENT)
    {
      shk_notify (parent, _ ("This comment is too long to be edited here"));
      return;
    }

  g_autofree char *title = shk_phrase_numbered_move (node);
  ShkNotesDialog *self = g_object_new (SHK_TYPE_NOTES_DIALOG, "title", title, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->comment);

  self->node = node;
  self->document = g_object_ref (document);

  gtk_text_buffer_set_text (buffer, comment != NULL ? comment : "", -1);
  shk_follow (buffer, "insert-text", refuse_excess, self);
  shk_follow (buffer, "changed", apply, self);
  gtk_widget_set_visible (GTK_WIDGET (self->marks), shk_node_get_parent (node) != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      gtk_toggle_button_set_active (self->buttons[i], marks[i].glyph == shk_node_get_mark (node));
      shk_follow (self->buttons[i], "toggled", apply, self);
    }

  shk_form_present (self, parent, NULL, self->comment, FALSE);
}
