#pragma once

#include "ui/learn/shk-exercise-page.h"

/* Sets one puzzle after another, and keeps the player's rating. */
#define SHK_TYPE_PUZZLE_PAGE (shk_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkPuzzlePage, shk_puzzle_page, SHK, PUZZLE_PAGE, ShkExercisePage)

/* With @daily, today's puzzle comes first. */
ShkPage *shk_puzzle_page_new (ShkPlaySession *session, gboolean daily);
