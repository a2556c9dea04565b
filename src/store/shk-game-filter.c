#include "store/shk-game-filter.h"

ShkGameFilter *
shk_game_filter_copy (const ShkGameFilter *filter)
{
  ShkGameFilter *copy = g_memdup2 (filter, sizeof *filter);

  copy->player = g_strdup (filter->player);
  copy->event = g_strdup (filter->event);
  copy->opening = g_strdup (filter->opening);
  copy->comment_words = g_strdup (filter->comment_words);
  copy->collection = g_strdup (filter->collection);

  return copy;
}

void
shk_game_filter_free (ShkGameFilter *filter)
{
  g_free ((char *) filter->player);
  g_free ((char *) filter->event);
  g_free ((char *) filter->opening);
  g_free ((char *) filter->comment_words);
  g_free ((char *) filter->collection);
  g_free (filter);
}

gboolean
shk_game_filter_admits_all (const ShkGameFilter *filter)
{
  return filter->player == NULL && filter->event == NULL && filter->opening == NULL
         && filter->comment_words == NULL && filter->collection == NULL && filter->first_year == 0
         && filter->last_year == 0 && filter->rule_sets == 0
         && (filter->outcome == SHK_OUTCOME_ANY || filter->outcome > SHK_OUTCOME_DRAW);
}
