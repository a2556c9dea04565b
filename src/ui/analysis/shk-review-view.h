#pragma once

#include "app/shk-cursor.h"
#include "ui/board/shk-board.h"
#include "ui/widgets/shk-status-card.h"

/* The review of a cursor's main line: its progress, then a graph and a summary. It marks the
 * cursor's moves for as long as they are the reviewed ones. It emits "changed" when it has
 * something else to say of the cursor's move, and "retry" (const ShkReview *, guint sides). */
#define SHK_TYPE_REVIEW_VIEW (shk_review_view_get_type ())
G_DECLARE_FINAL_TYPE (ShkReviewView, shk_review_view, SHK, REVIEW_VIEW, GtkBox)

/* Gives @page the "review" actions and their keys. Cancel activates its "page.review". */
void
shk_review_view_attach (ShkReviewView *self, GtkWidget *page, ShkCursor *cursor, ShkBoard *board);

/* Reviews the main line, which has a move, unless that has been done. @sides, a mask of
 * 1 << ShkSide, are those that the user may have played. */
void shk_review_view_start (ShkReviewView *self, guint sides);

/* Stopping keeps a finished review and its marks; forgetting does not. */
void shk_review_view_stop (ShkReviewView *self);
void shk_review_view_forget (ShkReviewView *self);

/* Draws the better move, and puts the verdict on the cursor's move into @status, if there is one.
 * Its texts last until the next call. */
void shk_review_view_describe (ShkReviewView *self, ShkStatus *status);

/* TRUE if the board was showing an explanation's line, and so is not on the cursor's move. */
gboolean shk_review_view_leave_line (ShkReviewView *self);
