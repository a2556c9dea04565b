#pragma once

#include <adwaita.h>

#include "app/shk-documents.h"
#include "store/shk-draft.h"
#include "store/shk-game-list.h"

/* A searchable list of games, or what stands in for it: progress, or a message. It emits
 * "game-activated" (const ShkGameSummary *, ShkMode), and "push" (ShkPage *) for a player's page.
 */
#define SHK_TYPE_GAME_BROWSER (shk_game_browser_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameBrowser, shk_game_browser, SHK, GAME_BROWSER, AdwBin)

/* Its Review buttons work while @session allows the engine's help, and the explorer finds its list
 * through @documents. */
void
shk_game_browser_follow (ShkGameBrowser *self, ShkPlaySession *session, ShkDocuments *documents);

/* @notice, if given, stands above the list. @source is NULL for pasted text. */
void shk_game_browser_show_library (ShkGameBrowser *self, ShkLibrary *library, ShkGameIndex *index);
void shk_game_browser_show_file (ShkGameBrowser *self,
                                 ShkGameFile *file,
                                 GFile *source,
                                 const char *notice);

/* Both texts are plain. */
void shk_game_browser_show_message (ShkGameBrowser *self,
                                    const char *icon_name,
                                    const char *title,
                                    const char *text);

/* Shows a bar and a Cancel button until the end of the job, and returns what the job reports to.
 * The job is also cancelled if the browser is destroyed. */
ShkProgress *shk_game_browser_begin_job (ShkGameBrowser *self, const char *title);
void shk_game_browser_end_job (ShkGameBrowser *self);

/* The same for a job that was begun elsewhere. */
void shk_game_browser_show_job (ShkGameBrowser *self, const char *title, ShkProgress *progress);

/* The games that match the search. */
ShkGameList *shk_game_browser_get_list (ShkGameBrowser *self);
