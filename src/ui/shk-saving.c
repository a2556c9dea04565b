#include "ui/shk-saving.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "ui/compat/shk-file-chooser.h"
#include "ui/shk-messages.h"
#include "ui/shk-pdn-request.h"

/* The save that a page is in the middle of. */
typedef struct
{
  ShkDocument *document;
  /* NULL for the library. */
  GFile *file;
  void (*saved) (gpointer page);
  void (*mode_chosen) (gpointer page, ShkSaveMode mode);
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_clear_object (&saving->document);
  g_clear_object (&saving->file);
  g_free (saving);
}

static Saving *
get_saving (gpointer page)
{
  if (g_object_get_data (page, "saving") == NULL)
    g_object_set_data_full (page, "saving", g_new0 (Saving, 1), saving_free);

  return g_object_get_data (page, "saving");
}

static void
on_replace_answered (gpointer page, gboolean confirmed)
{
  if (confirmed)
    get_saving (page)->mode_chosen (page, SHK_SAVE_REPLACING);
}

static void
add_to_games (gpointer page)
{
  get_saving (page)->mode_chosen (page, SHK_SAVE_ADDING);
}

gboolean
shk_ask_about_file (gpointer page,
                    const GError *error,
                    void (*chosen) (gpointer page, ShkSaveMode mode))
{
  ShkAlert question = { _ ("Add to the File?"),
                        error->message,
                        _ ("_Cancel"),
                        _ ("_Replace File"),
                        TRUE,
                        _ ("_Add"),
                        add_to_games };

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    question = (ShkAlert){ _ ("Save as a Copy?"), error->message, _ ("_Cancel"),
                           .other = _ ("_Save Copy"), add_to_games };
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    return FALSE;

  get_saving (page)->mode_chosen = chosen;
  shk_alert_present (&question, page, on_replace_answered);

  return TRUE;
}

static void
confirm (ShkPage *page, gboolean drops_rest, ShkAlertFunc answered)
{
  g_autoptr (ShkRecord) record = shk_page_dup_record (page);
  g_autofree char *fault = shk_phrase_why_impossible (shk_record_get_start (record));
  const ShkAlert question = {
    _ ("Leave Out the Rest?"),
    _ ("This game could be read only up to an error. The moves after it will not be included."),
    _ ("_Cancel"), _ ("C_ontinue"), TRUE
  };

  if (fault != NULL)
    shk_present_problem (GTK_WIDGET (page), _ ("Cannot Be Played"), fault);
  else if (drops_rest || shk_record_get_error (record) != NULL)
    shk_alert_present (&question, GTK_WIDGET (page), answered);
  else
    answered (page, TRUE);
}

void
shk_confirm_writing (ShkPage *page, ShkAlertFunc answered)
{
  confirm (page, FALSE, answered);
}

static void write_game (gpointer page, ShkSaveMode mode);

static void
report_saved (ShkPage *page, const Saving *saving)
{
  g_autofree char *base = saving->file != NULL ? g_file_get_basename (saving->file) : NULL;
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  /* Translators: the %s is a file's name. */
  g_autofree char *news = g_strdup_printf (_ ("Saved to “%s”"), name);

  shk_notify (page, saving->file != NULL ? news : _ ("Saved to the library"));
  if (saving->saved != NULL)
    saving->saved (page);
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (ShkPage) page = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = shk_document_save_finish (result, &error);
  gboolean is_open = gtk_widget_get_root (data) != NULL;

  if (saved && is_open)
    report_saved (page, get_saving (page));
  else if (!saved && !is_open)
    shk_profile_report (shk_page_get_profile (page), _ ("Game could not be saved"), error);
  else if (!saved && !shk_ask_about_file (page, error, write_game))
    shk_present_problem (data, _ ("Game Not Saved"), error->message);

  g_application_release (g_application_get_default ());
}

static void
write_game (gpointer page, ShkSaveMode mode)
{
  Saving *saving = get_saving (page);

  /* Closing the window must not cut the write short, nor closing the page hide its failure. */
  g_application_hold (g_application_get_default ());
  shk_document_save_async (saving->document, saving->file, mode, on_saved, g_object_ref (page));
}

static void
on_confirmed (gpointer page, gboolean confirmed)
{
  if (confirmed)
    write_game (page, SHK_SAVE_UNASKED);
}

/* @own is the page's document, or NULL to save a copy. FALSE while an earlier save is running. */
static gboolean
prepare (gpointer page, ShkDocument *own, GFile *file, void (*saved) (gpointer page))
{
  Saving *saving = get_saving (page);

  if (saving->document != NULL && shk_get_flag (saving->document, "busy"))
    {
      shk_notify (page, _ ("The game is still being saved"));
      return FALSE;
    }

  g_clear_object (&saving->document);
  saving->document = own != NULL ? g_object_ref (own)
                                 : shk_document_new (shk_page_get_library (page),
                                                     shk_page_dup_record (page), NULL);
  g_set_object (&saving->file, file);
  saving->saved = saved;

  return TRUE;
}

void
shk_save (gpointer page, void (*saved) (gpointer page))
{
  const ShkOrigin *origin = shk_document_get_origin (shk_page_get_document (page));
  gboolean to_file = shk_get_flag (shk_page_get_document (page), "saves-to-file");
  gboolean replaces_source = to_file || (origin->file == NULL && origin->row.uid[0] != '\0');

  if (prepare (page, shk_page_get_document (page), to_file ? origin->file : NULL, saved))
    confirm (page, replaces_source && origin->cut_short, on_confirmed);
}

void
shk_save_to_library (gpointer page)
{
  if (prepare (page, shk_page_get_document (page), NULL, NULL))
    confirm (page, FALSE, on_confirmed);
}

static void
save_to (gpointer page, GFile *file)
{
  if (!prepare (page, shk_page_get_document (page), file, NULL))
    return;

  const ShkOrigin *origin = shk_document_get_origin (get_saving (page)->document);

  if (origin->cut_short && origin->file != NULL && g_file_equal (file, origin->file))
    confirm (page, TRUE, on_confirmed);
  else
    write_game (page, SHK_SAVE_UNASKED);
}

static void
choose_new_file (gpointer page, gboolean confirmed)
{
  g_autoptr (ShkRecord) record = shk_page_dup_record (page);
  ShkGameSummary summary = shk_game_summary_of (record);
  g_autofree char *name = shk_phrase_players (&summary);

  if (confirmed)
    shk_choose_file (SHK_PDN_REQUEST (_ ("Save Game"), name), page, save_to);
}

void
shk_save_as (gpointer page)
{
  confirm (page, FALSE, choose_new_file);
}

/* A stored game adds a copy, and keeps its own origin. */
static void
add_to (gpointer page, GFile *file)
{
  ShkDocument *own = shk_page_get_document (page);
  const ShkOrigin *origin = own != NULL ? shk_document_get_origin (own) : NULL;
  gboolean is_stored = origin != NULL && (origin->file != NULL || origin->row.uid[0] != '\0');

  if (prepare (page, is_stored ? NULL : own, file, NULL))
    write_game (page, SHK_SAVE_ADDING);
}

static void
choose_collection (gpointer page, gboolean confirmed)
{
  if (confirmed)
    shk_choose_file (SHK_PDN_REQUEST (_ ("Add the Game to a File"), NULL), page, add_to);
}

void
shk_save_by_adding (gpointer page)
{
  confirm (page, FALSE, choose_collection);
}
