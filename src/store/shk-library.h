#pragma once

#include "play/shk-match-state.h"
#include "store/shk-game-file.h"
#include "store/shk-ledger.h"

/* What a job brings back. Only the fields that its function names are set. */
typedef struct
{
  gint64 id;
  ShkGameIndex *index;
  ShkRecord *record;
  char *uid;
  guint count;
  ShkStatistics statistics;
} ShkLibraryAnswer;

/* Gets the answer, which it borrows, or else the error. It is not called once @owner is gone. */
typedef void (*ShkLibraryFunc) (gpointer owner,
                                const ShkLibraryAnswer *answer,
                                const GError *error);

/* The games and results that are kept. Its jobs run one after another on a worker thread, and it
 * emits "changed" after each one that writes. */
#define SHK_TYPE_LIBRARY (shk_library_get_type ())
G_DECLARE_FINAL_TYPE (ShkLibrary, shk_library, SHK, LIBRARY, GObject)

/* Touches no file until the first job. */
ShkLibrary *shk_library_new (const char *path);

/* Answers with the index. */
void shk_library_list (ShkLibrary *self, ShkLibraryFunc done, gpointer owner);

/* Answers with the record and its uid. */
void shk_library_read (ShkLibrary *self, gint64 id, ShkLibraryFunc done, gpointer owner);

/* Answers with the statistics. */
void shk_library_read_statistics (ShkLibrary *self, ShkLibraryFunc done, gpointer owner);

void shk_library_save (ShkLibrary *self,
                       const char *uid,
                       const ShkRecord *record,
                       ShkLibraryFunc done,
                       gpointer owner);

/* Answers with the id. */
void shk_library_set_deleted (ShkLibrary *self,
                              gint64 id,
                              gboolean deleted,
                              ShkLibraryFunc done,
                              gpointer owner);

/* Answers with the count of games added. */
void shk_library_import (ShkLibrary *self,
                         ShkGameFile *file,
                         ShkProgress *progress,
                         ShkLibraryFunc done,
                         gpointer owner);

/* @ids is an array of gint64. Answers with their count. */
void shk_library_export (ShkLibrary *self,
                         GArray *ids,
                         GFile *target,
                         ShkProgress *progress,
                         ShkLibraryFunc done,
                         gpointer owner);

typedef enum
{
  SHK_KEEP_PAY = 1 << 0,
  /* Changes nothing if the library has a result for the game already. */
  SHK_KEEP_UNLESS_FINISHED = 1 << 1,
} ShkKeepFlags;

/* Keeps a game that was played here, and its result if it has one. One that was finished, undone
 * and then abandoned is kept beside its finished self. If the library fails, the game
 * goes to a PDN file beside it. Answers with the count of candies paid, and the statistics. */
void shk_library_keep (ShkLibrary *self,
                       const ShkMatchState *state,
                       ShkKeepFlags flags,
                       ShkLibraryFunc done,
                       gpointer owner);

/* Cancels imports and exports, and runs the main context until the other jobs are done. */
void shk_library_flush (ShkLibrary *self);
