#pragma once

#include "store/shk-library.h"

/* Gets a game's review: from the library if that has it, and otherwise from worker threads, after
 * which it is stored. Its flag is "running". It emits "judged" when more plies have a judgement,
 * and "finished" after the last of those. */
#define SHK_TYPE_REVIEWER (shk_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (ShkReviewer, shk_reviewer, SHK, REVIEWER, GObject)

ShkReviewer *shk_reviewer_new (ShkLibrary *library);

/* Copies @game, which must have a move. @first_number is the number of its first move. Does nothing
 * if it has that game's review or is making it. */
void shk_reviewer_start (ShkReviewer *self, const ShkGame *game, guint first_number);

/* Both drop an unfinished review; the second also drops a finished one. A running review keeps its
 * reviewer alive, so the owner calls one of these last. */
void shk_reviewer_cancel (ShkReviewer *self);
void shk_reviewer_forget (ShkReviewer *self);

/* NULL if there is none. While it is running, the plies before the first judged one are blank. */
const ShkReview *shk_reviewer_get_review (ShkReviewer *self);
guint shk_reviewer_get_first_judged (ShkReviewer *self);
