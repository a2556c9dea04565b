#include "ui/dialogs/shk-mend-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-editing.h"
#include "app/shk-study-phrases.h"
#include "pdn/shk-pdn-mending.h"
#include "rules/shk-notation.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/learn/shk-columns.h"
#include "ui/widgets/shk-rows.h"
#include "ui/widgets/shk-small-board.h"
#include "ui/widgets/shk-status-card.h"

#define MOVE_WIDTH 70
/* Each letter typed has the whole text read and shown again. */
#define MAX_EDITED_BYTES 40000

struct _ShkMendDialog
{
  ShkForm parent_instance;

  ShkStatusCard *status;
  GtkWidget *edits_notice;
  GtkWidget *choice;
  ShkSmallBoard *board;
  AdwBin *moves_holder;
  GtkWidget *text_holder;
  GtkTextView *text;

  ShkDocument *document;
  GtkTextTag *fault_tag;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (ShkMendDialog, shk_mend_dialog, SHK_TYPE_FORM)

static const ShkRecord *
get_record (ShkMendDialog *self)
{
  return shk_cursor_get_record (shk_document_get_cursor (self->document));
}

static void
mark_fault (ShkMendDialog *self, const ShkFault *fault, gboolean goes_there)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, self->fault_tag, &start, &end);

  /* The game's text leaves out any space that has been typed before it. */
  g_autofree char *shown = gtk_text_buffer_get_text (buffer, &start, &end, TRUE);
  const char *game = fault != NULL ? strstr (shown, fault->text) : NULL;

  if (game == NULL)
    return;

  gtk_text_iter_set_offset (&start, (int) g_utf8_pointer_to_offset (shown, game + fault->start));
  gtk_text_iter_set_offset (&end, (int) g_utf8_pointer_to_offset (shown, game + fault->end));
  gtk_text_buffer_apply_tag (buffer, self->fault_tag, &start, &end);
  if (goes_there)
    {
      gtk_text_buffer_place_cursor (buffer, &end);
      gtk_text_view_scroll_to_mark (self->text, gtk_text_buffer_get_insert (buffer), 0, TRUE, 0,
                                    0.5);
    }
}

static void on_move_chosen (ShkMendDialog *self, GtkWidget *button);

static void
offer_moves (ShkMendDialog *self, const ShkFault *fault)
{
  g_autoptr (GArray) routes =
      fault != NULL && fault->wants_move ? shk_fault_list_moves (fault) : NULL;
  GtkWidget *columns = shk_columns_new (MOVE_WIDTH);

  for (guint i = 0; routes != NULL && i < routes->len; i++)
    {
      g_autofree char *name = shk_notation_display (&g_array_index (routes, ShkRoute, i));
      GtkWidget *button = gtk_button_new_with_label (name);

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_CHAR, NULL);
      gtk_widget_add_css_class (button, "move-choice");
      shk_choice_set_index (button, i);
      shk_connect_choice (button, G_CALLBACK (on_move_chosen), self);
      shk_columns_append (SHK_COLUMNS (columns), button);
    }

  adw_bin_set_child (self->moves_holder, columns);
  gtk_widget_set_visible (self->choice, routes != NULL && routes->len > 0);
  if (routes != NULL)
    shk_small_board_set_position (self->board, &fault->position, FALSE);
}

static void
show_fault (ShkMendDialog *self, gboolean goes_there)
{
  const GError *error = shk_record_get_error (get_record (self));
  g_autofree char *contents = shk_phrase_contents (get_record (self));
  ShkStatus status = { SHK_TONE_RESULT, _ ("The Whole Game Is Read"), contents };

  if (error != NULL)
    status = (ShkStatus){ SHK_TONE_WARNING, _ ("The Game Breaks Off Here"), error->message };

  shk_status_card_show (self->status, &status);
  offer_moves (self, shk_record_get_fault (get_record (self)));
  mark_fault (self, shk_record_get_fault (get_record (self)), goes_there);
}

static void
fill (ShkMendDialog *self, const char *text)
{
  gboolean is_editable = strlen (text) <= MAX_EDITED_BYTES;

  self->is_filling = TRUE;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), is_editable ? text : "", -1);
  self->is_filling = FALSE;
  gtk_widget_set_visible (self->text_holder, is_editable);
  show_fault (self, TRUE);
}

static GtkWidget *
get_first_move (ShkMendDialog *self)
{
  return gtk_widget_get_first_child (adw_bin_get_child (self->moves_holder));
}

static void
on_move_chosen (ShkMendDialog *self, GtkWidget *button)
{
  const ShkFault *fault = shk_record_get_fault (get_record (self));
  g_autoptr (GArray) routes = shk_fault_list_moves (fault);
  g_autofree char *text =
      shk_fault_put_move (fault, &g_array_index (routes, ShkRoute, shk_choice_get_index (button)));

  if (!shk_document_mend (self->document, text, NULL))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->status));
  gtk_widget_set_visible (self->edits_notice, FALSE);
  fill (self, text);

  g_autofree char *spoken = shk_status_card_dup_text (self->status);

  if (get_first_move (self) != NULL)
    gtk_widget_grab_focus (get_first_move (self));
  shk_widget_announce (GTK_WIDGET (self), spoken);
}

static void
on_text_changed (ShkMendDialog *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  if (self->is_filling)
    return;

  g_object_get (buffer, "text", &text, NULL);
  if (shk_document_mend (self->document, text, G_OBJECT (self)))
    {
      gtk_widget_set_visible (self->edits_notice, FALSE);
      show_fault (self, FALSE);
      return;
    }

  offer_moves (self, NULL);
  shk_status_card_show (
      self->status, &(ShkStatus){ SHK_TONE_WARNING, _ ("Not One Game"),
                                  _ ("The text has to hold exactly one game before it is used.") });
}

static void
shk_mend_dialog_dispose (GObject *object)
{
  ShkMendDialog *self = SHK_MEND_DIALOG (object);

  g_clear_object (&self->document);

  G_OBJECT_CLASS (shk_mend_dialog_parent_class)->dispose (object);
}

static void
shk_mend_dialog_class_init (ShkMendDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_mend_dialog_dispose;

  g_type_ensure (SHK_TYPE_SMALL_BOARD);
  g_type_ensure (SHK_TYPE_STATUS_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/dialogs/shk-mend-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkMendDialog, status);
  gtk_widget_class_bind_template_child (widget_class, ShkMendDialog, edits_notice);
  gtk_widget_class_bind_template_child (widget_class, ShkMendDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, ShkMendDialog, board);
  gtk_widget_class_bind_template_child (widget_class, ShkMendDialog, moves_holder);
  gtk_widget_class_bind_template_child (widget_class, ShkMendDialog, text_holder);
  gtk_widget_class_bind_template_child (widget_class, ShkMendDialog, text);
}

static void
shk_mend_dialog_init (ShkMendDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text);

  self->fault_tag = gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_BOLD,
                                                "underline", PANGO_UNDERLINE_ERROR, "background",
                                                "rgba(246, 211, 45, 0.4)", NULL);
  shk_follow (buffer, "changed", on_text_changed, self);
}

void
shk_mend_dialog_present (gpointer page, ShkDocument *document)
{
  ShkMendDialog *self = g_object_new (SHK_TYPE_MEND_DIALOG, NULL);

  self->document = g_object_ref (document);
  gtk_widget_set_visible (self->edits_notice, shk_document_differs_from_text (document));
  fill (self, shk_record_get_fault (get_record (self))->text);
  shk_form_present (self, page, NULL,
                    get_first_move (self) != NULL ? get_first_move (self) : GTK_WIDGET (self->text),
                    TRUE);
}
