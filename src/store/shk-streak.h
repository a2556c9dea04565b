#pragma once

#include <glib.h>

/* Days are local dates, as the Julian numbers of GDate. */

#define SHK_STREAK_WEEK 7

/* The runs of days whose daily puzzle was played. */
typedef struct
{
  guint32 today;
  /* It lasts until a whole day has been missed, so it need not include today. */
  guint current;
  guint best;
  /* Where yesterday was missed: the run that ended the day before, which its puzzle would save. */
  guint at_risk;
  /* By how many days ago they were. */
  gboolean played[SHK_STREAK_WEEK];
} ShkStreak;

guint32 shk_get_today (void);

/* @days is a set of GUINT_TO_POINTER (day). Some are after @today if the clock was set back. */
ShkStreak shk_streak_count (GHashTable *days, guint32 today);

/* FALSE for any day outside the last week. */
gboolean shk_streak_has_day (const ShkStreak *streak, guint32 day);
