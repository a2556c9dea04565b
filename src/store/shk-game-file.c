#include "store/shk-game-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-pdn-decode.h"

struct _ShkGameFile
{
  GObject parent_instance;

  char *text;
  ShkGameIndex *index;
  guint n_faulty;
};

G_DEFINE_FINAL_TYPE (ShkGameFile, shk_game_file, G_TYPE_OBJECT)

static void
shk_game_file_finalize (GObject *object)
{
  ShkGameFile *self = SHK_GAME_FILE (object);

  g_free (self->text);
  g_object_unref (self->index);

  G_OBJECT_CLASS (shk_game_file_parent_class)->finalize (object);
}

static void
shk_game_file_class_init (ShkGameFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_game_file_finalize;
}

static void
shk_game_file_init (ShkGameFile *self)
{
  self->index = shk_game_index_new ();
}

static gboolean
build_index (ShkGameFile *self, ShkProgress *progress, GError **error)
{
  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (self->text);
  gsize length = strlen (self->text);
  ShkPdnRange range;

  for (;;)
    {
      g_autoptr (ShkRecord) record = shk_pdn_reader_next (reader, &range);

      if (record == NULL)
        break;
      if (!shk_progress_report (progress, range.end, length, error))
        return FALSE;

      ShkGameSummary summary = shk_game_summary_of (record);

      summary.range = range;
      self->n_faulty += summary.faulty;
      shk_game_index_add (self->index, &summary);
    }

  if (shk_game_index_get_length (self->index) > 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("No games were found"));
  return FALSE;
}

/* A NULL @text passes its error on. */
static ShkGameFile *
take_text (char *text, ShkProgress *progress, GError **error)
{
  g_autoptr (ShkGameFile) self = g_object_new (SHK_TYPE_GAME_FILE, NULL);

  self->text = text;

  return text != NULL && build_index (self, progress, error) ? g_steal_pointer (&self) : NULL;
}

ShkGameFile *
shk_game_file_load (GFile *file, ShkProgress *progress, GError **error)
{
  return take_text (shk_pdn_load_file (file, G_CANCELLABLE (progress), error), progress, error);
}

ShkGameFile *
shk_game_file_parse (const char *text, ShkProgress *progress, GError **error)
{
  return take_text (shk_pdn_decode (text, strlen (text), error), progress, error);
}

ShkGameIndex *
shk_game_file_get_index (ShkGameFile *self)
{
  return self->index;
}

guint
shk_game_file_get_n_faulty (ShkGameFile *self)
{
  return self->n_faulty;
}

ShkRecord *
shk_game_file_read (ShkGameFile *self, const ShkGameSummary *summary)
{
  return shk_pdn_read_range (self->text, &summary->range);
}
