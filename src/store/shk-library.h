#pragma once

#include "store/shk-ledger.h"
#include "store/shk-library-collections.h"
#include "store/shk-library-games.h"
#include "store/shk-save-games.h"
#include "store/shk-stored-reviews.h"
#include "store/shk-training-log.h"

/* The games, reviews, results and tries at puzzles that are kept. Its jobs run one after another on
 * a worker thread, and it emits "changed" after each one that writes a game. */
#define SHK_TYPE_LIBRARY (shk_library_get_type ())
G_DECLARE_FINAL_TYPE (ShkLibrary, shk_library, SHK, LIBRARY, GObject)

/* Touches no file until the first job. */
ShkLibrary *shk_library_new (const char *path);

/* Whether an import or export would keep another job waiting. */
gboolean shk_library_is_copying (ShkLibrary *self);

/* The progress of the first import that is running or waiting, or NULL. */
ShkProgress *shk_library_get_import (ShkLibrary *self);

/* For the jobs of other modules. It runs on the worker thread, with the @data of its job. */
typedef gboolean (*ShkLibraryFunc) (ShkDatabase *database, gpointer data, GError **error);

void shk_library_run_async (ShkLibrary *self,
                            ShkLibraryFunc func,
                            gpointer data,
                            GDestroyNotify free_data,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
/* The job's data, which lasts as long as @result; NULL if it failed. */
gpointer shk_library_run_finish (GAsyncResult *result, GError **error);

/* shk_library_run_finish() tells how it went. */
void shk_library_change_collection_async (ShkLibrary *self,
                                          const ShkCollectionChange *change,
                                          GAsyncReadyCallback callback,
                                          gpointer user_data);

/* Whether, at the last listing, games of an older version were still to be indexed. Listing starts
 * that, in pieces between the other jobs, and "changed" follows the last. */
gboolean shk_library_is_behind (ShkLibrary *self);

void shk_library_list_async (ShkLibrary *self, GAsyncReadyCallback callback, gpointer user_data);
ShkGameIndex *shk_library_list_finish (GAsyncResult *result, GError **error);

/* By its id; or the version of the game played as @uid that has @record's moves and result. */
void shk_library_read_async (ShkLibrary *self,
                             gint64 id,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
void shk_library_read_played_async (ShkLibrary *self,
                                    const char *uid,
                                    const ShkRecord *record,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
ShkRecord *shk_library_read_finish (GAsyncResult *result, ShkLibraryRow *row, GError **error);

/* As shk_library_games_put(). */
void shk_library_save_async (ShkLibrary *self,
                             const ShkLibraryRow *row,
                             const ShkRecord *record,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean shk_library_save_finish (GAsyncResult *result, ShkLibraryRow *row, GError **error);

void shk_library_set_deleted_async (ShkLibrary *self,
                                    gint64 id,
                                    gboolean deleted,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
/* The id, or zero. */
gint64 shk_library_set_deleted_finish (GAsyncResult *result, GError **error);

/* @ids is an array of gint64. @count gets the number of games added or exported. */
void shk_library_import_async (ShkLibrary *self,
                               ShkGameFile *file,
                               const char *collection,
                               ShkProgress *progress,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
void shk_library_export_async (ShkLibrary *self,
                               GArray *ids,
                               GFile *target,
                               ShkCaptureSign sign,
                               ShkSaveMode mode,
                               ShkProgress *progress,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean shk_library_copy_finish (GAsyncResult *result, guint *count, GError **error);

/* The first takes in the played games that wait beside the library, and reads the statistics only
 * if there were any. @paid, which may be NULL, gets the candies that they earned. */
void shk_library_take_in_async (ShkLibrary *self,
                                ShkRuleSet rule_set,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
void shk_library_read_statistics_async (ShkLibrary *self,
                                        ShkRuleSet rule_set,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);
gboolean shk_library_statistics_finish (GAsyncResult *result,
                                        ShkStatistics *statistics,
                                        guint *paid,
                                        GError **error);

void shk_library_read_training_async (ShkLibrary *self,
                                      ShkRuleSet rule_set,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Picks a puzzle that passes @filter: a failed one that is due again, or else an unseen one near
 * the rating. @shown, which may be NULL, and those that count for the streak are the last resort.
 */
void shk_library_pick_puzzle_async (ShkLibrary *self,
                                    const ShkPuzzle *shown,
                                    ShkPuzzleFilter filter,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);

/* Call this once each time that a built-in puzzle is set: as failed at the first wrong move, hint
 * or look at the solution, and otherwise as solved at its end. */
void shk_library_record_try_async (ShkLibrary *self,
                                   const ShkPuzzle *puzzle,
                                   gboolean solved,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* For those three. The answer lasts as long as @result. */
const ShkTraining *shk_library_training_finish (GAsyncResult *result, GError **error);

/* As shk_stored_reviews_find(). */
void shk_library_find_review_async (ShkLibrary *self,
                                    const ShkGame *game,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
ShkReview *shk_library_find_review_finish (GAsyncResult *result, GError **error);

/* A failure goes unreported, since the review can be made again. */
void shk_library_keep_review (ShkLibrary *self, const ShkReview *review);

/* Cancels imports and exports, and runs the main context until the other jobs are done. */
void shk_library_flush (ShkLibrary *self);
