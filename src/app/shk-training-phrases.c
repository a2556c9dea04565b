#include "app/shk-training-phrases.h"

#include <glib/gi18n.h>

/* More would be a burden to listen to. */
#define MAX_SPOKEN_RATINGS 6

char *
shk_phrase_lessons_finished (guint n_finished, guint n_lessons)
{
  /* Translators: the plural goes by the second number. */
  return g_strdup_printf (
      ngettext ("%u of %u lesson finished", "%u of %u lessons finished", n_lessons), n_finished,
      n_lessons);
}

char *
shk_phrase_streak (const ShkStreak *streak)
{
  if (streak->current == 0)
    return g_strdup (streak->at_risk > 0 ? _ ("Save Your Streak") : _ ("Start a Streak"));

  /* Translators: days in a row on which the daily puzzle was played. */
  return g_strdup_printf (ngettext ("%u-Day Streak", "%u-Day Streak", streak->current),
                          streak->current);
}

char *
shk_phrase_best_streak (const ShkStreak *streak)
{
  /* Translators: the longest streak so far. */
  return g_strdup_printf (ngettext ("Best: %u day", "Best: %u days", streak->best), streak->best);
}

char *
shk_phrase_streak_advice (const ShkStreak *streak)
{
  if (streak->at_risk > 0)
    return g_strdup_printf (
        ngettext ("You missed yesterday. Play its puzzle today to save your streak of %u day.",
                  "You missed yesterday. Play its puzzle today to save your streak of %u days.",
                  streak->at_risk),
        streak->at_risk);
  if (streak->played[0])
    return g_strdup (_ ("Today counts. Come back tomorrow to keep your streak going."));

  return g_strdup (
      streak->current > 0
          ? _ ("Try today’s puzzle to keep your streak. Any try counts, solved or not.")
          : _ ("Try today’s puzzle to start a streak. Any try counts, solved or not."));
}

char *
shk_phrase_streak_news (const ShkStreak *before, const ShkStreak *after, guint32 day)
{
  guint days = after->current;

  if (!shk_streak_has_day (after, day))
    return NULL;
  if (after->at_risk > 0)
    return g_strdup (_ ("Play yesterday’s too, to save your streak"));
  if (shk_streak_has_day (before, day))
    return g_strdup_printf (
        ngettext ("Your streak stays at %u day", "Your streak stays at %u days", days), days);
  if (days == 1)
    return g_strdup (_ ("Day 1 of your streak: come back tomorrow!"));
  if (after->best > before->best)
    return g_strdup_printf (
        ngettext ("%u day in a row, your best yet!", "%u days in a row, your best yet!", days),
        days);

  return g_strdup_printf (ngettext ("%u day in a row!", "%u days in a row!", days), days);
}

char *
shk_phrase_rating_change (int change, int rating)
{
  if (change == 0)
    return g_strdup_printf (_ ("Your rating stays at %d"), rating);
  if (change > 0)
    /* Translators: the change, then the new rating. */
    return g_strdup_printf (_ ("Your rating is up %d, to %d"), change, rating);

  /* Translators: the change, then the new rating. */
  return g_strdup_printf (_ ("Your rating is down %d, to %d"), -change, rating);
}

char *
shk_phrase_rating_history (const ShkRatingHistory *history)
{
  g_return_val_if_fail (history->n_points >= 2, NULL);

  guint n_spoken = MIN (history->n_points, MAX_SPOKEN_RATINGS);
  GString *text = g_string_new (NULL);

  /* Translators: for a screen reader, in place of a plot. Dates with their ratings follow. */
  g_string_printf (text, _ ("Puzzle rating over time. Lowest %d, highest %d."), history->lowest,
                   history->highest);
  for (guint i = 0; i < n_spoken; i++)
    {
      const ShkRatingPoint *point = &history->points[i * (history->n_points - 1) / (n_spoken - 1)];
      g_autofree char *date = shk_phrase_short_date (point->day);

      g_string_append_c (text, ' ');
      /* Translators: a date, then the puzzle rating on it. */
      g_string_append_printf (text, C_ ("rating on a date", "%s: %d."), date, point->rating);
    }

  return g_string_free (text, FALSE);
}

static GDate
to_date (guint32 day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);

  return date;
}

char *
shk_phrase_day (guint32 day, const char *format)
{
  GDate date = to_date (day);
  g_autoptr (GDateTime) noon = g_date_time_new_utc (
      g_date_get_year (&date), (int) g_date_get_month (&date), g_date_get_day (&date), 12, 0, 0);

  return g_date_time_format (noon, format);
}

char *
shk_phrase_short_date (guint32 day)
{
  GDate date = to_date (day);
  GDate today = to_date (shk_get_today ());

  if (g_date_get_year (&date) == g_date_get_year (&today))
    /* Translators: a date such as “30 Dec”, in the codes of g_date_time_format().
     * xgettext:no-c-format */
    return shk_phrase_day (day, _ ("%-d %b"));

  /* Translators: a date such as “30 Dec 2026”, in the codes of g_date_time_format().
   * xgettext:no-c-format */
  return shk_phrase_day (day, _ ("%-d %b %Y"));
}
