#include "ui/analysis/shk-chances-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/shk-properties.h"
#include "coach/review/shk-chances.h"
#include "coach/review/shk-remark.h"
#include "coach/shk-coach-phrases.h"
#include "ui/analysis/shk-marks.h"
#include "ui/compat/shk-accent.h"
#include "ui/compat/shk-toolkit.h"

/* Keeps a marker at the very edge whole. */
#define INSET 6.0
/* A click this near to a marked move means that move. */
#define SNAP_DISTANCE 5.0

typedef struct
{
  double chances;
  ShkGlyph mark;
} Point;

struct _ShkChancesGraph
{
  GtkWidget parent_instance;

  /* For the start and after each ply. */
  GArray *points;
  /* Those before it are still to be judged. */
  guint first_known;
  guint ply;
};

G_DEFINE_FINAL_TYPE (ShkChancesGraph, shk_chances_graph, GTK_TYPE_WIDGET)

static guint ply_chosen_signal;

static const Point *
get_point (ShkChancesGraph *self, guint ply)
{
  return &g_array_index (self->points, Point, ply);
}

static double
get_x (ShkChancesGraph *self, guint ply)
{
  return INSET
         + (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET) * ply / (self->points->len - 1);
}

static double
get_y (ShkChancesGraph *self, guint ply)
{
  return INSET
         + (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * INSET)
               * (1 - get_point (self, ply)->chances);
}

static void
paint_shares (ShkChancesGraph *self, cairo_t *cr, double width, double height)
{
  double left = self->first_known > 0 ? get_x (self, self->first_known) : 0;

  gdk_cairo_set_source_rgba (cr, &SHK_BLACK_SHARE_COLOR);
  cairo_rectangle (cr, left, 0, width - left, height);
  cairo_fill (cr);

  cairo_move_to (cr, left, height);
  cairo_line_to (cr, left, get_y (self, self->first_known));
  for (guint ply = self->first_known; ply < self->points->len; ply++)
    cairo_line_to (cr, get_x (self, ply), get_y (self, ply));
  cairo_line_to (cr, width, get_y (self, self->points->len - 1));
  cairo_line_to (cr, width, height);
  gdk_cairo_set_source_rgba (cr, &SHK_WHITE_SHARE_COLOR);
  cairo_fill (cr);

  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.6);
  cairo_rectangle (cr, 0, floor (height / 2), width, 1);
  cairo_fill (cr);
}

/* Each has its own shape or size as well as its color. */
static void
paint_marker (cairo_t *cr, double x, double y, ShkGlyph mark)
{
  GdkRGBA color = shk_mark_get_color (mark);

  if (mark == SHK_GLYPH_BLUNDER)
    {
      cairo_move_to (cr, x - INSET, y);
      cairo_line_to (cr, x, y - INSET);
      cairo_line_to (cr, x + INSET, y);
      cairo_line_to (cr, x, y + INSET);
      cairo_close_path (cr);
    }
  else if (mark == SHK_GLYPH_GOOD)
    cairo_rectangle (cr, round (x) - 3.5, round (y) - 3.5, 7, 7);
  else
    cairo_arc (cr, x, y, mark == SHK_GLYPH_MISTAKE ? 4 : 2.5, 0, 2 * G_PI);

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &SHK_BLACK_SHARE_COLOR);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
shk_chances_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkChancesGraph *self = SHK_CHANCES_GRAPH (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  GdkRGBA accent = shk_get_accent_color ();

  if (self->points->len == 0)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  if (self->first_known < self->points->len)
    paint_shares (self, cr, width, height);

  gdk_cairo_set_source_rgba (cr, &accent);
  cairo_rectangle (cr, round (get_x (self, self->ply)) - 1, 0, 2, height);
  cairo_fill (cr);

  for (guint ply = 0; ply < self->points->len; ply++)
    if (get_point (self, ply)->mark != SHK_GLYPH_NONE)
      paint_marker (cr, get_x (self, ply), get_y (self, ply), get_point (self, ply)->mark);

  cairo_destroy (cr);
}

/* Marked moves count as @pull nearer than they are. */
static void
choose_nearest (ShkChancesGraph *self, double x, double pull)
{
  double least = G_MAXDOUBLE;
  guint nearest = 0;

  for (guint ply = 0; ply < self->points->len; ply++)
    {
      double distance = fabs (get_x (self, ply) - x);

      if (get_point (self, ply)->mark != SHK_GLYPH_NONE && distance < pull)
        distance -= pull;
      if (distance < least)
        {
          least = distance;
          nearest = ply;
        }
    }

  g_signal_emit (self, ply_chosen_signal, 0, nearest);
}

static void
on_drag_begun (GtkGesture *drag, double x, double y, ShkChancesGraph *self)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  choose_nearest (self, x, SNAP_DISTANCE);
}

static void
on_dragged (GtkGestureDrag *drag, double across, double down, ShkChancesGraph *self)
{
  double x;

  if (fabs (across) > SNAP_DISTANCE && gtk_gesture_drag_get_start_point (drag, &x, NULL))
    choose_nearest (self, x + across, 0);
}

static void
shk_chances_graph_finalize (GObject *object)
{
  g_array_unref (SHK_CHANCES_GRAPH (object)->points);

  G_OBJECT_CLASS (shk_chances_graph_parent_class)->finalize (object);
}

static void
shk_chances_graph_class_init (ShkChancesGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_chances_graph_finalize;
  widget_class->snapshot = shk_chances_graph_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);

  ply_chosen_signal = shk_class_install_signal (klass, "ply-chosen", 1, G_TYPE_UINT);
}

static void
shk_chances_graph_init (ShkChancesGraph *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->points = g_array_new (FALSE, FALSE, sizeof (Point));
  gtk_widget_add_css_class (widget, "chances-graph");
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Winning Chances"), -1);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begun), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), self);
  shk_widget_add_gesture (widget, drag);
}

void
shk_chances_graph_show (ShkChancesGraph *self, const ShkReview *review, guint first_judged)
{
  guint n_plies = shk_game_get_n_plies (review->game);
  Point start = { shk_chances_from_score (shk_game_get_rule_set (review->game),
                                          review->plies[0].score_before) };

  self->first_known = first_judged > 0 ? first_judged + 1 : 0;
  g_array_set_size (self->points, 0);
  g_array_append_val (self->points, start);
  for (const ShkJudgement *judgement = review->plies; judgement < review->plies + n_plies;
       judgement++)
    {
      Point point = { shk_chances_from_score (shk_game_get_rule_set (review->game),
                                              judgement->score_after),
                      shk_remark_get_mark (judgement) };

      g_array_append_val (self->points, point);
    }

  shk_chances_graph_set_ply (self, MIN (self->ply, n_plies));
}

void
shk_chances_graph_set_ply (ShkChancesGraph *self, guint ply)
{
  g_return_if_fail (SHK_IS_CHANCES_GRAPH (self) && ply < self->points->len);

  g_autofree char *value = ply >= self->first_known
                               ? shk_phrase_chances (get_point (self, ply)->chances)
                               : g_strdup (_ ("Not judged yet"));

  self->ply = ply;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, self->points->len - 1.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) ply,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, value, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
