#pragma once

#include <adwaita.h>

#include "app/shk-document.h"
#include "app/shk-play-session.h"
#include "ui/board/shk-board.h"
#include "ui/shk-actions.h"
#include "ui/widgets/shk-switcher.h"

/* What closing a busy page would stop. */
typedef enum
{
  SHK_PAGE_JOB_COPYING_GAMES,
  SHK_PAGE_JOB_FINDING_SOLUTIONS,
} ShkPageJob;

/* Something that fills the window, under a header bar with the places and the menus.
 * Templates add to the bar with <child type="start"> and "end", and give one plain <child>.
 *
 * It asks its navigator for things with "push" (ShkPage *) and "close". Its flag "busy" is on while
 * closing it would stop a job, and "tests-user" while the engine would give its answer away. */
#define SHK_TYPE_PAGE (shk_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (ShkPage, shk_page, SHK, PAGE, AdwBin)

struct _ShkPageClass
{
  AdwBinClass parent_class;

  /* The first page of a place, which is never removed. */
  gboolean is_root;

  /* For a page that can be "busy". */
  ShkPageJob job;

  /* For a page with a board and no document. */
  ShkRecord *(*dup_record) (ShkPage *self);
};

gpointer shk_page_new (GType type, ShkPlaySession *session);

/* These and the rest that take a gpointer take any kind of page. */
ShkPlaySession *shk_page_get_session (gpointer self);
ShkProfile *shk_page_get_profile (gpointer self);
ShkLibrary *shk_page_get_library (gpointer self);
ShkMatch *shk_page_get_match (gpointer self);

/* Each is NULL until it is set, once. Squares can be typed to the board from anywhere on the page,
 * the cursor gets the "step" actions, and the document gives the page its cursor and title. */
ShkBoard *shk_page_get_board (gpointer self);
ShkCursor *shk_page_get_cursor (gpointer self);
ShkDocument *shk_page_get_document (gpointer self);
void shk_page_set_board (gpointer self, ShkBoard *board);
void shk_page_set_cursor (gpointer self, ShkCursor *cursor);
void shk_page_set_document (gpointer self, ShkDocument *document);

/* NULL for a page without a board. */
ShkRecord *shk_page_dup_record (gpointer self);

/* Both are plain text; @subtitle may be NULL. */
void shk_page_set_title (gpointer self, const char *title, const char *subtitle);

/* Whether closing the page would give up an edit, or stop a job. */
gboolean shk_page_has_unsaved_work (ShkPage *self);

/* Moves the window's one switcher of places into this page's header bar. */
void shk_page_take_switcher (ShkPage *self, ShkSwitcher *switcher);

/* For leaving the page and coming back. The focus counts only within the page's content. */
void shk_page_remember_focus (ShkPage *self);
void shk_page_restore_focus (ShkPage *self);

/* The page's own actions have the prefix "page". Adding them binds them to @model, which may be
 * NULL, and returns the controller of their keys. */
GActionMap *shk_page_get_actions (gpointer self);
GtkShortcutController *
shk_page_add_actions (gpointer self, const ShkAction *actions, gpointer owner, gpointer model);

void shk_page_push (gpointer self, ShkPage *next);
void shk_page_close (gpointer self);
