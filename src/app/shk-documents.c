#include "app/shk-documents.h"

#include <glib/gi18n.h>

#include "play/shk-match-record.h"
#include "store/shk-autosave.h"

/* Typing would otherwise sync the disk at every letter. */
#define DRAFT_DELAY_MS 400

typedef struct
{
  ShkDocuments *owner;
  ShkDocument *document;
  char *path;
  gboolean has_draft;
  guint draft_source;
} Entry;

struct _ShkDocuments
{
  GObject parent_instance;

  ShkPlaySession *session;
  ShkProfile *profile;
  char *folder;
  ShkAutosave *autosave;
  /* From each ShkDocument to its Entry. */
  GHashTable *entries;
  /* The modified ones. */
  GListStore *drafts;
  GListStore *game_lists;
};

G_DEFINE_FINAL_TYPE (ShkDocuments, shk_documents, G_TYPE_OBJECT)

static guint opened_signal;

static void
write_draft (gpointer data)
{
  Entry *entry = data;
  gboolean modified = shk_get_flag (entry->document, "modified");

  g_clear_handle_id (&entry->draft_source, g_source_remove);
  if (modified || entry->has_draft)
    shk_autosave_write (entry->owner->autosave, entry->path,
                        modified ? shk_document_format_draft (entry->document) : NULL);
  entry->has_draft = modified;
}

static void
write_if_due (gpointer document, gpointer entry, gpointer data)
{
  if (((Entry *) entry)->draft_source != 0)
    write_draft (entry);
}

static void
set_listed_as_draft (ShkDocuments *self, ShkDocument *document, gboolean listed)
{
  guint position;
  gboolean was_listed = g_list_store_find (self->drafts, document, &position);

  if (listed && !was_listed)
    g_list_store_insert (self->drafts, 0, document);
  else if (was_listed && !listed)
    g_list_store_remove (self->drafts, position);

  shk_set_flag (self, "modified", g_list_model_get_n_items (G_LIST_MODEL (self->drafts)) > 0);
}

static void
on_document_changed (Entry *entry)
{
  if (!shk_get_flag (entry->document, "modified"))
    write_draft (entry);
  else if (entry->draft_source == 0)
    entry->draft_source = g_timeout_add_once (DRAFT_DELAY_MS, write_draft, entry);

  set_listed_as_draft (entry->owner, entry->document, shk_get_flag (entry->document, "modified"));
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  write_if_due (NULL, entry, NULL);
  g_signal_handlers_disconnect_by_data (entry->document, entry);
  g_object_unref (entry->document);
  g_free (entry->path);
  g_free (entry);
}

static void
follow_session (gpointer document, gpointer entry, gpointer session)
{
  shk_document_allow_engine_help (document, shk_get_flag (session, "engine-help-allowed"));
}

static void
keep_set_up_position (gpointer document, gpointer entry, gpointer position)
{
  const ShkRecord *record = shk_cursor_get_record (shk_document_get_cursor (document));

  if (shk_document_get_mode (document) == SHK_MODE_SETTING_UP
      && shk_position_equal (shk_record_get_start (record), position))
    shk_document_discard (document);
}

/* A set-up position that a game starts from is stored with that game, and needs no draft. */
static void
on_match_changed (ShkDocuments *self, ShkChange change, ShkMatch *match)
{
  ShkPosition start = *shk_game_get_position (shk_match_get_state (match)->game);

  if (change == SHK_CHANGE_STARTED)
    g_hash_table_foreach (self->entries, keep_set_up_position, &start);
}

static void
on_engine_help_changed (ShkDocuments *self)
{
  g_hash_table_foreach (self->entries, follow_session, self->session);
}

static void
on_draft_failed (ShkDocuments *self, const GError *error)
{
  shk_profile_report (self->profile, _ ("Unsaved changes would be lost in a crash"), error);
}

static void
shk_documents_finalize (GObject *object)
{
  ShkDocuments *self = SHK_DOCUMENTS (object);

  g_object_unref (self->drafts);
  g_object_unref (self->game_lists);
  g_hash_table_unref (self->entries);
  g_object_unref (self->autosave);
  g_object_unref (self->session);
  g_free (self->folder);

  G_OBJECT_CLASS (shk_documents_parent_class)->finalize (object);
}

static void
shk_documents_class_init (ShkDocumentsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_documents_finalize;

  shk_class_install_flags (klass, (const char *[]){ "modified", NULL });
  opened_signal = shk_class_install_signal (klass, "opened", 1, SHK_TYPE_DOCUMENT);
}

static void
shk_documents_init (ShkDocuments *self)
{
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  self->drafts = g_list_store_new (SHK_TYPE_DOCUMENT);
  self->game_lists = g_list_store_new (SHK_TYPE_GAME_LIST);
  self->autosave = shk_autosave_new ();
  shk_follow (self->autosave, "failed", on_draft_failed, self);
}

ShkDocuments *
shk_documents_new (ShkPlaySession *session)
{
  ShkDocuments *self = g_object_new (SHK_TYPE_DOCUMENTS, NULL);

  self->session = g_object_ref (session);
  self->profile = shk_play_session_get_profile (session);
  self->folder = g_build_filename (shk_profile_get_folder (self->profile), "drafts", NULL);
  shk_follow (session, "notify::engine-help-allowed", on_engine_help_changed, self);
  shk_follow (shk_play_session_get_match (session), "changed", on_match_changed, self);

  return self;
}

/* Takes @document over. */
static ShkDocument *
add (ShkDocuments *self, ShkDocument *document, const char *name)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ self, document, g_build_filename (self->folder, name, NULL),
                    shk_get_flag (document, "modified") };
  g_hash_table_insert (self->entries, document, entry);
  follow_session (document, entry, self->session);
  set_listed_as_draft (self, document, entry->has_draft);

  /* Saving changes the origin, which the draft has too. */
  g_signal_connect_swapped (document, "notify::busy", G_CALLBACK (on_document_changed), entry);
  g_signal_connect_swapped (document, "notify::modified", G_CALLBACK (on_document_changed), entry);
  g_signal_connect_swapped (document, "edited", G_CALLBACK (on_document_changed), entry);

  return document;
}

GListStore *
shk_documents_get_game_lists (ShkDocuments *self)
{
  return self->game_lists;
}

void
shk_documents_show (ShkDocuments *self, ShkDocument *document)
{
  g_signal_emit (self, opened_signal, 0, document);
}

guint
shk_documents_recover (ShkDocuments *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  guint count = 0;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (ShkDraft) draft =
          g_str_has_suffix (name, ".ini")
              ? shk_autosave_read (path, (ShkParseFunc) shk_draft_parse, &error)
              : NULL;

      if (error != NULL)
        shk_profile_report (self->profile, _ ("Unsaved changes could not be restored"), error);
      if (draft == NULL)
        continue;

      count++;
      shk_documents_show (
          self,
          add (self, shk_document_new_from_draft (shk_profile_get_library (self->profile), draft),
               name));
    }

  return count;
}

/* The text has to be the same too: a game that has changed in its store is another. */
static gboolean
has_origin (gpointer document, gpointer entry, gpointer data)
{
  const ShkOrigin *own = shk_document_get_origin (document);
  const ShkOrigin *other = data;

  if (other->file == NULL)
    return g_str_equal (own->row.uid, other->row.uid)
           && g_str_equal (own->row.digest, other->row.digest) && own->row.uid[0] != '\0';

  return own->file != NULL && g_file_equal (own->file, other->file)
         && own->place.number == other->place.number
         && g_str_equal (own->place.digest, other->place.digest);
}

ShkDocument *
shk_documents_open (ShkDocuments *self, ShkRecord *record, const ShkOrigin *origin, ShkMode mode)
{
  const Entry *open =
      origin != NULL ? g_hash_table_find (self->entries, has_origin, (gpointer) origin) : NULL;
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (uuid, ".ini", NULL);
  ShkDocument *document =
      open != NULL
          ? open->document
          : add (self, shk_document_new (shk_profile_get_library (self->profile), record, origin),
                 name);

  if (open != NULL)
    shk_record_free (record);
  if (mode != SHK_MODE_REPLAYING)
    shk_document_set_mode (document, mode);
  shk_documents_show (self, document);

  return document;
}

void
shk_documents_follow_rename (ShkDocuments *self, GFile *from, GFile *to)
{
  GHashTableIter iter;
  gpointer document;
  gpointer entry;

  for (g_hash_table_iter_init (&iter, self->entries);
       g_hash_table_iter_next (&iter, &document, &entry);)
    {
      GFile *file = shk_document_get_origin (document)->file;

      if (file == NULL || !g_file_equal (file, from))
        continue;

      shk_document_set_file (document, to);
      write_draft (entry);
    }
}

void
shk_documents_close (ShkDocuments *self, ShkDocument *document)
{
  set_listed_as_draft (self, document, FALSE);
  g_hash_table_remove (self->entries, document);
}

GListModel *
shk_documents_get_drafts (ShkDocuments *self)
{
  return G_LIST_MODEL (self->drafts);
}

void
shk_documents_flush (ShkDocuments *self)
{
  g_hash_table_foreach (self->entries, write_if_due, NULL);
  shk_autosave_flush (self->autosave);
}

static void
on_match_read (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ShkDraft *answer = g_task_get_task_data (task);
  ShkRecord *stored = shk_library_read_finish (result, &answer->origin.row, NULL);

  if (stored != NULL)
    {
      shk_record_free (answer->record);
      answer->record = stored;
    }
  g_task_return_boolean (task, TRUE);
}

void
shk_documents_read_match_async (ShkDocuments *self,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  ShkMatch *match = shk_play_session_get_match (self->session);
  ShkLibrary *library = shk_profile_get_library (self->profile);
  const ShkMatchState *state = shk_match_get_state (match);
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  ShkDraft *answer = g_new0 (ShkDraft, 1);

  answer->record = shk_match_state_to_record (state);
  g_task_set_task_data (task, answer, (GDestroyNotify) shk_draft_free);

  if (shk_match_is_under_way (match))
    shk_match_note_hint (match);
  if (shk_match_state_is_over (state))
    answer->origin.row = shk_library_row_for (state->uid, answer->record);

  /* During an import the library's copy is not waited for. If it has notes, its digest differs, so
   * saving this one cannot write over them. */
  if (shk_match_state_is_over (state) && !shk_library_is_copying (library))
    shk_library_read_played_async (library, state->uid, answer->record, on_match_read,
                                   g_steal_pointer (&task));
  else
    g_task_return_boolean (task, TRUE);
}

ShkRecord *
shk_documents_read_match_finish (GAsyncResult *result, ShkOrigin *origin)
{
  ShkDraft *answer = g_task_get_task_data (G_TASK (result));

  *origin = answer->origin;

  return g_steal_pointer (&answer->record);
}
