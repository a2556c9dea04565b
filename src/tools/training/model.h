#pragma once

#include "engine/network/shk-weights.h"
#include "tools/training/sample.h"

/* The network in floating point, with what it takes to train it. */
typedef struct _Model Model;

Model *model_new_random (GRand *rand);
Model *model_new_from_weights (const ShkWeights *weights);
void model_free (Model *model);

void model_quantise (const Model *model, ShkWeights *weights);

/* One step of Adam on the cross-entropy of a batch. */
void model_learn (Model *model, const Sample *samples, gsize n_samples, float rate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Model, model_free)
