#pragma once

#include "app/shk-exercise-set.h"
#include "ui/learn/shk-exercise-page.h"

/* Sets a set's exercises one after another, and keeps the solver's results. */
#define SHK_TYPE_SOLVING_PAGE (shk_solving_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkSolvingPage, shk_solving_page, SHK, SOLVING_PAGE, ShkExercisePage)

/* @solver may be empty. The exercise at @first has a solution. */
ShkPage *shk_solving_page_new (ShkPlaySession *session,
                               ShkExerciseSet *set,
                               const char *solver,
                               guint first);
