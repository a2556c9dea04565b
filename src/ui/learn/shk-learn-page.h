#pragma once

#include "ui/pages/shk-page.h"

/* The first page of Learn: the courses with how far the learner has come, and the ways to the
 * rules, a practice game and the progress page. */
#define SHK_TYPE_LEARN_PAGE (shk_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkLearnPage, shk_learn_page, SHK, LEARN_PAGE, ShkPage)

/* A new page with the next lesson or, for another rule set than the usual, with its first. */
ShkPage *shk_learn_page_begin_lesson (ShkLearnPage *self, ShkRuleSet rule_set);
