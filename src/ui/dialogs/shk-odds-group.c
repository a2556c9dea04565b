#include "ui/dialogs/shk-odds-group.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "play/shk-odds.h"

/* By the clock's divisor, from 1. */
static const char *const shares[SHK_MAX_CLOCK_DIVISOR] = {
  /* Translators: these five say how much of the other player's time one player gets. */
  N_ ("The Same"), N_ ("Half"), N_ ("A Third"), N_ ("A Quarter"), N_ ("A Fifth"),
};

struct _ShkOddsGroup
{
  AdwPreferencesGroup parent_instance;

  AdwExpanderRow *expander;
  AdwComboRow *giver_row;
  AdwComboRow *men_row;
  AdwComboRow *time_row;
};

G_DEFINE_FINAL_TYPE (ShkOddsGroup, shk_odds_group, ADW_TYPE_PREFERENCES_GROUP)

/* The first choice of each row is to give nothing. */
static guint
get_given (AdwComboRow *row)
{
  guint selected = adw_combo_row_get_selected (row);
  gboolean allowed;

  /* Its own property, which a folded expander does not change. */
  g_object_get (row, "sensitive", &allowed, NULL);

  return allowed && selected != GTK_INVALID_LIST_POSITION ? selected : 0;
}

static void
show_summary (ShkOddsGroup *self)
{
  GtkStringObject *giver = adw_combo_row_get_selected_item (self->giver_row);

  if (giver == NULL)
    return;

  g_autofree char *name = g_markup_escape_text (gtk_string_object_get_string (giver), -1);
  g_autoptr (GString) summary = g_string_new (NULL);
  guint men = get_given (self->men_row);
  guint share = get_given (self->time_row);

  if (men > 0)
    /* Translators: the %s is a player's name, of any gender. */
    g_string_printf (
        summary, ngettext ("%s starts without %u man", "%s starts without %u men", men), name, men);
  if (men > 0 && share > 0)
    g_string_append_c (summary, '\n');
  if (share > 0)
    /* Translators: the %s is a player's name, of any gender. The fraction is from 1/2 to 1/5. */
    g_string_append_printf (summary, _ ("%s has 1/%u of the time"), name, share + 1);

  adw_expander_row_set_subtitle (
      self->expander,
      summary->len > 0 ? summary->str : _ ("None: fewer men or less time can even a game"));
}

static void
shk_odds_group_class_init (ShkOddsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/dialogs/shk-odds-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkOddsGroup, expander);
  gtk_widget_class_bind_template_child (widget_class, ShkOddsGroup, giver_row);
  gtk_widget_class_bind_template_child (widget_class, ShkOddsGroup, men_row);
  gtk_widget_class_bind_template_child (widget_class, ShkOddsGroup, time_row);
  gtk_widget_class_bind_template_callback (widget_class, show_summary);
}

static void
shk_odds_group_init (ShkOddsGroup *self)
{
  GSettings *settings = shk_settings_get ();
  g_autoptr (GtkStringList) givers =
      gtk_string_list_new ((const char *[]){ _ ("Player 1"), _ ("Player 2"), NULL });
  g_autoptr (GtkStringList) men = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) times = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i <= SHK_MAX_MEN_REMOVED; i++)
    gtk_string_list_take (men, g_strdup_printf ("%u", i));
  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    gtk_string_list_append (times, _ (shares[i]));

  adw_combo_row_set_model (self->giver_row, G_LIST_MODEL (givers));
  adw_combo_row_set_model (self->men_row, G_LIST_MODEL (men));
  adw_combo_row_set_model (self->time_row, G_LIST_MODEL (times));
  adw_combo_row_set_selected (self->giver_row, g_settings_get_uint (settings, "odds-giver"));
  adw_combo_row_set_selected (self->men_row, g_settings_get_uint (settings, "odds-men"));
  adw_combo_row_set_selected (self->time_row, g_settings_get_uint (settings, "odds-clock") - 1);
}

void
shk_odds_group_set_names (ShkOddsGroup *self, const char *first, const char *second)
{
  g_autoptr (GtkStringList) givers = gtk_string_list_new ((const char *[]){ first, second, NULL });
  guint giver = adw_combo_row_get_selected (self->giver_row);

  adw_combo_row_set_model (self->giver_row, G_LIST_MODEL (givers));
  adw_combo_row_set_selected (self->giver_row, giver);
  show_summary (self);
}

void
shk_odds_group_allow (ShkOddsGroup *self, gboolean men, gboolean time)
{
  g_object_set (self->men_row, "sensitive", men, "visible", men, NULL);
  g_object_set (self->time_row, "sensitive", time, "subtitle",
                time ? "" : _ ("Choose a clock first"), NULL);
  show_summary (self);
}

gboolean
shk_odds_group_is_unfolded (ShkOddsGroup *self)
{
  return adw_expander_row_get_expanded (self->expander);
}

void
shk_odds_group_save (ShkOddsGroup *self)
{
  GSettings *settings = shk_settings_get ();

  g_settings_set_uint (settings, "odds-giver", adw_combo_row_get_selected (self->giver_row));
  g_settings_set_uint (settings, "odds-men", adw_combo_row_get_selected (self->men_row));
  g_settings_set_uint (settings, "odds-clock", adw_combo_row_get_selected (self->time_row) + 1);
}
