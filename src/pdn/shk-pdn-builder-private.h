#pragma once

#include "pdn/shk-game-type-private.h"
#include "pdn/shk-pdn-lexer-private.h"
#include "pdn/shk-record.h"

/* Grows a record's tree from the tokens of its moves. */
typedef struct
{
  ShkRecord *record;
  /* Whether a FEN gave the start, which lets the moves be numbered from anywhere. */
  gboolean has_position;
  ShkGameType type;

  /* The latest move of the line being read, or the node that the line starts from. */
  ShkNode *node;
  gboolean line_has_move;
  /* For each open variation, the move to go back to. */
  GPtrArray *branch_points;

  /* Comments are about the move before them, up to a number, a parenthesis or an empty one. */
  gboolean expects_comment_after;
  GString *comment_after;
  GString *comment_before;

  guint first_number;
  guint n_placeholders;
  guint n_moves;
} ShkBuilder;

void shk_builder_init (ShkBuilder *builder, ShkRecord *record);
void shk_builder_clear (ShkBuilder *builder);

/* Takes any token that may stand among the moves. */
gboolean shk_builder_add (ShkBuilder *builder, const ShkToken *token, GError **error);

/* Keeps text that came with no braces, as a comment. */
void shk_builder_add_prose (ShkBuilder *builder, ShkSpan prose);

/* Stores the comments that were waiting for another move. */
void shk_builder_finish (ShkBuilder *builder);

/* Finds what a move's token means in @position. */
gboolean shk_builder_look_up (const ShkBuilder *builder,
                              const ShkToken *token,
                              const ShkPosition *position,
                              ShkRoute *route,
                              GError **error);

/* "12." or "12...", for the move that would come next. */
char *shk_builder_format_next_number (const ShkBuilder *builder);
