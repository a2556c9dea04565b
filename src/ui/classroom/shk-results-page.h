#pragma once

#include "app/shk-exercise-set.h"
#include "ui/pages/shk-page.h"

/* Who has solved which exercises of a set. */
#define SHK_TYPE_RESULTS_PAGE (shk_results_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkResultsPage, shk_results_page, SHK, RESULTS_PAGE, ShkPage)

ShkPage *shk_results_page_new (ShkPlaySession *session, ShkExerciseSet *set);
