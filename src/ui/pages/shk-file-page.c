#include "ui/pages/shk-file-page.h"

#include <glib/gi18n.h>

#include "app/shk-study-phrases.h"
#include "store/shk-exercise-sets.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-game-browser.h"

struct _ShkFilePage
{
  ShkPage parent_instance;

  ShkGameBrowser *browser;
  ShkDocuments *documents;
  /* NULL for pasted text. */
  GFile *source;
  /* Of the source when it was last read, and NULL before. */
  char *etag;
  ShkGameFile *file;
};

G_DEFINE_FINAL_TYPE (ShkFilePage, shk_file_page, SHK_TYPE_PAGE)

static guint open_exercises_signal;

static void
on_game_activated (ShkFilePage *self, const ShkGameSummary *summary, ShkMode mode)
{
  ShkOrigin origin = { .file = self->source,
                       .place = shk_game_file_get_place (self->file, summary) };
  ShkRecord *record = shk_game_file_read (self->file, summary);
  g_autofree char *contents = shk_phrase_contents (record);
  gboolean is_summed_up = self->source == NULL && !summary->faulty;
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  shk_documents_open (self->documents, record, self->source != NULL ? &origin : NULL, mode);
  /* Only now, since a move of the focus cuts a screen reader short. */
  if (is_summed_up)
    shk_notify (window, contents);
}

static void
on_imported (ShkFilePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  guint count;
  gboolean imported = shk_library_copy_finish (result, &count, &error);
  g_autofree char *news =
      shk_phrase_import (count, shk_game_index_get_length (shk_game_file_get_index (self->file))
                                    - shk_game_file_get_n_faulty (self->file));

  shk_game_browser_end_job (self->browser);
  shk_set_flag (self, "busy", FALSE);
  shk_set_flag (self, "ready", TRUE);
  shk_set_flag (self, "can-solve", self->source != NULL);

  if (imported)
    shk_notify (self, news);
  else
    shk_report (self, _ ("Games could not be added"), error);
}

static void
import_games (ShkFilePage *self)
{
  g_autofree char *collection =
      self->source != NULL ? shk_game_file_dup_title (self->source) : NULL;

  shk_set_flag (self, "ready", FALSE);
  shk_set_flag (self, "can-solve", FALSE);
  shk_set_flag (self, "busy", TRUE);
  shk_library_import_async (shk_page_get_library (self), self->file, collection,
                            shk_game_browser_begin_job (self->browser, _ ("Adding to Library")),
                            SHK_ANSWER_TO (self, on_imported));
}

static char *
describe_faults (ShkGameFile *file)
{
  guint n_faulty = shk_game_file_get_n_faulty (file);
  const char *hint = shk_pdn_get_failure_hint (
      shk_game_index_get_length (shk_game_file_get_index (file)), n_faulty);

  if (n_faulty == 0)
    return NULL;

  g_autofree char *count = g_strdup_printf (
      ngettext (
          "%u game has an error: it opens up to that point, and cannot be added to the library.",
          "%u games have errors: they open up to that point, and cannot be added to the library.",
          n_faulty),
      n_faulty);

  return g_strjoin (" ", count, hint, NULL);
}

/* Closing comes first, since it may lead back to another place. */
static void
solve (ShkFilePage *self)
{
  g_autoptr (ShkFilePage) kept = g_object_ref (self);
  g_autoptr (GFile) source = g_object_ref (kept->source);

  shk_page_close (kept);
  g_signal_emit (kept, open_exercises_signal, 0, source);
}

/* A list of its games would show how each ends. */
static gboolean
is_for_solving (ShkFilePage *self)
{
  return self->source != NULL && self->file != NULL && shk_game_file_is_exercise_set (self->file)
         && shk_game_index_get_length (shk_game_file_get_index (self->file)) <= SHK_MAX_EXERCISES;
}

/* Only while the page is in front: a slow file must not take the user away from another. */
static void
give_way_if_no_list (gpointer data)
{
  g_autoptr (ShkFilePage) self = data;
  ShkGameIndex *index = self->file != NULL ? shk_game_file_get_index (self->file) : NULL;

  if (!gtk_widget_get_mapped (data) || index == NULL)
    return;

  if (is_for_solving (self))
    solve (self);
  else if (shk_game_index_get_length (index) == 1)
    {
      on_game_activated (self, shk_game_index_get (index, 0), SHK_MODE_REPLAYING);
      shk_page_close (self);
    }
}

static void
on_loaded (ShkFilePage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ShkGameFile) file = shk_game_file_load_finish (result, &error);
  g_autofree char *notice = file != NULL ? describe_faults (file) : NULL;

  shk_game_browser_end_job (self->browser);
  g_set_object (&self->file, file);
  shk_set_flag (self, "ready", file != NULL);
  shk_set_flag (self, "can-solve", file != NULL && self->source != NULL);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    shk_page_close (self);
  else if (file == NULL)
    shk_game_browser_show_message (self->browser, "dialog-warning-symbolic", _ ("Could Not Open"),
                                   error->message);
  else if (shk_game_index_get_length (shk_game_file_get_index (file)) > 1 && !is_for_solving (self))
    shk_game_browser_show_file (self->browser, file, self->source, notice);
  else
    give_way_if_no_list (g_object_ref (self));
}

static void
on_source_checked (ShkFilePage *self, GAsyncResult *result)
{
  g_autoptr (GFileInfo) info = g_file_query_info_finish (self->source, result, NULL);
  g_autofree char *etag =
      info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;

  /* A list whose file has gone can still give its games. */
  if (self->etag != NULL
      && (etag == NULL || g_str_equal (etag, self->etag) || !shk_get_flag (self, "ready")))
    return;

  g_free (self->etag);
  self->etag = g_strdup (etag != NULL ? etag : "");
  shk_set_flag (self, "ready", FALSE);
  shk_game_file_load_async (self->source,
                            shk_game_browser_begin_job (self->browser, _ ("Reading Games")),
                            SHK_ANSWER_TO (self, on_loaded));
}

/* A game may have been saved into the file while this page was covered. */
static void
shk_file_page_map (GtkWidget *widget)
{
  ShkFilePage *self = SHK_FILE_PAGE (widget);

  GTK_WIDGET_CLASS (shk_file_page_parent_class)->map (widget);
  g_idle_add_once (give_way_if_no_list, g_object_ref (self));
  if (self->source != NULL)
    g_file_query_info_async (self->source, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE,
                             G_PRIORITY_DEFAULT, NULL, SHK_ANSWER_TO (self, on_source_checked));
}

static gboolean
shk_file_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SHK_FILE_PAGE (widget)->browser));
}

static void
shk_file_page_dispose (GObject *object)
{
  ShkFilePage *self = SHK_FILE_PAGE (object);

  g_clear_object (&self->source);
  g_clear_object (&self->file);
  g_clear_pointer (&self->etag, g_free);

  G_OBJECT_CLASS (shk_file_page_parent_class)->dispose (object);
}

static void
shk_file_page_class_init (ShkFilePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_file_page_dispose;
  SHK_PAGE_CLASS (klass)->job = SHK_PAGE_JOB_COPYING_GAMES;
  widget_class->grab_focus = shk_file_page_grab_focus;
  widget_class->map = shk_file_page_map;
  shk_class_install_flags (klass, (const char *[]){ "ready", "can-solve", NULL });
  open_exercises_signal = shk_class_install_signal (klass, "open-exercises", 1, G_TYPE_FILE);

  g_type_ensure (SHK_TYPE_GAME_BROWSER);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/pages/shk-file-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkFilePage, browser);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
  gtk_widget_class_bind_template_callback (widget_class, shk_page_push);
}

static void
shk_file_page_init (ShkFilePage *self)
{
  static const ShkAction actions[] = { { "import", G_CALLBACK (import_games), NULL, "ready" },
                                       { "solve", G_CALLBACK (solve), NULL, "can-solve" },
                                       { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_add_actions (self, actions, self, self);
}

ShkPage *
shk_file_page_new (ShkPlaySession *session, ShkDocuments *documents, GFile *file, const char *text)
{
  ShkFilePage *self = shk_page_new (SHK_TYPE_FILE_PAGE, session);
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *title = g_filename_display_name (name != NULL ? name : "");

  self->documents = documents;
  g_set_object (&self->source, file);
  shk_game_browser_follow (self->browser, session, documents);
  shk_page_set_title (self, file != NULL ? title : _ ("Pasted Text"), NULL);
  if (file == NULL)
    shk_game_file_parse_async (text,
                               shk_game_browser_begin_job (self->browser, _ ("Reading Games")),
                               SHK_ANSWER_TO (self, on_loaded));

  return SHK_PAGE (self);
}
