#pragma once

#include "pdn/shk-game-type-private.h"
#include "pdn/shk-pdn-lexer-private.h"
#include "pdn/shk-record.h"

/* Gathers a game's tags into a record. Start it zeroed, with only the record and the rule set
 * that it has unless the tags say. */
typedef struct
{
  ShkRecord *record;
  ShkRuleSet assumed;
  guint n_tags;
  guint n_exempt_tags;
  /* The lines of the tags that say how to read the moves; 0 for those that are absent. */
  guint game_type_line;
  guint variant_line;
  guint fen_line;
  guint draw_rules_line;
  /* FALSE for a position from a book, which leaves the side to move to the words or the moves. */
  gboolean lacks_turn;

  /* Set by finishing. */
  gboolean has_position;
  gboolean has_numbered_position;
  gboolean names_rule_set;
  ShkGameType type;
} ShkHeader;

/* Takes a tag, whole or broken, a set-up command, or a position. */
gboolean shk_header_add (ShkHeader *header, const ShkToken *token, GError **error);

/* Whether the block of tags at @lexer repeats one of these, and so belongs to another game. */
gboolean shk_header_is_repeated (const ShkHeader *header, const ShkLexer *lexer);

/* Acts on the tags once all are in, since they come in any order. Sets @line on failure. */
gboolean shk_header_finish (ShkHeader *header, guint *line, GError **error);
