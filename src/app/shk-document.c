#include "app/shk-document.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "coach/exercises/shk-exercise.h"
#include "pdn/shk-node-path.h"
#include "pdn/shk-pdn-writer.h"
#include "play/shk-match-record.h"

/* Each step is a whole copy of the record. */
#define MAX_UNDO_STEPS 500

#define NEVER_SAVED G_MAXUINT

typedef struct
{
  ShkRecord *record;
  ShkNode *node;
  guint serial;
} Version;

typedef struct
{
  GFile *file;
  ShkSaveMode mode;
  char *text;
  ShkGamePlace place;
  guint serial;
} Save;

struct _ShkDocument
{
  GObject parent_instance;

  ShkLibrary *library;
  ShkCursor *cursor;
  ShkOrigin origin;
  ShkMode mode;
  guint own_sides;

  /* Of Version, the nearest first. */
  GQueue past;
  GQueue future;
  /* Weak. */
  GObject *run;

  /* Each edit gives the record a new serial, and Undo gives it an old one back. */
  guint serial;
  guint last_serial;
  guint saved_serial;
};

G_DEFINE_FINAL_TYPE (ShkDocument, shk_document, G_TYPE_OBJECT)

static guint edited_signal;
static guint mode_changed_signal;

static void
version_free (gpointer version)
{
  shk_record_free (((Version *) version)->record);
  g_free (version);
}

static void
set_titles (ShkDocument *self, const ShkGameSummary *summary)
{
  const ShkRecord *record = shk_cursor_get_record (self->cursor);

  if (self->mode == SHK_MODE_SETTING_UP)
    {
      shk_take_text (self, "title", g_strdup (_ ("Position")));
      shk_take_text (self, "subtitle", NULL);
    }
  else if (self->origin.file != NULL && shk_record_get_tag (record, SHK_TAG_EXERCISE) != NULL)
    {
      shk_take_text (self, "title", g_strdup_printf (_ ("Exercise %u"), self->origin.place.number));
      shk_take_text (self, "subtitle", shk_game_file_dup_title (self->origin.file));
    }
  else
    {
      shk_take_text (self, "title", shk_phrase_players (summary));
      shk_take_text (self, "subtitle", shk_phrase_occasion (summary));
    }
}

static void
set_properties (ShkDocument *self)
{
  ShkGameSummary summary = shk_game_summary_of (shk_cursor_get_record (self->cursor));
  const ShkNode *node = shk_cursor_get_node (self->cursor);
  guint n_shapes;

  set_titles (self, &summary);
  shk_set_flag (self, "modified", self->serial != self->saved_serial);
  shk_set_flag (self, "saves-to-file",
                self->origin.file != NULL && self->origin.row.uid[0] == '\0');
  shk_set_flag (self, "editing", self->mode == SHK_MODE_EDITING);
  shk_set_flag (self, "analyzing", self->mode == SHK_MODE_ANALYZING);
  shk_set_flag (self, "reviewing", self->mode == SHK_MODE_REVIEWING);
  shk_set_flag (self, "takes-moves",
                self->mode == SHK_MODE_EDITING || self->mode == SHK_MODE_ANALYZING);
  shk_set_flag (self, "can-undo", self->past.length > 0);
  shk_set_flag (self, "can-redo", self->future.length > 0);
  shk_set_flag (self, "can-review", shk_get_flag (self, "can-analyze") && summary.n_plies > 0);
  shk_set_flag (self, "can-delete-moves",
                self->mode == SHK_MODE_EDITING && shk_node_get_parent (node) != NULL);
  shk_set_flag (self, "in-variation",
                self->mode == SHK_MODE_ANALYZING && shk_node_get_variation_start (node) != NULL);
  shk_node_get_shapes (node, &n_shapes);
  shk_set_flag (self, "has-shapes", n_shapes > 0);
}

static void
shk_document_finalize (GObject *object)
{
  ShkDocument *self = SHK_DOCUMENT (object);

  g_object_unref (self->library);
  g_object_unref (self->cursor);
  g_clear_object (&self->origin.file);
  g_queue_clear_full (&self->past, version_free);
  g_queue_clear_full (&self->future, version_free);
  g_clear_weak_pointer (&self->run);

  G_OBJECT_CLASS (shk_document_parent_class)->finalize (object);
}

static void
shk_document_class_init (ShkDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_document_finalize;

  shk_class_install_text (klass, "title");
  shk_class_install_text (klass, "subtitle");
  shk_class_install_flags (klass, (const char *[]){ "modified", "busy", "saves-to-file", "editing",
                                                    "analyzing", "reviewing", "takes-moves",
                                                    "can-undo", "can-redo", "can-analyze",
                                                    "can-review", "can-delete-moves",
                                                    "in-variation", "has-shapes", NULL });

  edited_signal = shk_class_install_signal (klass, "edited", 1, G_TYPE_POINTER);
  mode_changed_signal = shk_class_install_signal (klass, "mode-changed", 0);
}

static void
shk_document_init (ShkDocument *self)
{
  self->cursor = shk_cursor_new ();
  shk_follow (self->cursor, "moved", set_properties, self);
}

ShkDocument *
shk_document_new (ShkLibrary *library, ShkRecord *record, const ShkOrigin *origin)
{
  ShkDocument *self = g_object_new (SHK_TYPE_DOCUMENT, NULL);
  gboolean faulty = shk_record_get_error (record) != NULL;

  self->library = g_object_ref (library);
  if (origin != NULL)
    self->origin = *origin;
  if (self->origin.file != NULL)
    g_object_ref (self->origin.file);
  self->origin.cut_short |= faulty;

  shk_cursor_reset (self->cursor, record,
                    faulty ? shk_record_get_end (record) : shk_record_get_root (record));
  set_properties (self);

  return self;
}

ShkDocument *
shk_document_new_from_draft (ShkLibrary *library, ShkDraft *draft)
{
  ShkDocument *self = shk_document_new (library, g_steal_pointer (&draft->record), &draft->origin);

  self->saved_serial = NEVER_SAVED;
  /* A review would leave the move that was being worked on. */
  self->mode = draft->mode != SHK_MODE_REVIEWING ? draft->mode : SHK_MODE_REPLAYING;
  shk_cursor_go_to (self->cursor, draft->node);
  set_properties (self);

  return self;
}

char *
shk_document_format_draft (ShkDocument *self)
{
  return shk_draft_format (&(ShkDraft){ shk_cursor_get_record (self->cursor),
                                        shk_cursor_get_node (self->cursor), self->origin,
                                        self->mode });
}

ShkCursor *
shk_document_get_cursor (ShkDocument *self)
{
  return self->cursor;
}

const ShkOrigin *
shk_document_get_origin (ShkDocument *self)
{
  return &self->origin;
}

void
shk_document_set_file (ShkDocument *self, GFile *file)
{
  g_set_object (&self->origin.file, file);
  set_properties (self);
}

void
shk_document_set_cut_short (ShkDocument *self, gboolean cut_short)
{
  self->origin.cut_short = cut_short;
}

ShkMode
shk_document_get_mode (ShkDocument *self)
{
  return self->mode;
}

ShkGame *
shk_document_dup_judged_game (ShkDocument *self)
{
  const ShkRecord *record = shk_cursor_get_record (self->cursor);
  ShkNode *node = shk_cursor_get_node (self->cursor);
  g_autoptr (ShkGame) line = shk_record_to_game (record, shk_node_get_line_end (node));

  if (shk_game_ignores_draw (line, shk_node_get_ply (node)))
    return shk_game_dup_live (line, shk_node_get_ply (node));

  shk_game_truncate (line, shk_node_get_ply (node));

  return g_steal_pointer (&line);
}

void
shk_document_set_mode (ShkDocument *self, ShkMode mode)
{
  if (mode == self->mode || (mode == SHK_MODE_ANALYZING && !shk_get_flag (self, "can-analyze"))
      || (mode == SHK_MODE_REVIEWING && !shk_get_flag (self, "can-review")))
    return;

  self->mode = mode;
  set_properties (self);
  g_signal_emit (self, mode_changed_signal, 0);
}

void
shk_document_allow_engine_help (ShkDocument *self, gboolean allowed)
{
  if (!allowed && (self->mode == SHK_MODE_ANALYZING || self->mode == SHK_MODE_REVIEWING))
    shk_document_set_mode (self, SHK_MODE_REPLAYING);

  shk_set_flag (self, "can-analyze", allowed);
  set_properties (self);
}

guint
shk_document_get_own_sides (ShkDocument *self)
{
  const ShkRecord *record = shk_cursor_get_record (self->cursor);
  ShkGameSummary summary = shk_game_summary_of (record);
  guint named_you = g_str_equal (summary.white, _ ("You")) << SHK_WHITE
                    | g_str_equal (summary.black, _ ("You")) << SHK_BLACK;
  guint persons = !shk_record_is_played_by_computer (record, SHK_WHITE) << SHK_WHITE
                  | !shk_record_is_played_by_computer (record, SHK_BLACK) << SHK_BLACK;

  if (self->own_sides != 0)
    return self->own_sides;
  if (named_you != 0)
    return named_you;

  return persons != 0 ? persons : 1 << SHK_WHITE | 1 << SHK_BLACK;
}

void
shk_document_set_own_sides (ShkDocument *self, guint sides)
{
  self->own_sides = sides;
}

static void
remember (ShkDocument *self, GQueue *versions)
{
  g_autofree char *path = shk_node_dup_path (shk_cursor_get_node (self->cursor));
  ShkRecord *copy = shk_record_copy (shk_cursor_get_record (self->cursor));
  Version version = { copy, shk_node_follow_path (shk_record_get_root (copy), path), self->serial };

  g_queue_push_head (versions, g_memdup2 (&version, sizeof version));
  if (versions->length > MAX_UNDO_STEPS)
    version_free (g_queue_pop_tail (versions));
}

ShkRecord *
shk_document_begin_edit (ShkDocument *self, GObject *run)
{
  if (run == NULL || run != self->run)
    remember (self, &self->past);

  g_set_weak_pointer (&self->run, run);
  g_queue_clear_full (&self->future, version_free);
  self->serial = ++self->last_serial;

  return shk_cursor_get_record (self->cursor);
}

void
shk_document_end_edit (ShkDocument *self, ShkRecord *record, ShkNode *node, const ShkNode *from)
{
  shk_cursor_reset (self->cursor, record, node);
  set_properties (self);
  g_signal_emit (self, edited_signal, 0, from);
}

static void
travel (ShkDocument *self, GQueue *from, GQueue *to)
{
  g_autofree Version *version = g_queue_pop_head (from);

  if (version == NULL)
    return;

  /* A review is of the moves as they stand. */
  if (self->mode == SHK_MODE_REVIEWING)
    shk_document_set_mode (self, SHK_MODE_REPLAYING);

  remember (self, to);
  g_clear_weak_pointer (&self->run);
  self->serial = version->serial;
  shk_document_end_edit (self, version->record, version->node, NULL);
}

void
shk_document_undo (ShkDocument *self)
{
  travel (self, &self->past, &self->future);
}

void
shk_document_redo (ShkDocument *self)
{
  travel (self, &self->future, &self->past);
}

void
shk_document_discard (ShkDocument *self)
{
  self->saved_serial = self->serial;
  set_properties (self);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_clear_object (&save->file);
  g_free (save->text);
  g_free (save);
}

static void
write_to_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (shk_save_games (save->file, save->mode, save->text, &save->place, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ShkDocument *self = g_task_get_source_object (task);
  const Save *save = g_task_get_task_data (task);
  GError *error = NULL;
  gboolean saved = save->file != NULL ? g_task_propagate_boolean (G_TASK (result), &error)
                                      : shk_library_save_finish (result, &self->origin.row, &error);

  if (saved && save->file != NULL)
    {
      g_set_object (&self->origin.file, save->file);
      self->origin.place = save->place;
    }
  if (saved && (save->file != NULL || self->origin.file == NULL))
    self->origin.cut_short = FALSE;
  if (saved)
    self->saved_serial = save->serial;

  set_properties (self);
  shk_set_flag (self, "busy", FALSE);

  if (saved)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
shk_document_save_async (ShkDocument *self,
                         GFile *file,
                         ShkSaveMode mode,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  const ShkRecord *record = shk_cursor_get_record (self->cursor);

  if (shk_get_flag (self, "busy"))
    {
      g_task_report_new_error (self, callback, user_data, NULL, G_IO_ERROR, G_IO_ERROR_PENDING,
                               "%s", _ ("The game is still being saved"));
      return;
    }

  GTask *task = g_task_new (self, NULL, callback, user_data);
  Save *save = g_memdup2 (&(Save){ .mode = mode, .serial = self->serial }, sizeof (Save));

  g_task_set_task_data (task, save, save_free);
  shk_set_flag (self, "busy", TRUE);
  if (file == NULL)
    {
      shk_library_save_async (self->library, &self->origin.row, record, on_saved, task);
      return;
    }

  g_autoptr (GTask) writing = g_task_new (NULL, NULL, on_saved, task);

  save->file = g_object_ref (file);
  save->text = shk_pdn_write (record);
  if (self->origin.file != NULL && g_file_equal (file, self->origin.file))
    save->place = self->origin.place;
  g_task_set_task_data (writing, save, NULL);
  g_task_run_in_thread (writing, write_to_file);
}

gboolean
shk_document_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
