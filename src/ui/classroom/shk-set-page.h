#pragma once

#include "app/shk-documents.h"
#include "app/shk-exercise-set.h"
#include "ui/pages/shk-page.h"

/* An exercise set as a pupil sees it, with no solution in sight. The trainer's tools are in its
 * menu. */
#define SHK_TYPE_SET_PAGE (shk_set_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkSetPage, shk_set_page, SHK, SET_PAGE, ShkPage)

/* @documents outlives the page. */
ShkPage *shk_set_page_new (ShkPlaySession *session, ShkDocuments *documents, ShkExerciseSet *set);
