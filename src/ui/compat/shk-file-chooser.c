#include "ui/compat/shk-file-chooser.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 80

typedef struct
{
  GtkWidget *parent;
  ShkFileFunc chosen;
  gboolean saving;
} Choice;

/* @file is NULL if nothing was chosen. */
static void
finish (Choice *choice, GFile *file)
{
  if (file != NULL && choice->parent != NULL && gtk_widget_get_root (choice->parent) != NULL)
    choice->chosen (choice->parent, file);

  g_clear_weak_pointer (&choice->parent);
  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_response (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Choice *choice = data;
  g_autoptr (GFile) file = choice->saving ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                          : gtk_file_dialog_open_finish (dialog, result, NULL);

  finish (choice, file);
}

static void
present (Choice *choice,
         GtkWindow *window,
         const char *title,
         GListModel *filters,
         const char *name)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters",
                                                   filters, "initial-name", name, NULL);

  (choice->saving ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, window, NULL, on_response,
                                                                  choice);
}

#else

static void
on_response (GtkFileChooser *dialog, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;

  finish (choice, file);
  g_object_unref (dialog);
}

static void
present (Choice *choice,
         GtkWindow *window,
         const char *title,
         GListModel *filters,
         const char *name)
{
  GtkFileChooserAction action =
      choice->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, window, action, NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
    }
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

static char *
make_file_name (const ShkFileRequest *request)
{
  g_autofree char *stem =
      g_utf8_substring (request->name, 0, MIN (g_utf8_strlen (request->name, -1), MAX_NAME_LENGTH));

  return g_strjoin (".", g_strdelimit (stem, "/\\\n\t", '-'), request->suffix, NULL);
}

void
shk_choose_file (const ShkFileRequest *request, GtkWidget *parent, ShkFileFunc chosen)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) wanted =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", request->filter_name, NULL);
  g_autoptr (GtkFileFilter) all =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All Files"), NULL);
  g_autofree char *name = request->name != NULL ? make_file_name (request) : NULL;
  Choice *choice = g_new0 (Choice, 1);

  gtk_file_filter_add_suffix (wanted, request->suffix);
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, wanted);
  g_list_store_append (filters, all);

  g_set_weak_pointer (&choice->parent, parent);
  choice->chosen = chosen;
  choice->saving = name != NULL;
  present (choice, GTK_WINDOW (gtk_widget_get_root (parent)), request->title,
           G_LIST_MODEL (filters), name);
}
