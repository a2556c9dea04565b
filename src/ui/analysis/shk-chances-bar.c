#include "ui/analysis/shk-chances-bar.h"

#include <math.h>

#include "coach/shk-coach-phrases.h"
#include "ui/analysis/shk-marks.h"

#define SLIDE_MS 250
#define EVEN 0.5

/* Ivory, since so thin a strip of the graph's white looks empty on a light card. */
static const GdkRGBA white_share_color = { 0.93F, 0.84F, 0.66F, 1 };
static const GdkRGBA middle_color = { 0.55F, 0.52F, 0.48F, 1 };

struct _ShkChancesBar
{
  GtkWidget parent_instance;

  AdwAnimation *slide;
  double shown;
};

G_DEFINE_FINAL_TYPE (ShkChancesBar, shk_chances_bar, GTK_TYPE_WIDGET)

static void
on_slide (double value, gpointer self)
{
  SHK_CHANCES_BAR (self)->shown = value;
  gtk_widget_queue_draw (self);
}

static void
shk_chances_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float split = roundf (width * (float) SHK_CHANCES_BAR (widget)->shown);

  gtk_snapshot_append_color (snapshot, &white_share_color,
                             &GRAPHENE_RECT_INIT (0, 0, split, height));
  gtk_snapshot_append_color (snapshot, &SHK_BLACK_SHARE_COLOR,
                             &GRAPHENE_RECT_INIT (split, 0, width - split, height));
  gtk_snapshot_append_color (snapshot, &middle_color,
                             &GRAPHENE_RECT_INIT (roundf (width / 2) - 1, 0, 2, height));
}

static void
shk_chances_bar_dispose (GObject *object)
{
  g_clear_object (&SHK_CHANCES_BAR (object)->slide);

  G_OBJECT_CLASS (shk_chances_bar_parent_class)->dispose (object);
}

static void
shk_chances_bar_class_init (ShkChancesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_chances_bar_dispose;
  widget_class->snapshot = shk_chances_bar_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chancesbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
shk_chances_bar_init (ShkChancesBar *self)
{
  self->shown = EVEN;
  self->slide = adw_timed_animation_new (GTK_WIDGET (self), EVEN, EVEN, SLIDE_MS,
                                         adw_callback_animation_target_new (on_slide, self, NULL));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
shk_chances_bar_show (ShkChancesBar *self, double chances)
{
  g_return_if_fail (SHK_IS_CHANCES_BAR (self));

  g_autofree char *name = shk_phrase_chances (chances);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set (self->slide, "value-from", self->shown, "value-to", chances, NULL);
  adw_animation_play (self->slide);
}
