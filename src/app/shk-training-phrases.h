#pragma once

#include "store/shk-training-log.h"

/* Progress with the puzzles and lessons put into words. All are translated. */

char *shk_phrase_lessons_finished (guint n_finished, guint n_lessons);

/* A heading for the current streak, and a line on the best. */
char *shk_phrase_streak (const ShkStreak *streak);
char *shk_phrase_best_streak (const ShkStreak *streak);

/* How the streak stands, and what to do about it. */
char *shk_phrase_streak_advice (const ShkStreak *streak);

/* What a try at the puzzle of @day has done to the streak. NULL if it came too late to count. */
char *shk_phrase_streak_news (const ShkStreak *before, const ShkStreak *after, guint32 day);

char *shk_phrase_rating_change (int change, int rating);

/* All that the plot of the rating shows, for someone who cannot see it. */
char *shk_phrase_rating_history (const ShkRatingHistory *history);

/* @format is as for g_date_time_format(). */
char *shk_phrase_day (guint32 day, const char *format);

/* "Dec 30", with the year unless it is this one. */
char *shk_phrase_short_date (guint32 day);
