#include "ui/board/shk-animator.h"

#include "ui/compat/shk-toolkit.h"

#define HOP_MS 170
#define HOP_MS_PER_SQUARE 45
#define CROWN_MS 420
#define SWEEP_MS 260
#define FADE_MS 200

struct _ShkAnimator
{
  GtkWidget *widget;
  AdwAnimation *animation;
  ShkScene scene;
  /* Of ShkStep; the first is playing. */
  GQueue steps;
};

static void
redraw (double progress, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
play_first_step (ShkAnimator *animator)
{
  const ShkStep *step = g_queue_peek_head (&animator->steps);

  guint milliseconds = shk_widget_wants_motion (animator->widget) ? step->milliseconds : 0;

  shk_sound_play (step->sound);

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (animator->animation), milliseconds);
  adw_animation_play (animator->animation);
  if (milliseconds == 0)
    adw_animation_skip (animator->animation);
}

static void
on_step_done (ShkAnimator *animator)
{
  g_autofree ShkStep *step = g_queue_pop_head (&animator->steps);

  if (step == NULL)
    return;

  animator->scene = step->scene;
  gtk_widget_queue_draw (animator->widget);
  if (!g_queue_is_empty (&animator->steps))
    play_first_step (animator);
}

static void
add_step (ShkAnimator *animator, const ShkStep *step)
{
  g_queue_push_tail (&animator->steps, g_memdup2 (step, sizeof *step));
  if (animator->steps.length == 1)
    play_first_step (animator);
}

ShkAnimator *
shk_animator_new (GtkWidget *widget)
{
  ShkAnimator *animator = g_new0 (ShkAnimator, 1);

  animator->widget = widget;
  animator->animation = adw_timed_animation_new (
      widget, 0, 1, 0, adw_callback_animation_target_new (redraw, widget, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animator->animation), ADW_LINEAR);
  g_signal_connect_swapped (animator->animation, "done", G_CALLBACK (on_step_done), animator);

  return animator;
}

void
shk_animator_free (ShkAnimator *animator)
{
  shk_animator_finish (animator);
  g_signal_handlers_disconnect_by_data (animator->animation, animator);
  g_object_unref (animator->animation);
  g_free (animator);
}

ShkMoment
shk_animator_get_moment (const ShkAnimator *animator)
{
  const GList *first = animator->steps.head;

  return (ShkMoment){ &animator->scene, first != NULL ? first->data : NULL,
                      adw_animation_get_value (animator->animation) };
}

const ShkScene *
shk_animator_get_goal (const ShkAnimator *animator)
{
  const GList *last = animator->steps.tail;

  return last != NULL ? &((const ShkStep *) last->data)->scene : &animator->scene;
}

void
shk_animator_add_hops (ShkAnimator *animator,
                       const ShkPosition *before,
                       const ShkRoute *route,
                       guint first,
                       guint last,
                       gboolean glide)
{
  for (guint hop = first; hop < last; hop++)
    {
      ShkStep step = { SHK_STEP_HOP, *shk_animator_get_goal (animator), route->squares[hop],
                       route->squares[hop + 1] };
      ShkPosition landed = shk_route_get_midway (route, before, hop + 1);
      ShkPiece piece = shk_position_get_piece (&step.scene.position, step.from);
      guint distance = ABS (shk_square_rank (step.to) - shk_square_rank (step.from));

      step.milliseconds = glide ? HOP_MS + HOP_MS_PER_SQUARE * distance : 0;
      step.scene.position = landed;
      shk_position_set_piece (&step.scene.position, step.to, piece);
      step.scene.dimmed = shk_route_get_victims (route, hop + 1);
      step.scene.trail =
          (hop > 0 ? step.scene.trail : shk_square_bit (step.from)) | shk_square_bit (step.to);
      add_step (animator, &step);
      shk_animator_add_sound (animator,
                              shk_route_is_capture (route) ? SHK_SOUND_CAPTURE : SHK_SOUND_MOVE);

      if (shk_position_get_piece (&landed, step.to) != piece)
        {
          step.kind = SHK_STEP_CROWN;
          step.milliseconds = CROWN_MS;
          step.sound = SHK_SOUND_CROWN;
          step.scene.position = landed;
          add_step (animator, &step);
        }
    }
}

void
shk_animator_add_sweep (ShkAnimator *animator, const ShkPosition *after)
{
  ShkStep step = { SHK_STEP_SWEEP, *shk_animator_get_goal (animator) };

  step.milliseconds = step.scene.dimmed != 0 ? SWEEP_MS : 0;
  step.scene.position = *after;
  step.scene.dimmed = 0;
  add_step (animator, &step);
}

void
shk_animator_add_fade (ShkAnimator *animator, const ShkScene *scene)
{
  add_step (animator, &(ShkStep){ SHK_STEP_FADE, *scene, .milliseconds = FADE_MS });
}

void
shk_animator_add_sound (ShkAnimator *animator, ShkSound sound)
{
  add_step (animator,
            &(ShkStep){ SHK_STEP_FADE, *shk_animator_get_goal (animator), .sound = sound });
}

void
shk_animator_finish (ShkAnimator *animator)
{
  animator->scene = *shk_animator_get_goal (animator);
  g_queue_clear_full (&animator->steps, g_free);
  adw_animation_skip (animator->animation);
}
