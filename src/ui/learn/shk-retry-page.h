#pragma once

#include "coach/review/shk-review.h"
#include "ui/learn/shk-exercise-page.h"

/* Sets a reviewed game's mistakes and blunders again, as puzzles. */
#define SHK_TYPE_RETRY_PAGE (shk_retry_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkRetryPage, shk_retry_page, SHK, RETRY_PAGE, ShkExercisePage)

/* @sides is a mask of 1 << ShkSide, and they made at least one. Nothing of @review is kept. */
ShkPage *shk_retry_page_new (ShkPlaySession *session, const ShkReview *review, guint sides);
