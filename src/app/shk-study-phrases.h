#pragma once

#include "store/shk-exploration.h"
#include "store/shk-game-filter.h"

/* Counts of games, filters, and what was read, put into words. All are translated. */

/* "12 games" */
char *shk_phrase_n_games (guint n_games);

/* "White's wins: 5, draws: 4, Black's wins: 3", and the same from the view of @side's player. */
char *shk_phrase_tally (const ShkTally *tally);
char *shk_phrase_own_tally (const ShkTally *tally, ShkSide side);

/* "Ivanov with White · 1990–1995"; empty if it admits all. */
char *shk_phrase_filter (const ShkGameFilter *filter);

const char *shk_phrase_wanted_outcome (ShkWantedOutcome outcome);

/* "Read: a position, 12 moves, 3 comments" */
char *shk_phrase_contents (const ShkRecord *record);

/* What came of adding a file's @n_sound games to the library. */
char *shk_phrase_import (guint n_added, guint n_sound);
