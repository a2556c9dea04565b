#include "app/shk-study-phrases.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "coach/analysis/shk-opening-names.h"

#define MAX_NAME_SHOWN 40

char *
shk_phrase_n_games (guint n_games)
{
  return g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games);
}

char *
shk_phrase_tally (const ShkTally *tally)
{
  /* Translators: counts of games. */
  return g_strdup_printf (
      _ ("White’s wins: %u, draws: %u, Black’s wins: %u"), tally->by_result[SHK_RESULT_WHITE_WINS],
      tally->by_result[SHK_RESULT_DRAW], tally->by_result[SHK_RESULT_BLACK_WINS]);
}

char *
shk_phrase_own_tally (const ShkTally *tally, ShkSide side)
{
  /* Translators: counts of one player’s games. */
  return g_strdup_printf (_ ("Wins: %u, draws: %u, losses: %u"),
                          tally->by_result[shk_result_win_for (side)],
                          tally->by_result[SHK_RESULT_DRAW],
                          tally->by_result[shk_result_win_for (shk_side_opponent (side))]);
}

const char *
shk_phrase_wanted_outcome (ShkWantedOutcome outcome)
{
  static const char *const names[] = {
    NC_ ("result filter", "Any"),
    NC_ ("result filter", "White won"),
    NC_ ("result filter", "Black won"),
    NC_ ("result filter", "Draw"),
    NC_ ("result filter", "The player won"),
    NC_ ("result filter", "The player lost"),
  };

  return g_dpgettext2 (NULL, "result filter", names[outcome]);
}

/* Takes @part over. */
static void
add_part (GString *text, const char *separator, char *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
  g_free (part);
}

static char *
describe_player (const ShkGameFilter *filter)
{
  g_autofree char *name = shk_phrase_excerpt (filter->player, MAX_NAME_SHOWN);

  if (filter->color == SHK_COLOR_ANY)
    return g_steal_pointer (&name);

  /* Translators: the %s is a player’s name. */
  return g_strdup_printf (
      filter->color == SHK_COLOR_WHITE ? _ ("%s with White") : _ ("%s with Black"), name);
}

static char *
describe_years (guint first, guint last)
{
  if (first == 0 || last == 0)
    /* Translators: the %u is a year. */
    return g_strdup_printf (last == 0 ? _ ("From %u") : _ ("Up to %u"), first + last);

  return first == last ? g_strdup_printf ("%u", first) : g_strdup_printf ("%u–%u", first, last);
}

char *
shk_phrase_filter (const ShkGameFilter *filter)
{
  GString *text = g_string_new (NULL);

  if (filter->collection != NULL)
    add_part (text, " · ", shk_phrase_excerpt (filter->collection, MAX_NAME_SHOWN));
  SHK_FOREACH_RULE_SET (each)
    if ((filter->rule_sets & 1U << each) != 0)
      add_part (text, " · ", g_strdup (shk_rule_set_get_title (each)));
  if (filter->player != NULL)
    add_part (text, " · ", describe_player (filter));
  if (filter->outcome != SHK_OUTCOME_ANY
      && (filter->player != NULL || filter->outcome <= SHK_OUTCOME_DRAW))
    add_part (text, " · ", g_strdup (shk_phrase_wanted_outcome (filter->outcome)));
  if (filter->first_year != 0 || filter->last_year != 0)
    add_part (text, " · ", describe_years (filter->first_year, filter->last_year));
  if (filter->event != NULL)
    add_part (text, " · ", shk_phrase_excerpt (filter->event, MAX_NAME_SHOWN));
  if (filter->opening != NULL)
    add_part (text, " · ", g_strdup (shk_opening_get_name (filter->opening)));
  if (filter->comment_words != NULL)
    {
      g_autofree char *words = shk_phrase_excerpt (filter->comment_words, MAX_NAME_SHOWN);

      /* Translators: the %s is words that are searched for. */
      add_part (text, " · ", g_strdup_printf (_ ("“%s” in comments"), words));
    }

  return g_string_free (text, FALSE);
}

char *
shk_phrase_contents (const ShkRecord *record)
{
  guint n_moves = (shk_node_get_ply (shk_record_get_end (record)) + 1) / 2;
  guint n_comments = 0;
  guint n_variations = 0;
  g_autoptr (GString) parts = g_string_new (NULL);

  for (const ShkNode *node = shk_record_get_root (record); node != NULL;
       node = shk_node_get_next_in_tree (node))
    {
      n_comments += (shk_node_get_comment_before (node) != NULL)
                    + (shk_node_get_comment_after (node) != NULL);
      n_variations += shk_node_starts_variation (node);
    }

  if (!shk_position_is_initial (shk_record_get_start (record)))
    /* Translators: one of the things in “Read: …”. */
    add_part (parts, ", ", g_strdup (_ ("a position")));
  if (n_moves > 0 || parts->len == 0)
    add_part (parts, ", ", g_strdup_printf (ngettext ("%u move", "%u moves", n_moves), n_moves));
  if (n_variations > 0)
    add_part (
        parts, ", ",
        g_strdup_printf (ngettext ("%u variation", "%u variations", n_variations), n_variations));
  if (n_comments > 0)
    add_part (parts, ", ",
              g_strdup_printf (ngettext ("%u comment", "%u comments", n_comments), n_comments));

  /* Translators: what was understood of a text, such as “a position, 12 moves, 3 comments”. */
  return g_strdup_printf (_ ("Read: %s"), parts->str);
}

char *
shk_phrase_import (guint n_added, guint n_sound)
{
  guint n_known = n_sound - n_added;
  GString *text = g_string_new (NULL);

  add_part (text, "",
            n_added > 0
                ? g_strdup_printf (ngettext ("%u game added", "%u games added", n_added), n_added)
                : g_strdup (_ ("No new games to add")));
  if (n_known > 0)
    add_part (
        text, " · ",
        /* Translators: of games or exercises that were to be added. Keep it short. */
        g_strdup_printf (ngettext ("%u already there", "%u already there", n_known), n_known));

  return g_string_free (text, FALSE);
}
