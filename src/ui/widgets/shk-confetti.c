#include "ui/widgets/shk-confetti.h"

#include <math.h>

#include "ui/compat/shk-toolkit.h"

#define N_SCRAPS 90

/* In seconds. The wait lets the last move be seen. */
#define WAIT 0.4
#define FLIGHT 2.6
#define FADE 0.6

/* Lengths are in widget heights. The air slows a scrap, until it sinks at a steady speed. */
#define DRAG 2.4
#define SINKING_SPEED 0.33
#define SCRAP_SIZE 0.028F

typedef struct
{
  double start_x;
  double speed_x;
  double speed_y;
  /* In turns a second. */
  double spin;
  double flutter;
} Scrap;

struct _ShkConfetti
{
  GtkWidget parent_instance;

  Scrap scraps[N_SCRAPS];
  gint64 start_time;
  double seconds;
};

G_DEFINE_FINAL_TYPE (ShkConfetti, shk_confetti, GTK_TYPE_WIDGET)

static void
snapshot_scrap (GtkSnapshot *snapshot, const Scrap *scrap, GdkRGBA color, double seconds)
{
  double reach = (1 - exp (-DRAG * seconds)) / DRAG;
  double x = scrap->start_x + scrap->speed_x * reach;
  double y = 1 - scrap->speed_y * reach + SINKING_SPEED * (seconds - reach);
  float breadth = SCRAP_SIZE * (float) (0.4 + 0.25 * cos (2 * G_PI * scrap->flutter * seconds));

  color.alpha = (float) CLAMP ((FLIGHT - seconds) / FADE, 0, 1);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_rotate (snapshot, (float) (360 * scrap->spin * seconds));
  gtk_snapshot_append_color (
      snapshot, &color, &GRAPHENE_RECT_INIT (-SCRAP_SIZE / 2, -breadth / 2, SCRAP_SIZE, breadth));
  gtk_snapshot_restore (snapshot);
}

static void
shk_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA colors[] = {
    { 0.96F, 0.83F, 0.18F }, { 0.93F, 0.20F, 0.23F }, { 0.21F, 0.52F, 0.89F },
    { 0.20F, 0.82F, 0.48F }, { 0.75F, 0.38F, 0.80F }, { 1.00F, 0.64F, 0.28F },
  };
  ShkConfetti *self = SHK_CONFETTI (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);

  if (self->seconds <= 0)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width / 2, 0));
  gtk_snapshot_scale (snapshot, height, height);
  for (guint i = 0; i < N_SCRAPS; i++)
    snapshot_scrap (snapshot, &self->scraps[i], colors[i / 2 % G_N_ELEMENTS (colors)],
                    self->seconds);
  gtk_snapshot_restore (snapshot);
}

/* By the clock, so that it is over when a page that was left is shown again. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ShkConfetti *self = SHK_CONFETTI (widget);

  self->seconds =
      (double) (gdk_frame_clock_get_frame_time (clock) - self->start_time) / G_USEC_PER_SEC - WAIT;
  gtk_widget_queue_draw (widget);
  if (self->seconds < FLIGHT)
    return G_SOURCE_CONTINUE;

  gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_widget_get_parent (widget)), widget);
  return G_SOURCE_REMOVE;
}

static void
shk_confetti_class_init (ShkConfettiClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = shk_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

/* Half from each bottom corner, up and inward. */
static void
shk_confetti_init (ShkConfetti *self)
{
  for (guint i = 0; i < N_SCRAPS; i++)
    {
      double inward = i % 2 == 0 ? 1 : -1;

      self->scraps[i] = (Scrap){
        .start_x = -inward / 2,
        .speed_x = inward * g_random_double_range (0.1, 1.9),
        .speed_y = g_random_double_range (1.2, 2.9),
        .spin = g_random_double_range (-1, 1),
        .flutter = g_random_double_range (1, 3),
      };
    }

  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
shk_confetti_throw (GtkOverlay *overlay)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (overlay))
      || !shk_widget_wants_motion (GTK_WIDGET (overlay)))
    return;

  ShkConfetti *self = g_object_new (SHK_TYPE_CONFETTI, NULL);

  self->start_time = g_get_monotonic_time ();
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}
