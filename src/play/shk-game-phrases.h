#pragma once

#include "play/shk-clock.h"
#include "rules/shk-game.h"

/* In milliseconds. */
#define SHK_TENTHS_SHOWN_BELOW 10000

/* The game put into words, for labels and for screen readers. All are translated. */

const char *shk_phrase_side (ShkSide side);
const char *shk_phrase_turn (ShkSide side);
const char *shk_phrase_result (ShkResult result);
const char *shk_phrase_ending (ShkOutcome outcome, ShkRuleSet rule_set);

/* Whom the ending of a won game speaks of: who resigned, or ran out of time, pieces or moves. */
ShkSide shk_phrase_get_ending_subject (ShkOutcome outcome, ShkRuleSet rule_set);

/* Not translated, for a reader whose language is not the program's. */
const char *shk_phrase_ending_in_english (ShkOutcome outcome, ShkRuleSet rule_set);

/* "c3, white man" */
char *shk_phrase_square (ShkSquare square, ShkPiece piece, ShkRuleSet rule_set);

/* Every piece, and whose turn it is. */
char *shk_phrase_position (const ShkPosition *position);

/* "White jumps from c3 to g7, taking d4, f6." */
char *shk_phrase_move (ShkSide side, const ShkRoute *route);

/* "1½" */
char *shk_phrase_points (guint half_points);

/* NULL unless a draw by counting moves is near, or a count runs under tournament rules. */
char *shk_phrase_draw_count (const ShkGame *game);

/* NULL if @position breaks no rule. */
char *shk_phrase_why_impossible (const ShkPosition *position);

/* NULL if a game can start from @position. */
char *shk_phrase_why_unplayable (const ShkPosition *position);

/* "4:59", "1:04:59", or under ten seconds "0:09.9". */
char *shk_phrase_clock (gint64 milliseconds);

/* "3 min + 2 s", and the same with the draw rules after it, if there is a choice of them. */
char *shk_phrase_time_control (ShkTimeControl control);
char *shk_phrase_terms (ShkRuleSet rule_set, ShkTimeControl control, ShkDrawRules rules);
