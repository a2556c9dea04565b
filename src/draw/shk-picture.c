#include "draw/shk-picture.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>
#include <pthread.h>
#include <time.h>

/* Both are processor time, so that a busy computer refuses no more than an idle one. */
#define MAX_PAINTING_SECONDS 8.0
#define MAX_TRIAL_SECONDS 2.0

/* The trial paints at these fractions of the full side. */
#define TINY (1.0 / 64)
#define SMALL (1.0 / 16)

#define WATCH_MICROSECONDS 50000

/* Shared by the thread that paints and the one that waits, which may give up first. */
typedef struct
{
  GBytes *svg;
  int side;
  GError *error;
  GAsyncQueue *done;
} Trial;

/* Pictures whose trial was given up, so that each is left running on one thread at most. */
static GSList *endless;
G_LOCK_DEFINE_STATIC (endless);

static RsvgHandle *
parse (GBytes *svg, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (svg);

  return rsvg_handle_new_from_stream_sync (stream, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, error);
}

gboolean
shk_picture_paint (GBytes *svg, cairo_t *cr, double x, double y, double side, GError **error)
{
  RsvgHandle *handle = parse (svg, error);
  RsvgRectangle area = { x, y, side, side };
  gboolean painted = handle != NULL && rsvg_handle_render_document (handle, cr, &area, error);

  g_clear_object (&handle);

  return painted;
}

static double
read_seconds (clockid_t clock)
{
  struct timespec time = { 0 };

  clock_gettime (clock, &time);

  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static double
time_painting (RsvgHandle *handle, int side, GError **error)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);
  double start = read_seconds (CLOCK_THREAD_CPUTIME_ID);

  if (*error == NULL)
    rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, side, side }, error);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return read_seconds (CLOCK_THREAD_CPUTIME_ID) - start;
}

static gboolean
refuse_as_slow (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                       _ ("The picture takes too long to draw"));
  return FALSE;
}

static void
trial_clear (gpointer data)
{
  Trial *trial = data;

  g_bytes_unref (trial->svg);
  g_clear_error (&trial->error);
  g_async_queue_unref (trial->done);
}

static void *
run_trial (void *data)
{
  Trial *trial = data;
  RsvgHandle *handle = parse (trial->svg, &trial->error);
  double tiny = time_painting (handle, (int) (trial->side * TINY), &trial->error);
  double small = time_painting (handle, (int) (trial->side * SMALL), &trial->error);

  /* Only what grows with the area is scaled up. The rest is taken off twice, to allow for noise. */
  if (trial->error == NULL && (small - 2 * tiny) / (SMALL * SMALL) > MAX_PAINTING_SECONDS)
    refuse_as_slow (&trial->error);

  g_clear_object (&handle);
  g_async_queue_push (trial->done, trial);
  g_atomic_rc_box_release_full (trial, trial_clear);

  return NULL;
}

/* FALSE if the trial was given up. */
static gboolean
watch_trial (Trial *trial)
{
  pthread_t thread;
  clockid_t clock;
  gboolean done = FALSE;

  if (pthread_create (&thread, NULL, run_trial, g_atomic_rc_box_acquire (trial)) != 0)
    {
      run_trial (trial);
      return TRUE;
    }

  /* A thread that has ended has no clock. */
  while (
      !done
      && (pthread_getcpuclockid (thread, &clock) != 0 || read_seconds (clock) < MAX_TRIAL_SECONDS))
    done = g_async_queue_timeout_pop (trial->done, WATCH_MICROSECONDS) != NULL;
  pthread_detach (thread);

  return done;
}

gboolean
shk_picture_check (GBytes *svg, int side, GError **error)
{
  Trial *trial = g_atomic_rc_box_new0 (Trial);
  gboolean sound = FALSE;

  *trial = (Trial){ g_bytes_ref (svg), side, NULL, g_async_queue_new () };

  G_LOCK (endless);
  if (g_slist_find_custom (endless, svg, g_bytes_compare) != NULL)
    refuse_as_slow (error);
  else if (!watch_trial (trial))
    {
      endless = g_slist_prepend (endless, g_bytes_ref (svg));
      refuse_as_slow (error);
    }
  else if (trial->error != NULL)
    g_propagate_error (error, g_steal_pointer (&trial->error));
  else
    sound = TRUE;
  G_UNLOCK (endless);

  g_atomic_rc_box_release_full (trial, trial_clear);

  return sound;
}
