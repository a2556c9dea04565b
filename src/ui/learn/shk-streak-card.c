#include "ui/learn/shk-streak-card.h"

#include <glib/gi18n.h>

#include "app/shk-training-phrases.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-styling.h"

struct _ShkStreakCard
{
  GtkBox parent_instance;

  GtkWidget *flame;
  GtkLabel *current;
  GtkLabel *best;
  GtkGrid *week;
  GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE (ShkStreakCard, shk_streak_card, GTK_TYPE_BOX)

static void
shk_streak_card_class_init (ShkStreakCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  shk_widget_class_stop_tab (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-streak-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkStreakCard, flame);
  gtk_widget_class_bind_template_child (widget_class, ShkStreakCard, current);
  gtk_widget_class_bind_template_child (widget_class, ShkStreakCard, best);
  gtk_widget_class_bind_template_child (widget_class, ShkStreakCard, week);
  gtk_widget_class_bind_template_child (widget_class, ShkStreakCard, advice);
}

static void
shk_streak_card_init (ShkStreakCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int column = 0; column < SHK_STREAK_WEEK; column++)
    {
      gboolean is_today = column == SHK_STREAK_WEEK - 1;
      GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      shk_widget_set_style (mark, "today", is_today);
      gtk_widget_add_css_class (name, is_today ? "caption-heading" : "caption");
      gtk_grid_attach (self->week, mark, column, 0, 1, 1);
      gtk_grid_attach (self->week, name, column, 1, 1, 1);
    }
}

static void
show_day (ShkStreakCard *self, int column, guint32 day, gboolean played)
{
  GtkWidget *mark = gtk_grid_get_child_at (self->week, column, 0);
  g_autofree char *short_name = shk_phrase_day (day, "%a");
  g_autofree char *name = shk_phrase_day (day, "%A");
  g_autofree char *spoken =
      /* Translators: for a screen reader: a day of the week, and whether its puzzle was tried. */
      g_strdup_printf (played ? _ ("%s: played") : _ ("%s: not played"), name);

  shk_widget_set_style (mark, "lit", played);
  gtk_image_set_from_icon_name (GTK_IMAGE (mark), played ? "object-select-symbolic" : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (mark), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->week, column, 1)), short_name);
}

void
shk_streak_card_show (ShkStreakCard *self, const ShkStreak *streak)
{
  g_autofree char *current = shk_phrase_streak (streak);
  g_autofree char *best = shk_phrase_best_streak (streak);
  g_autofree char *advice = shk_phrase_streak_advice (streak);
  g_autofree char *spoken = streak->best > 0 ? g_strjoin (". ", current, best, advice, NULL)
                                             : g_strjoin (". ", current, advice, NULL);

  shk_widget_set_style (self->flame, "lit", streak->current > 0);
  gtk_label_set_text (self->current, current);
  g_object_set (self->best, "label", best, "visible", streak->best > 0, NULL);
  gtk_label_set_text (self->advice, advice);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);

  for (int ago = 0; ago < SHK_STREAK_WEEK; ago++)
    show_day (self, SHK_STREAK_WEEK - 1 - ago, streak->today - ago, streak->played[ago]);
}
