#pragma once

#include <glib.h>

/* Libraries and settings store these numbers. Russian is zero, so that it is what a position has
 * unless it is given another. */
typedef enum
{
  SHK_RUSSIAN,
  SHK_GIVEAWAY,
  SHK_BRAZILIAN,
  SHK_ENGLISH,
} ShkRuleSet;

#define SHK_N_RULE_SETS 4

/* For whatever does not say. */
#define SHK_DEFAULT_RULE_SET SHK_RUSSIAN

/* Whose endgame counts a game under tournament draw rules has. */
typedef enum
{
  SHK_COUNTS_NONE,
  SHK_COUNTS_FMJD,
  SHK_COUNTS_CBJD,
} ShkEndgameCounts;

/* docs/rule-sets.md says where each value comes from. */
typedef struct
{
  /* As the command line, the protocols and stored rows have it. */
  const char *name;
  /* Begins the names of its files and keys. Russian ones were released without any. */
  const char *prefix;
  /* In PDN: the number in the GameType tag, and a Variant tag where that is not enough. */
  const char *game_type;
  const char *variant;

  gboolean black_starts;
  gboolean men_capture_backward;
  gboolean kings_fly;
  /* Whether a man that touches the far row in a capture goes on as a king. If not, it is crowned
   * only where its move ends. */
  gboolean crowns_in_passing;
  /* Whether only the captures that take most pieces are legal. */
  gboolean must_take_most;
  gboolean wins_without_moves;

  /* This many plies in a row of kings only, with nothing taken, draw the game. */
  guint idle_plies_to_draw;
  ShkEndgameCounts endgame_counts;

  /* How its players write: whether they know the squares by number, and what joins a capture's. */
  gboolean numbers_squares;
  char capture_sign;
} ShkRules;

#define SHK_MAX_IDLE_PLIES 80

#define SHK_RUSSIAN_PLAY                                                                           \
  .men_capture_backward = TRUE, .kings_fly = TRUE, .crowns_in_passing = TRUE,                      \
  .idle_plies_to_draw = 30, .endgame_counts = SHK_COUNTS_FMJD, .capture_sign = ':'

/* Here, so that the compiler can see the values. */
static const ShkRules shk_rules[SHK_N_RULE_SETS] = {
  [SHK_RUSSIAN] = { "russian", "", "25", SHK_RUSSIAN_PLAY },
  [SHK_GIVEAWAY] = { "giveaway", "giveaway-", "25", "Giveaway", SHK_RUSSIAN_PLAY,
                     .wins_without_moves = TRUE },
  [SHK_BRAZILIAN] = { "brazilian", "brazilian-", "26", .men_capture_backward = TRUE,
                      .kings_fly = TRUE, .must_take_most = TRUE, .idle_plies_to_draw = 40,
                      .endgame_counts = SHK_COUNTS_CBJD, .capture_sign = 'x' },
  [SHK_ENGLISH] = { "english", "english-", "21", .black_starts = TRUE,
                    .idle_plies_to_draw = SHK_MAX_IDLE_PLIES, .numbers_squares = TRUE,
                    .capture_sign = 'x' },
};

#define SHK_FOREACH_RULE_SET(each) for (ShkRuleSet each = 0; (each) < SHK_N_RULE_SETS; (each)++)

/* Calls an inline @function with constant rules before its other arguments, which compiles it once
 * for each rule set. */
#define SHK_CALL_WITH_RULES(rule_set, function, ...)                                               \
  (G_LIKELY ((rule_set) == SHK_RUSSIAN) ? (function) (&shk_rules[SHK_RUSSIAN], __VA_ARGS__)        \
   : (rule_set) == SHK_GIVEAWAY         ? (function) (&shk_rules[SHK_GIVEAWAY], __VA_ARGS__)       \
   : (rule_set) == SHK_BRAZILIAN        ? (function) (&shk_rules[SHK_BRAZILIAN], __VA_ARGS__)      \
                                        : (function) (&shk_rules[SHK_ENGLISH], __VA_ARGS__))

/* Reads a rule set's name. NULL is the default, and the error lists the names. */
gboolean shk_rule_set_parse (const char *name, ShkRuleSet *rule_set, GError **error);

/* Every name, with @separator between them. */
char *shk_rule_set_join_names (const char *separator);

/* These are translated: "Brazilian", "Brazilian draughts", and a line on what sets it apart. */
const char *shk_rule_set_get_label (ShkRuleSet rule_set);
const char *shk_rule_set_get_title (ShkRuleSet rule_set);
const char *shk_rule_set_get_summary (ShkRuleSet rule_set);

/* Puts the rule set's label before a task, but for the default one's, which goes without saying. */
char *shk_rule_set_qualify (ShkRuleSet rule_set, const char *task);
