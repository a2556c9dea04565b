#pragma once

#include <adwaita.h>

#include "rules/shk-route.h"
#include "ui/shk-sounds.h"

/* What the board shows while nothing moves. */
typedef struct
{
  ShkPosition position;
  /* Jumped, but still standing until the move ends. */
  ShkBitboard dimmed;
  /* The squares that the last move touched. */
  ShkBitboard trail;
  gboolean flipped;
} ShkScene;

typedef enum
{
  SHK_STEP_HOP,
  SHK_STEP_CROWN,
  /* Dimmed pieces leave the board. */
  SHK_STEP_SWEEP,
  /* Any other change: whatever differs fades out and in. */
  SHK_STEP_FADE,
} ShkStepKind;

/* One stretch of animation, which ends in @scene. */
typedef struct
{
  ShkStepKind kind;
  ShkScene scene;
  ShkSquare from;
  ShkSquare to;
  guint milliseconds;
  /* Played as the step begins. */
  ShkSound sound;
} ShkStep;

/* A moment to paint: @progress of the way from @before through @step, which is NULL at rest. */
typedef struct
{
  const ShkScene *before;
  const ShkStep *step;
  double progress;
} ShkMoment;

/* Plays a queue of steps on a widget, with their sounds. */
typedef struct _ShkAnimator ShkAnimator;

ShkAnimator *shk_animator_new (GtkWidget *widget);
void shk_animator_free (ShkAnimator *animator);

ShkMoment shk_animator_get_moment (const ShkAnimator *animator);

/* The scene once the queue has played. */
const ShkScene *shk_animator_get_goal (const ShkAnimator *animator);

/* Queues the hops of a route from @first up to @last. Without @glide the piece is simply there. */
void shk_animator_add_hops (ShkAnimator *animator,
                            const ShkPosition *before,
                            const ShkRoute *route,
                            guint first,
                            guint last,
                            gboolean glide);

/* Queues the end of a move whose hops have been queued. */
void shk_animator_add_sweep (ShkAnimator *animator, const ShkPosition *after);
void shk_animator_add_fade (ShkAnimator *animator, const ShkScene *scene);

void shk_animator_add_sound (ShkAnimator *animator, ShkSound sound);

/* Goes straight to the goal. */
void shk_animator_finish (ShkAnimator *animator);
