#pragma once

#include "coach/review/shk-motif.h"
#include "rules/shk-game.h"

/* The coach's searches. They are bounded by nodes and use one thread and the built-in tables, so
 * the same questions in the same order get the same answers on any computer. */
typedef struct _ShkLineSearch ShkLineSearch;

/* What a move leads to. The score is for the side that makes it. */
typedef struct
{
  int score;
  ShkSequel sequel;
  /* Whether the line is a draw by the rules or the tables; known once it has been extended. */
  gboolean ends_drawn;
} ShkProspect;

/* Once @cancellable is cancelled, the answers are legal but worthless. */
ShkLineSearch *shk_line_search_new (const ShkGame *game, GCancellable *cancellable);
void shk_line_search_free (ShkLineSearch *line_search);

ShkProspect shk_line_search_find_best (ShkLineSearch *line_search, guint64 nodes);
ShkProspect shk_line_search_try (ShkLineSearch *line_search, const ShkRoute *route, guint64 nodes);

/* Plays the line on with small searches, for as long as there is room and the game goes on. */
void shk_line_search_extend (ShkLineSearch *line_search, ShkProspect *prospect, guint64 nodes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkLineSearch, shk_line_search_free)
