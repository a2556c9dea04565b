#pragma once

#include "pdn/shk-node.h"
#include "rules/shk-game.h"

/* A game as a file holds it: tags, and a tree of moves with their notes. */
typedef struct _ShkRecord ShkRecord;

/* Where a game's reading broke off, with the text that it would take to read it again. */
typedef struct
{
  /* The whole game, as a GRefString. */
  char *text;
  /* The bytes of it that are at fault. */
  gsize start;
  gsize end;
  /* Whether a move was due there, in @position. */
  gboolean wants_move;
  ShkPosition position;
  /* The text numbers its squares from another corner than the usual one. */
  gboolean has_unusual_numbers;
} ShkFault;

/* A NULL @start is the default rule set's usual one. */
ShkRecord *shk_record_new (const ShkPosition *start);

/* Has the game's start, moves and draw rules, and the result that the rules give it. */
ShkRecord *shk_record_new_from_game (const ShkGame *game);

ShkRecord *shk_record_copy (const ShkRecord *record);
void shk_record_free (ShkRecord *record);

/* The game from the start to @node, under the record's draw rules. NULL is the main line's end. */
ShkGame *shk_record_to_game (const ShkRecord *record, const ShkNode *node);

ShkNode *shk_record_get_root (const ShkRecord *record);
const ShkPosition *shk_record_get_start (const ShkRecord *record);
ShkRuleSet shk_record_get_rule_set (const ShkRecord *record);

/* For a record with no moves. The usual start stays the usual one, whoever moves first in it. */
void shk_record_set_rule_set (ShkRecord *record, ShkRuleSet rule_set);

/* The main line's last move, whose ply is the game's length; the root if there is none. */
ShkNode *shk_record_get_end (const ShkRecord *record);

/* The node of the main line after @ply plies, or its end if that comes first. */
ShkNode *shk_record_find_ply (const ShkRecord *record, guint ply);

/* Tags keep their order. A name is letters, digits and underscores, and matches in either case.
 * FEN and GameType are not among them: the writer derives both. */
guint shk_record_get_n_tags (const ShkRecord *record);
const char *shk_record_get_tag_name (const ShkRecord *record, guint index);
const char *shk_record_get_tag_value (const ShkRecord *record, guint index);

/* NULL if there is no such tag. */
const char *shk_record_get_tag (const ShkRecord *record, const char *name);
void shk_record_set_tag (ShkRecord *record, const char *name, const char *value);
void shk_record_remove_tag (ShkRecord *record, const char *name);

/* The Result tag: what was recorded, which edits to the moves leave alone. */
ShkResult shk_record_get_result (const ShkRecord *record);
void shk_record_set_result (ShkRecord *record, ShkResult result);

/* The DrawRules tag. */
ShkDrawRules shk_record_get_draw_rules (const ShkRecord *record);
void shk_record_set_draw_rules (ShkRecord *record, ShkDrawRules rules);

/* Why the reader stopped, in SHK_PDN_ERROR; NULL for a sound game. The moves before the fault are
 * in the tree. */
const GError *shk_record_get_error (const ShkRecord *record);

/* Copies @error. NULL clears it, as when the game has been mended. */
void shk_record_set_error (ShkRecord *record, const GError *error);

/* NULL unless the record has an error. Setting takes a reference to the text. */
const ShkFault *shk_record_get_fault (const ShkRecord *record);
void shk_record_set_fault (ShkRecord *record, const ShkFault *fault);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkRecord, shk_record_free)
