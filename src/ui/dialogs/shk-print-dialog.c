#include "ui/dialogs/shk-print-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "print/shk-game-printout.h"
#include "print/shk-worksheet.h"
#include "ui/shk-export.h"
#include "ui/shk-messages.h"

typedef enum
{
  SHEETS_BOTH,
  SHEETS_WORKSHEET,
  SHEETS_ANSWERS,
} Sheets;

/* What is to be printed: a game, or else exercises. */
typedef struct
{
  char *title;
  char *subtitle;
  ShkRecord *record;
  GPtrArray *exercises;

  Sheets sheets;
  guint per_page;
  gboolean is_letter;
  ShkPrintout *printout;
} Order;

struct _ShkPrintDialog
{
  ShkForm parent_instance;

  AdwComboRow *sheets_row;
  AdwComboRow *per_page_row;
  AdwComboRow *paper_row;

  Order *order;
  gboolean saves;
};

G_DEFINE_FINAL_TYPE (ShkPrintDialog, shk_print_dialog, SHK_TYPE_FORM)

static void
order_free (gpointer data)
{
  Order *order = data;

  g_free (order->title);
  g_free (order->subtitle);
  g_clear_pointer (&order->record, shk_record_free);
  g_clear_pointer (&order->exercises, g_ptr_array_unref);
  g_clear_pointer (&order->printout, shk_printout_free);
  g_free (order);
}

static ShkPrintout *
lay_out (const Order *order, ShkPaper paper)
{
  ShkPrintout *printout = shk_printout_new (paper);

  if (order->record != NULL)
    shk_printout_add_game (printout, order->title, order->subtitle, order->record);
  if (order->exercises != NULL && order->sheets != SHEETS_ANSWERS)
    shk_worksheet_add_diagrams (printout, order->title, order->exercises, order->per_page);
  if (order->exercises != NULL && order->sheets != SHEETS_WORKSHEET)
    shk_worksheet_add_answers (printout, order->title, order->exercises);

  return printout;
}

static GBytes *
make_pdf (gpointer data, GError **error)
{
  const Order *order = data;
  g_autoptr (ShkPrintout) printout =
      lay_out (order, order->is_letter ? SHK_PAPER_LETTER : SHK_PAPER_A4);

  return shk_printout_to_pdf (printout);
}

/* The system's dialog may have changed the paper. */
static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Order *order)
{
  g_clear_pointer (&order->printout, shk_printout_free);
  order->printout = lay_out (order, (ShkPaper){ gtk_print_context_get_width (context),
                                                gtk_print_context_get_height (context) });
  gtk_print_operation_set_n_pages (operation, (int) shk_printout_get_n_pages (order->printout));
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index, Order *order)
{
  shk_printout_draw_page (order->printout, index, gtk_print_context_get_cairo_context (context));
}

static void
on_printed (GtkWidget *window, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  shk_report (window, _ ("Could not print"), error);
}

/* Takes @order over. */
static void
print (GtkWindow *window, Order *order)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper =
      gtk_paper_size_new (order->is_letter ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size_and_default_margins (setup, paper);
  g_object_set (operation, "job-name", order->title, "default-page-setup", setup, "use-full-page",
                TRUE, "unit", GTK_UNIT_POINTS, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "order", order, order_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), order);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), order);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), window, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

static void
shk_print_dialog_accept (ShkForm *form, gpointer page)
{
  ShkPrintDialog *self = SHK_PRINT_DIALOG (form);
  Order *order = g_steal_pointer (&self->order);

  order->sheets = adw_combo_row_get_selected (self->sheets_row);
  order->per_page = adw_combo_row_get_selected (self->per_page_row) == 0 ? 6 : 12;
  order->is_letter = adw_combo_row_get_selected (self->paper_row) == 1;

  if (self->saves)
    shk_export (page,
                &(ShkFileRequest){ _ ("Save as PDF"), _ ("PDF Documents"), "pdf", order->title },
                make_pdf, order, order_free);
  else
    print (GTK_WINDOW (gtk_widget_get_root (page)), order);
}

static void
save_pdf (ShkPrintDialog *self)
{
  self->saves = TRUE;
  shk_form_accept (self);
}

static void
shk_print_dialog_dispose (GObject *object)
{
  ShkPrintDialog *self = SHK_PRINT_DIALOG (object);

  g_clear_pointer (&self->order, order_free);

  G_OBJECT_CLASS (shk_print_dialog_parent_class)->dispose (object);
}

static void
shk_print_dialog_class_init (ShkPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_print_dialog_dispose;
  SHK_FORM_CLASS (klass)->accept = shk_print_dialog_accept;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/dialogs/shk-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPrintDialog, sheets_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPrintDialog, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPrintDialog, paper_row);
  gtk_widget_class_bind_template_callback (widget_class, save_pdf);
}

static void
shk_print_dialog_init (ShkPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_selected (self->paper_row,
                              g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER));
}

static void
present (gpointer page, const Order *order)
{
  ShkPrintDialog *self = g_object_new (SHK_TYPE_PRINT_DIALOG, NULL);

  self->order = g_memdup2 (order, sizeof *order);
  gtk_widget_set_visible (GTK_WIDGET (self->sheets_row), order->exercises != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->per_page_row), order->exercises != NULL);
  shk_form_present (self, page, _ ("_Print…"), NULL, FALSE);
}

void
shk_print_game (gpointer page, const ShkRecord *record)
{
  ShkGameSummary summary = shk_game_summary_of (record);

  present (page, &(Order){ shk_phrase_players (&summary), shk_phrase_occasion (&summary),
                           shk_record_copy (record) });
}

void
shk_print_exercises (gpointer page, const char *title, GPtrArray *exercises)
{
  present (page, &(Order){ g_strdup (title), .exercises = g_ptr_array_ref (exercises) });
}
