#pragma once

#include <glib.h>

/* Russian is zero, so that it is what a position has unless it is given another. */
typedef enum
{
  SHK_RUSSIAN,
  SHK_GIVEAWAY,
  SHK_BRAZILIAN,
  SHK_ENGLISH,
} ShkRuleSet;

#define SHK_N_RULE_SETS 4

typedef struct
{
  /* As the command line has it. */
  const char *name;
  gboolean black_starts;
  gboolean men_capture_backward;
  gboolean kings_fly;
  /* Whether a man that touches the far row in a capture goes on as a king. If not, it is crowned
   * only where its move ends. */
  gboolean crowns_in_passing;
  /* Whether only the captures that take most pieces are legal. */
  gboolean must_take_most;
  gboolean wins_without_moves;
} ShkRules;

#define SHK_RUSSIAN_MOVES .men_capture_backward = TRUE, .kings_fly = TRUE, .crowns_in_passing = TRUE

/* Here, so that the compiler can see the values. */
static const ShkRules shk_rules[SHK_N_RULE_SETS] = {
  [SHK_RUSSIAN] = { "russian", SHK_RUSSIAN_MOVES },
  [SHK_GIVEAWAY] = { "giveaway", SHK_RUSSIAN_MOVES, .wins_without_moves = TRUE },
  [SHK_BRAZILIAN] = { "brazilian", .men_capture_backward = TRUE, .kings_fly = TRUE,
                      .must_take_most = TRUE },
  [SHK_ENGLISH] = { "english", .black_starts = TRUE },
};

/* Calls an inline @function with constant rules before its other arguments, which compiles it once
 * for each rule set. */
#define SHK_CALL_WITH_RULES(rule_set, function, ...)                                               \
  (G_LIKELY ((rule_set) == SHK_RUSSIAN) ? (function) (&shk_rules[SHK_RUSSIAN], __VA_ARGS__)        \
   : (rule_set) == SHK_GIVEAWAY         ? (function) (&shk_rules[SHK_GIVEAWAY], __VA_ARGS__)       \
   : (rule_set) == SHK_BRAZILIAN        ? (function) (&shk_rules[SHK_BRAZILIAN], __VA_ARGS__)      \
                                        : (function) (&shk_rules[SHK_ENGLISH], __VA_ARGS__))

gboolean shk_rule_set_from_name (const char *name, ShkRuleSet *rule_set);
