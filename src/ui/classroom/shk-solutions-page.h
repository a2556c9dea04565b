#pragma once

#include "app/shk-documents.h"
#include "app/shk-exercise-set.h"
#include "ui/pages/shk-page.h"

/* The trainer's view of a set: each solution with what the engine makes of it, to edit or remove.
 */
#define SHK_TYPE_SOLUTIONS_PAGE (shk_solutions_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkSolutionsPage, shk_solutions_page, SHK, SOLUTIONS_PAGE, ShkPage)

/* @documents outlives the page. */
ShkPage *
shk_solutions_page_new (ShkPlaySession *session, ShkDocuments *documents, ShkExerciseSet *set);
