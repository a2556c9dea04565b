#include "tools/training/model.h"

#include <math.h>
#include <string.h>

#define MOMENTUM 0.9f
#define SCALE_MOMENTUM 0.999f
#define WEIGHT_DECAY 0.02f

#define MAX_SUM ((SHK_SUM_ONE - 1.0f) / SHK_SUM_ONE)
#define MAX_INPUT_WEIGHT ((float) SHK_MAX_INPUT_WEIGHT / SHK_SUM_ONE)
#define MAX_HIDDEN_WEIGHT ((float) G_MAXINT8 / SHK_HIDDEN_WEIGHT_ONE)
#define MAX_OUTPUT_WEIGHT ((float) SHK_MAX_OUTPUT_WEIGHT / SHK_OUTPUT_WEIGHT_ONE)

/* The quantised network rounds products down, and so loses this much on average. */
#define ROUNDING_LOSS (0.5f / SHK_PRODUCT_ONE)

#if defined(__x86_64__) && !defined(__clang__)
#define WIDEST_VECTORS                                                                             \
  __attribute__ ((target_clones ("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define WIDEST_VECTORS
#endif

#define VECTOR_LENGTH 16

typedef float Vector __attribute__ ((vector_size (VECTOR_LENGTH * sizeof (float)), may_alias));

typedef struct
{
  alignas (64) float input[SHK_N_INPUTS][SHK_N_SUMS];
  float input_bias[SHK_N_SUMS];
  /* A phase's weights are the common ones plus its own, so that rare phases learn from the rest. */
  float hidden[SHK_N_PHASES + 1][SHK_N_HIDDEN][SHK_N_PRODUCTS];
  float hidden_bias[SHK_N_PHASES + 1][SHK_N_HIDDEN];
  float output[SHK_N_PHASES + 1][SHK_N_HIDDEN];
  float output_bias[SHK_N_PHASES + 1];
} Parameters;

#define COMMON SHK_N_PHASES
#define N_PARAMETERS (sizeof (Parameters) / sizeof (float))

struct _Model
{
  Parameters values;
  /* The values with the common part added to each phase. */
  Parameters merged;
  /* Its hidden weights the other way round, for running forward. */
  float hidden_by_product[SHK_N_PHASES][SHK_N_PRODUCTS][SHK_N_HIDDEN];
  Parameters gradient;
  Parameters velocity;
  Parameters scale;
  guint n_steps;
};

typedef struct
{
  alignas (64) float sums[SHK_N_SUMS];
  float products[SHK_N_PRODUCTS];
  float hidden[SHK_N_HIDDEN];
} Activations;

static inline float
clip (float value, float low, float high)
{
  return fminf (fmaxf (value, low), high);
}

static inline void
add_scaled (float *restrict to, const float *restrict from, float factor, int length)
{
#pragma GCC unroll 16
  for (int i = 0; i < length / VECTOR_LENGTH; i++)
    ((Vector *) to)[i] += factor * ((const Vector *) from)[i];
}

static inline void
merge (Model *model)
{
  const Parameters *values = &model->values;
  Parameters *merged = &model->merged;

  *merged = *values;
  for (int phase = 0; phase < SHK_N_PHASES; phase++)
    for (int i = 0; i < SHK_N_HIDDEN; i++)
      {
        for (int j = 0; j < SHK_N_PRODUCTS; j++)
          model->hidden_by_product[phase][j][i] = merged->hidden[phase][i][j] =
              clip (values->hidden[phase][i][j] + values->hidden[COMMON][i][j], -MAX_HIDDEN_WEIGHT,
                    MAX_HIDDEN_WEIGHT);
        merged->hidden_bias[phase][i] += values->hidden_bias[COMMON][i];
        merged->output[phase][i] = clip (values->output[phase][i] + values->output[COMMON][i],
                                         -MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT);
      }
}

static Model *
model_new (void)
{
  return g_aligned_alloc0 (1, sizeof (Model), alignof (Model));
}

Model *
model_new_random (GRand *rand)
{
  Model *model = model_new ();
  Parameters *values = &model->values;

  for (int i = 0; i < SHK_N_SUMS; i++)
    {
      values->input_bias[i] = 0.3f;
      for (int input = 0; input < SHK_N_INPUTS; input++)
        values->input[input][i] = (float) g_rand_double_range (rand, -0.12, 0.12);
    }

  for (int i = 0; i < SHK_N_HIDDEN; i++)
    {
      values->hidden_bias[COMMON][i] = 0.4f;
      values->output[COMMON][i] = i % 2 == 0 ? 0.7f : -0.7f;
      for (int j = 0; j < SHK_N_PRODUCTS; j++)
        values->hidden[COMMON][i][j] = (float) g_rand_double_range (rand, -0.12, 0.12);
    }

  merge (model);

  return model;
}

Model *
model_new_from_weights (const ShkWeights *weights)
{
  Model *model = model_new ();
  Parameters *values = &model->values;

  for (int i = 0; i < SHK_N_SUMS; i++)
    {
      values->input_bias[i] = (float) weights->input_bias[i] / SHK_SUM_ONE;
      for (int input = 0; input < SHK_N_INPUTS; input++)
        values->input[input][i] = (float) weights->input[input][i] / SHK_SUM_ONE;
    }

  for (int phase = 0; phase < SHK_N_PHASES; phase++)
    {
      values->output_bias[phase] = (float) weights->output_bias[phase] / SHK_OUTPUT_ONE;
      for (int i = 0; i < SHK_N_HIDDEN; i++)
        {
          values->hidden_bias[phase][i] = (float) weights->hidden_bias[phase][i] / SHK_HIDDEN_ONE;
          values->output[phase][i] = (float) weights->output[phase][i] / SHK_OUTPUT_WEIGHT_ONE;
          for (int j = 0; j < SHK_N_PRODUCTS; j++)
            {
              const gint8 *group = weights->hidden[phase][j / SHK_GROUP_SIZE][i];

              values->hidden[phase][i][j] =
                  (float) group[j % SHK_GROUP_SIZE] / SHK_HIDDEN_WEIGHT_ONE;
            }
        }
    }

  merge (model);

  return model;
}

void
model_free (Model *model)
{
  g_aligned_free (model);
}

static gint32
quantise (float value, int one, int bound)
{
  return (gint32) lrintf (clip (value * (float) one, (float) -bound, (float) bound));
}

void
model_quantise (const Model *model, ShkWeights *weights)
{
  const Parameters *merged = &model->merged;

  memset (weights, 0, sizeof *weights);
  for (int i = 0; i < SHK_N_SUMS; i++)
    {
      weights->input_bias[i] = quantise (merged->input_bias[i], SHK_SUM_ONE, SHK_MAX_INPUT_WEIGHT);
      for (int input = 0; input < SHK_N_INPUTS; input++)
        weights->input[input][i] =
            quantise (merged->input[input][i], SHK_SUM_ONE, SHK_MAX_INPUT_WEIGHT);
    }

  for (int phase = 0; phase < SHK_N_PHASES; phase++)
    {
      weights->output_bias[phase] =
          quantise (merged->output_bias[phase], SHK_OUTPUT_ONE, SHK_MAX_BIAS);
      for (int i = 0; i < SHK_N_HIDDEN; i++)
        {
          weights->hidden_bias[phase][i] =
              quantise (merged->hidden_bias[phase][i], SHK_HIDDEN_ONE, SHK_MAX_BIAS);
          weights->output[phase][i] =
              quantise (merged->output[phase][i], SHK_OUTPUT_WEIGHT_ONE, SHK_MAX_OUTPUT_WEIGHT);
          for (int j = 0; j < SHK_N_PRODUCTS; j++)
            weights->hidden[phase][j / SHK_GROUP_SIZE][i][j % SHK_GROUP_SIZE] =
                (gint8) quantise (merged->hidden[phase][i][j], SHK_HIDDEN_WEIGHT_ONE, G_MAXINT8);
        }
    }
}

/* Returns the log-odds. */
static inline float
run_forward (const Model *model, ShkInputs inputs, Activations *restrict state)
{
  const Parameters *merged = &model->merged;
  alignas (64) float sums[SHK_N_SUMS] = { 0 };
  /* Added up in parts, so that no addition waits for the last. */
  alignas (64) float parts[4][SHK_N_HIDDEN] = { 0 };
  float output = merged->output_bias[inputs.phase];

  SHK_FOREACH_INPUT (input, inputs)
    add_scaled (sums, merged->input[input], 1, SHK_N_SUMS);

  for (int i = 0; i < SHK_N_SUMS; i++)
    state->sums[i] = clip (sums[i] + merged->input_bias[i], 0, MAX_SUM);
  for (int i = 0; i < SHK_N_PRODUCTS; i++)
    state->products[i] =
        fmaxf (state->sums[i] * state->sums[SHK_N_PRODUCTS + i] - ROUNDING_LOSS, 0);

  for (int i = 0; i < SHK_N_PRODUCTS; i += 4)
    for (int part = 0; part < 4; part++)
      add_scaled (parts[part], model->hidden_by_product[inputs.phase][i + part],
                  state->products[i + part], SHK_N_HIDDEN);

  for (int i = 0; i < SHK_N_HIDDEN; i++)
    {
      state->hidden[i] = clip (merged->hidden_bias[inputs.phase][i] + parts[0][i] + parts[1][i]
                                   + parts[2][i] + parts[3][i],
                               0, 1);
      output += state->hidden[i] * merged->output[inputs.phase][i];
    }

  return output;
}

static inline void
run_backward (const Parameters *restrict model,
              ShkInputs inputs,
              const Activations *restrict state,
              float error,
              Parameters *restrict gradient)
{
  alignas (64) float product_errors[SHK_N_PRODUCTS] = { 0 };
  alignas (64) float sum_errors[SHK_N_SUMS];
  guint64 unclipped = 0;

  gradient->output_bias[inputs.phase] += error;
  add_scaled (gradient->output[inputs.phase], state->hidden, error, SHK_N_HIDDEN);

  for (int i = 0; i < SHK_N_HIDDEN; i++)
    unclipped |= (guint64) ((state->hidden[i] > 0) & (state->hidden[i] < 1)) << i;

  for (; unclipped != 0; unclipped &= unclipped - 1)
    {
      int i = __builtin_ctzll (unclipped);
      float hidden_error = error * model->output[inputs.phase][i];

      gradient->hidden_bias[inputs.phase][i] += hidden_error;
      add_scaled (gradient->hidden[inputs.phase][i], state->products, hidden_error, SHK_N_PRODUCTS);
      add_scaled (product_errors, model->hidden[inputs.phase][i], hidden_error, SHK_N_PRODUCTS);
    }

  for (int i = 0; i < SHK_N_PRODUCTS; i++)
    {
      sum_errors[i] = product_errors[i] * state->sums[SHK_N_PRODUCTS + i];
      sum_errors[SHK_N_PRODUCTS + i] = product_errors[i] * state->sums[i];
    }
  for (int i = 0; i < SHK_N_SUMS; i++)
    sum_errors[i] *= (float) ((state->sums[i] > 0) & (state->sums[i] < MAX_SUM));

  add_scaled (gradient->input_bias, sum_errors, 1, SHK_N_SUMS);
  SHK_FOREACH_INPUT (input, inputs)
    add_scaled (gradient->input[input], sum_errors, 1, SHK_N_SUMS);
}

static inline void
gather_common_gradient (Parameters *gradient)
{
  for (int phase = 0; phase < SHK_N_PHASES; phase++)
    {
      for (int i = 0; i < SHK_N_HIDDEN; i++)
        add_scaled (gradient->hidden[COMMON][i], gradient->hidden[phase][i], 1, SHK_N_PRODUCTS);
      add_scaled (gradient->hidden_bias[COMMON], gradient->hidden_bias[phase], 1, SHK_N_HIDDEN);
      add_scaled (gradient->output[COMMON], gradient->output[phase], 1, SHK_N_HIDDEN);
    }
}

static inline void
descend (Model *model, float rate)
{
  float *restrict values = (float *) &model->values;
  float *restrict gradient = (float *) &model->gradient;
  float *restrict velocity = (float *) &model->velocity;
  float *restrict scale = (float *) &model->scale;
  float step = rate * sqrtf (1 - powf (SCALE_MOMENTUM, (float) ++model->n_steps));

  for (gsize i = 0; i < N_PARAMETERS; i++)
    {
      velocity[i] = MOMENTUM * velocity[i] + (1 - MOMENTUM) * gradient[i];
      scale[i] = SCALE_MOMENTUM * scale[i] + (1 - SCALE_MOMENTUM) * gradient[i] * gradient[i];
      values[i] -= step * velocity[i] / sqrtf (scale[i] + 1e-10f) + rate * WEIGHT_DECAY * values[i];
      gradient[i] = 0;
    }

  for (int input = 0; input < SHK_N_INPUTS; input++)
    for (int i = 0; i < SHK_N_SUMS; i++)
      model->values.input[input][i] =
          clip (model->values.input[input][i], -MAX_INPUT_WEIGHT, MAX_INPUT_WEIGHT);
}

WIDEST_VECTORS __attribute__ ((flatten)) void
model_learn (Model *model, const Sample *samples, gsize n_samples, float rate)
{
  g_autofree ShkInputs *inputs = g_new (ShkInputs, n_samples);

  for (gsize i = 0; i < n_samples; i++)
    {
      ShkPosition position = sample_get_position (&samples[i]);

      inputs[i] = shk_inputs_of (&position);
    }

  /* A phase at a time, so that its weights stay in the cache. */
  for (guint phase = 0; phase < SHK_N_PHASES; phase++)
    for (gsize i = 0; i < n_samples; i++)
      {
        if (inputs[i].phase != phase)
          continue;

        Activations state;
        float expectation = 1 / (1 + expf (-run_forward (model, inputs[i], &state)));
        float label = (float) samples[i].expectation / SAMPLE_CERTAIN_WIN;

        run_backward (&model->merged, inputs[i], &state, expectation - label, &model->gradient);
      }

  gather_common_gradient (&model->gradient);
  descend (model, rate);
  merge (model);
}
