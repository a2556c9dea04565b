#pragma once

#include "ui/pages/shk-page.h"

/* The way in to the lessons and the puzzles, with how far the learner has come. */
#define SHK_TYPE_LEARN_PAGE (shk_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkLearnPage, shk_learn_page, SHK, LEARN_PAGE, ShkPage)

/* Each puts a page on top of this one, which is being shown. */
void shk_learn_page_open_next_lesson (ShkLearnPage *self);
