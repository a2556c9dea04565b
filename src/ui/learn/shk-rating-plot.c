#include "ui/learn/shk-rating-plot.h"

#include <math.h>

#include "app/shk-training-phrases.h"
#include "ui/compat/shk-accent.h"
#include "ui/compat/shk-toolkit.h"

#define LEAST_STEP 50
#define MAX_BANDS 4
#define GAP 6.0
#define DOT_RADIUS 4.0

struct _ShkRatingPlot
{
  GtkWidget parent_instance;

  ShkRatingHistory history;
};

G_DEFINE_FINAL_TYPE (ShkRatingPlot, shk_rating_plot, GTK_TYPE_WIDGET)

/* The ratings that have a line across, and the room within the labels. */
typedef struct
{
  int low, high, step;
  double left, right, top, bottom;
} Frame;

static Frame
make_frame (ShkRatingPlot *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) widest = gtk_widget_create_pango_layout (widget, "0000");
  Frame frame = { .step = LEAST_STEP / 2 };
  int width, height;

  do
    {
      frame.step *= 2;
      frame.low = self->history.lowest / frame.step * frame.step;
      frame.high = (self->history.highest / frame.step + 1) * frame.step;
    }
  while (frame.high - frame.low > MAX_BANDS * frame.step);

  pango_layout_get_pixel_size (widest, &width, &height);
  frame.left = width + GAP;
  frame.right = gtk_widget_get_width (widget) - DOT_RADIUS;
  frame.top = height / 2.0;
  frame.bottom = gtk_widget_get_height (widget) - height - GAP;

  return frame;
}

static double
get_x (ShkRatingPlot *self, const Frame *frame, guint index)
{
  return frame->left + (frame->right - frame->left) * index / (self->history.n_points - 1);
}

static double
get_y (const Frame *frame, int rating)
{
  return frame->bottom
         - (frame->bottom - frame->top) * (rating - frame->low) / (frame->high - frame->low);
}

static void
set_color (cairo_t *cr, GdkRGBA color, double opacity)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha * opacity);
}

/* @align_x and @align_y are the fractions of the text that lie before and above the point. */
static void
paint_text (ShkRatingPlot *self,
            cairo_t *cr,
            const char *text,
            graphene_point_t point,
            double align_x,
            double align_y)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  set_color (cr, shk_widget_get_color (GTK_WIDGET (self)), 0.75);
  cairo_move_to (cr, round (point.x - align_x * width), round (point.y - align_y * height));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_ratings (ShkRatingPlot *self, cairo_t *cr, const Frame *frame)
{
  for (int rating = frame->low; rating <= frame->high; rating += frame->step)
    {
      g_autofree char *text = g_strdup_printf ("%d", rating);
      double y = round (get_y (frame, rating));

      paint_text (self, cr, text, GRAPHENE_POINT_INIT (frame->left - GAP, y), 1, 0.5);
      set_color (cr, shk_widget_get_color (GTK_WIDGET (self)), 0.15);
      cairo_rectangle (cr, frame->left, y, frame->right - frame->left, 1);
      cairo_fill (cr);
    }
}

/* At the ends and in the middle, but each only once. */
static void
paint_dates (ShkRatingPlot *self, cairo_t *cr, const Frame *frame)
{
  const ShkRatingPoint *points = self->history.points;
  guint last = self->history.n_points - 1;
  guint indices[] = { 0, last / 2, last };

  for (guint i = 0; i < G_N_ELEMENTS (indices); i++)
    {
      guint index = indices[i];
      g_autofree char *date = shk_phrase_short_date (points[index].day);

      if (i == 2
          || (points[index].day != points[last].day
              && (i == 0 || points[index].day != points[0].day)))
        paint_text (self, cr, date,
                    GRAPHENE_POINT_INIT (get_x (self, frame, index), frame->bottom + GAP), i / 2.0,
                    0);
    }
}

static void
trace_curve (ShkRatingPlot *self, cairo_t *cr, const Frame *frame)
{
  for (guint i = 0; i < self->history.n_points; i++)
    cairo_line_to (cr, get_x (self, frame, i), get_y (frame, self->history.points[i].rating));
}

static void
paint_curve (ShkRatingPlot *self, cairo_t *cr, const Frame *frame)
{
  GdkRGBA accent = shk_get_accent_color ();
  int latest = self->history.points[self->history.n_points - 1].rating;

  trace_curve (self, cr, frame);
  cairo_line_to (cr, frame->right, frame->bottom);
  cairo_line_to (cr, frame->left, frame->bottom);
  set_color (cr, accent, 0.15);
  cairo_fill (cr);

  trace_curve (self, cr, frame);
  set_color (cr, accent, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  cairo_arc (cr, frame->right, get_y (frame, latest), DOT_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
shk_rating_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkRatingPlot *self = SHK_RATING_PLOT (widget);

  if (self->history.n_points < 2)
    return;

  Frame frame = make_frame (self);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  paint_ratings (self, cr, &frame);
  paint_dates (self, cr, &frame);
  paint_curve (self, cr, &frame);
  cairo_destroy (cr);
}

static void
shk_rating_plot_class_init (ShkRatingPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = shk_rating_plot_snapshot;
  gtk_widget_class_set_css_name (widget_class, "ratingplot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
shk_rating_plot_init (ShkRatingPlot *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
shk_rating_plot_show (ShkRatingPlot *self, const ShkRatingHistory *history)
{
  g_return_if_fail (SHK_IS_RATING_PLOT (self) && history->n_points >= 2);

  g_autofree char *words = shk_phrase_rating_history (history);

  self->history = *history;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
