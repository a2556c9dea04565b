#pragma once

#include "ui/learn/shk-exercise-page.h"

/* Sets one puzzle after another, and keeps the player's rating. */
#define SHK_TYPE_PUZZLE_PAGE (shk_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkPuzzlePage, shk_puzzle_page, SHK, PUZZLE_PAGE, ShkExercisePage)

/* Puzzles of @theme to match the rating. */
ShkPage *shk_puzzle_page_new_rated (ShkPlaySession *session, ShkPuzzleTheme theme);

/* The puzzle of @day, which is today or yesterday, and then rated ones. */
ShkPage *shk_puzzle_page_new_daily (ShkPlaySession *session, guint32 day);
