#include "ui/dialogs/shk-statistics.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "app/shk-settings.h"
#include "ui/compat/shk-shells.h"

static void
add_level (GtkGrid *table, guint level, const guint *by_half_points, GString *summary)
{
  const char *name = shk_level_get_name (level);
  /* Translators: for a screen reader: a level's name, then three counts. */
  g_autofree char *spoken =
      g_strdup_printf (_ ("%s: won %u, drawn %u, lost %u"), name, by_half_points[2],
                       by_half_points[1], by_half_points[0]);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (title), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
  gtk_grid_attach (table, title, 0, (int) level, 1, 1);
  if (by_half_points[0] + by_half_points[1] + by_half_points[2] > 0)
    g_string_append_printf (summary, "%s. ", spoken);

  for (int column = 1; column <= 3; column++)
    {
      guint count = by_half_points[3 - column];
      g_autofree char *text = g_strdup_printf ("%u", count);
      GtkWidget *cell = gtk_label_new (text);

      gtk_widget_add_css_class (cell, count > 0 ? "heading" : "dim-label");
      gtk_grid_attach (table, cell, column, (int) level, 1, 1);
    }
}

void
shk_present_statistics (GtkWidget *parent, const ShkStatistics *statistics)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/shashki/dialogs/shk-statistics.ui");
  g_autofree char *advice = shk_phrase_suggestion (statistics);
  g_autofree char *purse =
      g_strdup_printf (ngettext ("%u candy", "%u candies", statistics->purse), statistics->purse);
  GtkGrid *table = GTK_GRID (gtk_builder_get_object (builder, "table"));
  g_autoptr (GString) summary = g_string_new (NULL);

  for (guint level = SHK_MIN_LEVEL; level <= SHK_MAX_LEVEL; level++)
    add_level (table, level, statistics->results[level], summary);

  /* The table is one stop for Tab, and tells only of the levels that were played. */
  g_string_append (summary, advice != NULL ? advice : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (table), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  summary->len > 0 ? g_strchomp (summary->str) : _ ("No Games Yet"),
                                  -1);

  g_object_set (gtk_builder_get_object (builder, "advice"), "label", advice, "visible",
                advice != NULL, NULL);
  g_object_set (gtk_builder_get_object (builder, "purse_row"), "title", purse, NULL);
  g_object_set (gtk_builder_get_object (builder, "purse_group"), "visible",
                g_settings_get_boolean (shk_settings_get (), "candy"), NULL);

  shk_show_rows (parent, ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")),
                 _ ("Statistics"));
}
