#include "ui/preparation/shk-result-bar.h"

#include <glib/gi18n.h>
#include <math.h>

struct _ShkResultBar
{
  GtkWidget parent_instance;

  ShkTally tally;
  ShkSide first;
};

G_DEFINE_FINAL_TYPE (ShkResultBar, shk_result_bar, GTK_TYPE_WIDGET)

static void
draw_share (GtkWidget *widget, GtkSnapshot *snapshot, ShkResult result, float x, double share)
{
  /* The sides' own colors, in either style. */
  static const GdkRGBA fills[] = {
    [SHK_RESULT_WHITE_WINS] = { 1, 1, 1, 1 },
    [SHK_RESULT_BLACK_WINS] = { 0.08F, 0.08F, 0.1F, 1 },
    [SHK_RESULT_DRAW] = { 0.66F, 0.66F, 0.68F, 1 },
  };
  float width = (float) (share * gtk_widget_get_width (widget));
  float height = (float) gtk_widget_get_height (widget);
  g_autofree char *text = g_strdup_printf (_ ("%.0f%%"), 100 * share);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int text_width;
  int text_height;

  gtk_snapshot_append_color (snapshot, &fills[result], &GRAPHENE_RECT_INIT (x, 0, width, height));
  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  if ((float) text_width + 4 > width)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (roundf (x + (width - (float) text_width) / 2),
                                                roundf ((height - (float) text_height) / 2)));
  gtk_snapshot_append_layout (
      snapshot, layout,
      &fills[result == SHK_RESULT_BLACK_WINS ? SHK_RESULT_WHITE_WINS : SHK_RESULT_BLACK_WINS]);
  gtk_snapshot_restore (snapshot);
}

/* Games with no result have no share. */
static void
shk_result_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkResultBar *self = SHK_RESULT_BAR (widget);
  ShkResult results[] = { shk_result_win_for (self->first), SHK_RESULT_DRAW,
                          shk_result_win_for (shk_side_opponent (self->first)) };
  guint total = self->tally.n_games - self->tally.by_result[SHK_RESULT_NONE];
  double done = 0;

  for (guint i = 0; i < G_N_ELEMENTS (results) && total > 0; i++)
    {
      double share = (double) self->tally.by_result[results[i]] / total;

      draw_share (widget, snapshot, results[i], (float) (done * gtk_widget_get_width (widget)),
                  share);
      done += share;
    }
}

static void
shk_result_bar_class_init (ShkResultBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = shk_result_bar_snapshot;
  gtk_widget_class_set_css_name (widget_class, "resultbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
shk_result_bar_init (ShkResultBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
shk_result_bar_new (const ShkTally *tally, ShkSide first)
{
  ShkResultBar *self = g_object_new (SHK_TYPE_RESULT_BAR, NULL);

  self->tally = *tally;
  self->first = first;

  return GTK_WIDGET (self);
}
