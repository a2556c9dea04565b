#pragma once

#include "ui/learn/shk-exercise-page.h"

/* Shows someone who knows checkers the rules that differ, and then leads to the game. */
#define SHK_TYPE_DIFFERENCES_PAGE (shk_differences_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkDifferencesPage,
                      shk_differences_page,
                      SHK,
                      DIFFERENCES_PAGE,
                      ShkExercisePage)

ShkPage *shk_differences_page_new (ShkPlaySession *session);
