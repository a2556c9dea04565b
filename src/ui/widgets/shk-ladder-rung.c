#include "ui/widgets/shk-ladder-rung.h"

#include <glib/gi18n.h>

#include "ui/widgets/shk-portrait.h"

#define ROW_PORTRAIT_SIZE 48
#define TILE_PORTRAIT_SIZE 56

struct _ShkLadderRung
{
  GtkBox parent_instance;

  guint level;
  GtkAccessible *holder;
  GtkWidget *mark;
  GtkLabel *record;
};

G_DEFINE_FINAL_TYPE (ShkLadderRung, shk_ladder_rung, GTK_TYPE_BOX)

static void
shk_ladder_rung_class_init (ShkLadderRungClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "rung");
}

static void
shk_ladder_rung_init (ShkLadderRung *self)
{
}

static GtkWidget *
add_label (GtkWidget *box, const char *text, ShkRungShape shape, gboolean visible)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "visible", visible, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "xalign", shape == SHK_RUNG_ROW ? 0.0 : 0.5, "justify",
                    shape == SHK_RUNG_ROW ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), label);

  return label;
}

static GtkWidget *
new_number (guint level)
{
  g_autofree char *text = g_strdup_printf ("%u", level);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, "halign", GTK_ALIGN_START,
                                   "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (label, "number");

  return label;
}

ShkLadderRung *
shk_ladder_rung_new (guint level, ShkRungShape shape, GtkAccessible *holder)
{
  gboolean row = shape == SHK_RUNG_ROW;
  ShkLadderRung *self =
      g_object_new (SHK_TYPE_LADDER_RUNG, "spacing", row ? 12 : 3, "orientation",
                    row ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_OVERLAY, "child",
                    shk_portrait_new (level, row ? ROW_PORTRAIT_SIZE : TILE_PORTRAIT_SIZE),
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   1, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->level = level;
  self->holder = holder;
  self->mark = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             "pixel-size", 12, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                             "visible", FALSE, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (picture), self->mark);
  if (level != SHK_MATCH_ME)
    gtk_overlay_add_overlay (GTK_OVERLAY (picture), new_number (level));
  gtk_box_append (GTK_BOX (self), picture);
  gtk_box_append (GTK_BOX (self), words);

  gtk_widget_add_css_class (add_label (words, shk_level_get_name (level), shape, TRUE), "name");
  gtk_widget_add_css_class (add_label (words, shk_level_get_description (level), shape, row),
                            "manner");
  self->record = GTK_LABEL (add_label (words, "", shape, row));
  gtk_widget_add_css_class (GTK_WIDGET (self->record), "record");

  gtk_accessible_update_property (holder, GTK_ACCESSIBLE_PROPERTY_LABEL, shk_level_get_name (level),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  shk_level_get_description (level), -1);

  return self;
}

static char *
phrase_record (const ShkStatistics *statistics, guint level)
{
  const guint *results = statistics->results[level];

  if (results[0] + results[1] + results[2] == 0)
    return g_strdup (_ ("Not played yet"));

  /* Translators: the player's games against one level. */
  g_autofree char *counts =
      g_strdup_printf (_ ("Won %u, drawn %u, lost %u"), results[2], results[1], results[0]);

  if (!statistics->beaten[level])
    return g_steal_pointer (&counts);

  /* Translators: said of a level that the player has won against. Help is Undo or a hint. */
  const char *mark = statistics->beaten_unaided[level] ? _ ("Beaten without help") : _ ("Beaten");

  return g_strjoin (" · ", mark, counts, NULL);
}

void
shk_ladder_rung_show (ShkLadderRung *self, const ShkStatistics *statistics)
{
  gboolean unaided = statistics->beaten_unaided[self->level];
  g_autofree char *record = phrase_record (statistics, self->level);
  g_autofree char *spoken = g_strjoin (". ", shk_level_get_description (self->level), record, NULL);

  gtk_label_set_text (self->record, record);
  gtk_widget_set_visible (self->mark, statistics->beaten[self->level]);
  gtk_widget_set_css_classes (self->mark, (const char *[]){ unaided ? "unaided" : NULL, NULL });
  gtk_image_set_from_icon_name (GTK_IMAGE (self->mark),
                                unaided ? "starred-symbolic" : "object-select-symbolic");
  gtk_accessible_update_property (self->holder, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
}

const char *
shk_ladder_rung_get_record (ShkLadderRung *self)
{
  return gtk_label_get_text (self->record);
}
