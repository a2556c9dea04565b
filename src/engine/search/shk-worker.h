#pragma once

#include "engine/network/shk-network.h"
#include "engine/search/shk-hash-table.h"
#include "engine/search/shk-tuning.h"
#include "engine/shk-limits.h"
#include "engine/shk-path.h"
#include "engine/tablebase/shk-tablebase.h"

/* One thread's part of a search. Its scores are in the network's steps, unless decisive. */
typedef struct
{
  ShkSums sums[SHK_N_SIDES];

  /* Shared with the other threads. */
  const ShkNetwork *network;
  ShkHashTable *hash_table;
  atomic_bool *all_stop;

  /* Not probed with more pieces than this; zero for never. */
  ShkTablebase *tables;
  int table_pieces;

  /* Only the first worker has limits, and stops the others. */
  ShkLimits *limits;
  guint64 nodes;
  guint64 next_check;
  gboolean stopped;
  /* A recent value of @nodes, for other threads to read. */
  _Atomic guint64 shared_nodes;

  ShkTuning tuning;
  gboolean plain_evaluation;
  ShkPath path;

  /* The best line found from each ply of the line being searched. */
  ShkLine lines[SHK_MAX_PLY + 2];
} ShkWorker;

/* The score of a root move, if it lies between @alpha and @beta; then lines[0] holds its line.
 * @order is the number of moves tried before it. Meaningless once the worker is stopped. */
int shk_worker_search_move (ShkWorker *worker,
                            const ShkSearchNode *root,
                            const ShkMove *move,
                            guint order,
                            int depth,
                            int alpha,
                            int beta);
