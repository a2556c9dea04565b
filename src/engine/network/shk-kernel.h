#pragma once

#include "engine/network/shk-weights.h"

/* The first layer's sums for the last position with the same side to move. The next one is usually
 * a few moves away, so only the inputs that differ are added or taken off. */
typedef struct
{
  alignas (64) gint16 values[SHK_N_SUMS];
  guint64 men;
  guint64 kings;
} ShkSums;

void shk_sums_init (ShkSums sums[SHK_N_SIDES], const ShkWeights *weights);

/* One way to run the network. All give the same output, in units of 1 / SHK_OUTPUT_ONE. */
typedef struct
{
  const char *name;
  gint32 (*run) (const ShkWeights *weights, ShkSums sums[SHK_N_SIDES], const ShkPosition *position);
} ShkKernel;

/* Those that this processor can run: the portable one first and the fastest last. */
const ShkKernel *shk_kernel_list (guint *n_kernels);
