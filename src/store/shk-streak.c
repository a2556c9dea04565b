#include "store/shk-streak.h"

guint32
shk_get_today (void)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));

  return g_date_get_julian (&today);
}

static gboolean
has (GHashTable *days, guint32 day)
{
  return g_hash_table_contains (days, GUINT_TO_POINTER (day));
}

/* Later days count too, so that setting the date back, as in flying west, shortens no streak. */
static guint
measure_run (GHashTable *days, guint32 day)
{
  guint length = 0;

  while (has (days, day) && has (days, day - 1))
    day--;
  while (has (days, day + length))
    length++;

  return length;
}

ShkStreak
shk_streak_count (GHashTable *days, guint32 today)
{
  ShkStreak streak = { today, measure_run (days, has (days, today) ? today : today - 1) };
  GHashTableIter iter;
  gpointer day;

  g_hash_table_iter_init (&iter, days);
  while (g_hash_table_iter_next (&iter, &day, NULL))
    if (!has (days, GPOINTER_TO_UINT (day) - 1))
      {
        guint length = measure_run (days, GPOINTER_TO_UINT (day));

        streak.best = MAX (streak.best, length);
      }

  if (!has (days, today - 1))
    streak.at_risk = measure_run (days, today - 2);
  for (guint ago = 0; ago < SHK_STREAK_WEEK; ago++)
    streak.played[ago] = has (days, today - ago);

  return streak;
}

gboolean
shk_streak_has_day (const ShkStreak *streak, guint32 day)
{
  return day <= streak->today && streak->today - day < SHK_STREAK_WEEK
         && streak->played[streak->today - day];
}
