#pragma once

#include "engine/network/shk-weights.h"

/* One way to run the network. All give the same output, in units of 1 / SHK_OUTPUT_ONE. */
typedef struct
{
  const char *name;
  gint32 (*run) (const ShkWeights *weights, const ShkPosition *position);
} ShkKernel;

/* Those that this processor can run: the portable one first and the fastest last. */
const ShkKernel *shk_kernel_list (guint *n_kernels);
