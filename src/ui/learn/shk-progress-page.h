#pragma once

#include "ui/pages/shk-page.h"

/* How the player stands: with the puzzles and the lessons, in candies, and on the ladder. */
#define SHK_TYPE_PROGRESS_PAGE (shk_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (ShkProgressPage, shk_progress_page, SHK, PROGRESS_PAGE, ShkPage)
