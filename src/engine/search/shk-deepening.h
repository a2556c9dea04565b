#pragma once

#include "engine/search/shk-worker.h"

/* One thread's view of the root, searched one depth after another. */
typedef struct
{
  ShkWorker *worker;
  ShkSearchNode root;
  /* A line for each root move, best first. Only the first @n_wanted have true scores,
   * which are in steps. */
  ShkLine *lines;
  guint n_lines;
  guint n_wanted;
  /* The last depth that was searched to its end. */
  guint depth;
  /* If set, the @n_lines moves again: of those that draw, the earliest here is chosen. */
  const ShkMove *draw_order;
} ShkDeepening;

void shk_deepening_init (ShkDeepening *deepening,
                         ShkWorker *worker,
                         const ShkSearchNode *root,
                         const ShkMove *moves,
                         guint n_moves,
                         guint n_wanted);
void shk_deepening_clear (ShkDeepening *deepening);

/* FALSE if the worker was stopped; a better move found by then is still put first. */
gboolean shk_deepening_search (ShkDeepening *deepening, guint depth);
