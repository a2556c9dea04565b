#pragma once

#include "store/shk-exploration.h"
#include "store/shk-game-index.h"
#include "store/shk-progress.h"

/* A PDN text with an index of its games. It never changes, so any thread may read it. */
#define SHK_TYPE_GAME_FILE (shk_game_file_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameFile, shk_game_file, SHK, GAME_FILE, GObject)

/* Enough to find a game again in a file that may have changed. */
typedef struct
{
  /* From 1. */
  guint number;
  /* The SHA-256 of the game's decoded text, in hex. */
  char digest[65];
} ShkGamePlace;

ShkGamePlace shk_game_place_of (const char *text, const ShkPdnRange *range);

/* The file's name without its suffix, for a heading. */
char *shk_game_file_dup_title (GFile *file);

/* Blocks, but refuses at once what is not an ordinary file, since a pipe might never answer. */
GBytes *shk_game_file_load_bytes (GFile *file, GCancellable *cancellable, GError **error);

/* Both block, and refuse a text with no game in it. @progress may be NULL. */
ShkGameFile *shk_game_file_load (GFile *file, ShkProgress *progress, GError **error);
ShkGameFile *shk_game_file_parse (const char *text, ShkProgress *progress, GError **error);

/* The same on a worker thread, with one finish for both. Cancelling @progress answers at once,
 * even if the disk does not. */
void shk_game_file_load_async (GFile *file,
                               ShkProgress *progress,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
void shk_game_file_parse_async (const char *text,
                                ShkProgress *progress,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
ShkGameFile *shk_game_file_load_finish (GAsyncResult *result, GError **error);

ShkGameIndex *shk_game_file_get_index (ShkGameFile *self);
guint shk_game_file_get_n_faulty (ShkGameFile *self);
ShkRecord *shk_game_file_read (ShkGameFile *self, const ShkGameSummary *summary);
ShkGamePlace shk_game_file_get_place (ShkGameFile *self, const ShkGameSummary *summary);

/* The games with each of the words in their comments. It blocks. */
ShkKeySet *shk_game_file_find_words (ShkGameFile *self, const char *text);

/* Among the sound games in @keys. It blocks, the first time for as long as reading the file took.
 */
ShkExploration *
shk_game_file_explore (ShkGameFile *self, const ShkPosition *position, const ShkKeySet *keys);

/* Whether every game is sound, and marked as an exercise. */
gboolean shk_game_file_is_exercise_set (ShkGameFile *self);
