#include "store/shk-collection.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-splice.h"
#include "pdn/shk-pdn-writer.h"
#include "store/shk-write-file.h"

/* Ends a game that has only tags, or a footer. Either would otherwise join the game after it. */
#define TERMINATOR "*\n\n"

/* A decoded text, and where its games are. */
typedef struct
{
  char *text;
  GArray *ranges;
} Games;

/* From @start to @end of the old text, which hold @n_removed games after @n_before others. */
typedef struct
{
  gsize start;
  gsize end;
  guint n_before;
  guint n_removed;
} Gap;

/* Held from reading to writing, so that two saves into one file do not undo each other. */
static GMutex changing;

static void
games_clear (Games *games)
{
  g_clear_pointer (&games->text, g_free);
  g_clear_pointer (&games->ranges, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Games, games_clear)

static Games
games_take_text (char *text)
{
  Games games = { text, g_array_new (FALSE, FALSE, sizeof (ShkPdnRange)) };
  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);

  for (;;)
    {
      ShkPdnRange range;
      g_autoptr (ShkRecord) record = shk_pdn_reader_next (reader, &range);

      if (record == NULL)
        return games;
      g_array_append_val (games.ranges, range);
    }
}

static const ShkPdnRange *
get_range (const Games *games, guint index)
{
  return &g_array_index (games->ranges, ShkPdnRange, index);
}

static gboolean
is_same_game (const Games *a, guint a_index, const Games *b, guint b_index)
{
  const ShkPdnRange *a_range = get_range (a, a_index);
  const ShkPdnRange *b_range = get_range (b, b_index);
  gsize length = a_range->end - a_range->start;

  if (b_range->end - b_range->start == length
      && memcmp (a->text + a_range->start, b->text + b_range->start, length) == 0)
    return TRUE;

  /* One of them may have gained a terminator. */
  g_autoptr (ShkRecord) a_record = shk_pdn_read_range (a->text, a_range);
  g_autoptr (ShkRecord) b_record = shk_pdn_read_range (b->text, b_range);
  g_autofree char *a_pdn = shk_pdn_write (a_record);
  g_autofree char *b_pdn = shk_pdn_write (b_record);

  return g_str_equal (a_pdn, b_pdn)
         && (shk_record_get_error (a_record) == NULL) == (shk_record_get_error (b_record) == NULL);
}

static gboolean
reads_as_meant (const Games *result, const Games *old, const Gap *gap, const Games *added)
{
  guint n_added = added->ranges->len;

  if (result->ranges->len != old->ranges->len - gap->n_removed + n_added)
    return FALSE;

  for (guint i = 0; i < result->ranges->len; i++)
    {
      gboolean same;

      if (i < gap->n_before)
        same = is_same_game (result, i, old, i);
      else if (i < gap->n_before + n_added)
        same = is_same_game (result, i, added, i - gap->n_before);
      else
        same = is_same_game (result, i, old, i - n_added + gap->n_removed);

      if (!same)
        return FALSE;
    }

  return TRUE;
}

/* What it takes to have an empty line before @offset. */
static const char *
get_spacing (const char *text, gsize offset)
{
  if (offset == 0 || (offset > 1 && text[offset - 1] == '\n' && text[offset - 2] == '\n'))
    return "";

  return text[offset - 1] == '\n' ? "\n" : "\n\n";
}

/* The text to put in @gap, so that no game runs into another. */
static char *
fit_games (const Games *old,
           const Gap *gap,
           const Games *added,
           ShkGamePlace *place,
           GError **error)
{
  const char *spacing = get_spacing (old->text, gap->start);
  g_autofree char *terminator = g_strconcat (spacing, TERMINATOR, NULL);
  const char *leads[] = { gap->n_removed > 0 ? "" : spacing, terminator };

  for (guint i = 0; i < G_N_ELEMENTS (leads); i++)
    {
      g_autofree char *insert = g_strconcat (leads[i], added->text, NULL);
      g_auto (Games) result = games_take_text (
          g_strdup_printf ("%.*s%s%s", (int) gap->start, old->text, insert, old->text + gap->end));

      if (reads_as_meant (&result, old, gap, added))
        {
          if (added->ranges->len > 0)
            *place = shk_game_place_of (result.text, get_range (&result, gap->n_before));
          return g_steal_pointer (&insert);
        }
    }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The game would run together with other text in the file. Save it in "
                          "another file."));
  return NULL;
}

/* A file that is not there counts as empty. */
static GBytes *
load_bytes (GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GBytes *bytes = shk_game_file_load_bytes (file, NULL, &cause);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_bytes_new_static ("", 0);
  if (bytes == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return bytes;
}

/* By its contents, since a file's time is too coarse to tell. */
static gboolean
check_unchanged (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) now = load_bytes (file, error);

  if (now == NULL)
    return FALSE;
  if (g_bytes_equal (now, bytes))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another program changed the file while it was being saved"));
  return FALSE;
}

static gboolean
find_game (const Games *games, const ShkGamePlace *place, Gap *gap, GError **error)
{
  guint n_games = games->ranges->len;

  /* Its old number first, since a file may hold the same game twice. */
  for (guint i = 0; i < n_games; i++)
    {
      guint index = (place->number - 1 + i) % n_games;
      const ShkPdnRange *range = get_range (games, index);
      ShkGamePlace found = shk_game_place_of (games->text, range);

      if (g_str_equal (found.digest, place->digest))
        {
          *gap = (Gap){ range->start, range->end, index, 1 };
          return TRUE;
        }
    }

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
      _ ("The game has been changed in its file, or removed, since it was opened"));
  return FALSE;
}

/* Puts @added in place of the game at @replaced, or at the end if that is NULL. */
static gboolean
change_file (GFile *file,
             const ShkGamePlace *replaced,
             const Games *added,
             ShkGamePlace *place,
             GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&changing);
  g_autoptr (GBytes) bytes = load_bytes (file, error);

  if (bytes == NULL)
    return FALSE;

  char *text = shk_pdn_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);

  if (text == NULL)
    return FALSE;

  g_auto (Games) old = games_take_text (text);
  Gap gap = { strlen (text), strlen (text), old.ranges->len, 0 };
  ShkGamePlace new_place = { 0 };

  if (replaced != NULL && !find_game (&old, replaced, &gap, error))
    return FALSE;
  /* A game that is removed takes the empty lines after it along. */
  if (added->ranges->len == 0)
    gap.end += strspn (text + gap.end, "\n");

  g_autofree char *insert = fit_games (&old, &gap, added, &new_place, error);
  g_autoptr (GBytes) result =
      insert != NULL ? shk_pdn_splice (bytes, gap.start, gap.end, insert, error) : NULL;

  if (result == NULL || !check_unchanged (file, bytes, error)
      || !shk_write_file (file, g_bytes_get_data (result, NULL), g_bytes_get_size (result), error))
    return FALSE;

  if (place != NULL)
    *place = new_place;
  return TRUE;
}

gboolean
shk_collection_add (GFile *file, const char *games, ShkGamePlace *place, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file) && games != NULL, FALSE);

  g_auto (Games) added = games_take_text (g_strdup (games));

  if (added.ranges->len > 0)
    return change_file (file, NULL, &added, place, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("No games were found"));
  return FALSE;
}

gboolean
shk_collection_replace (GFile *file, ShkGamePlace *place, const char *game, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file) && place != NULL && game != NULL, FALSE);

  /* The line end after the old game stays. */
  g_auto (Games) added = games_take_text (g_strchomp (g_strdup (game)));

  g_return_val_if_fail (added.ranges->len == 1, FALSE);

  return change_file (file, place, &added, place, error);
}

gboolean
shk_collection_remove (GFile *file, const ShkGamePlace *place, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file) && place != NULL, FALSE);

  g_auto (Games) nothing = games_take_text (g_strdup (""));

  return change_file (file, place, &nothing, NULL, error);
}
