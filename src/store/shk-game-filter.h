#pragma once

#include "rules/shk-outcome.h"

/* The first four are those of ShkResult. */
typedef enum
{
  SHK_OUTCOME_ANY,
  SHK_OUTCOME_WHITE_WINS,
  SHK_OUTCOME_BLACK_WINS,
  SHK_OUTCOME_DRAW,
  SHK_OUTCOME_PLAYER_WINS,
  SHK_OUTCOME_PLAYER_LOSES,
} ShkWantedOutcome;

typedef enum
{
  SHK_COLOR_ANY,
  SHK_COLOR_WHITE,
  SHK_COLOR_BLACK,
} ShkWantedColor;

/* Which games are wanted. What is zero or NULL admits all. */
typedef struct
{
  /* Whole names, whatever their case or accents. */
  const char *player;
  const char *event;
  /* The player's. This and their outcomes count only with a player. */
  ShkWantedColor color;
  ShkWantedOutcome outcome;
  guint first_year;
  guint last_year;
  /* A key of shk-opening-names.h; empty for the games that have none. */
  const char *opening;
  const char *comment_words;
  const char *collection;
  /* A mask of 1 << ShkRuleSet. */
  guint rule_sets;
} ShkGameFilter;

/* The copy owns its strings. */
ShkGameFilter *shk_game_filter_copy (const ShkGameFilter *filter);
void shk_game_filter_free (ShkGameFilter *filter);

gboolean shk_game_filter_admits_all (const ShkGameFilter *filter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkGameFilter, shk_game_filter_free)
