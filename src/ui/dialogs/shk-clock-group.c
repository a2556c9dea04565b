#include "ui/dialogs/shk-clock-group.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "app/shk-properties.h"
#include "app/shk-settings.h"
#include "rules/shk-draw-rules.h"

typedef struct
{
  guint minutes;
  guint seconds;
} Choice;

static const Choice presets[] = { { 0, 0 },  { 3, 2 },   { 5, 0 }, { 8, 4 },
                                  { 15, 0 }, { 30, 30 }, { 45, 0 } };

/* The entry after the presets. */
#define CUSTOM G_N_ELEMENTS (presets)

struct _ShkClockGroup
{
  AdwPreferencesGroup parent_instance;

  AdwExpanderRow *expander;
  AdwComboRow *clock_row;
  GtkWidget *minutes_row;
  GtkWidget *seconds_row;
  GtkSpinButton *minutes;
  GtkSpinButton *seconds;
  AdwComboRow *rules_row;

  ShkRuleSet rule_set;
};

G_DEFINE_FINAL_TYPE (ShkClockGroup, shk_clock_group, ADW_TYPE_PREFERENCES_GROUP)

static Choice
read_settings (void)
{
  return (Choice){ g_settings_get_uint (shk_settings_get (), "clock-minutes"),
                   g_settings_get_uint (shk_settings_get (), "clock-increment") };
}

static Choice
get_choice (ShkClockGroup *self)
{
  guint selected = adw_combo_row_get_selected (self->clock_row);

  if (selected < CUSTOM)
    return presets[selected];

  return (Choice){ gtk_spin_button_get_value_as_int (self->minutes),
                   gtk_spin_button_get_value_as_int (self->seconds) };
}

static ShkTimeControl
to_control (Choice choice)
{
  return (ShkTimeControl){ choice.minutes * G_GINT64_CONSTANT (60000),
                           choice.seconds * G_GINT64_CONSTANT (1000) };
}

static void
on_changed (ShkClockGroup *self)
{
  gboolean custom = adw_combo_row_get_selected (self->clock_row) == CUSTOM;
  g_autofree char *summary = shk_phrase_terms (self->rule_set, to_control (get_choice (self)),
                                               adw_combo_row_get_selected (self->rules_row));

  gtk_widget_set_visible (self->minutes_row, custom);
  gtk_widget_set_visible (self->seconds_row, custom);
  adw_expander_row_set_subtitle (self->expander, summary);
  shk_set_flag (self, "timed", get_choice (self).minutes > 0);
}

static void
shk_clock_group_class_init (ShkClockGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  shk_class_install_flags (klass, (const char *[]){ "timed", NULL });

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/dialogs/shk-clock-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkClockGroup, expander);
  gtk_widget_class_bind_template_child (widget_class, ShkClockGroup, clock_row);
  gtk_widget_class_bind_template_child (widget_class, ShkClockGroup, minutes_row);
  gtk_widget_class_bind_template_child (widget_class, ShkClockGroup, seconds_row);
  gtk_widget_class_bind_template_child (widget_class, ShkClockGroup, minutes);
  gtk_widget_class_bind_template_child (widget_class, ShkClockGroup, seconds);
  gtk_widget_class_bind_template_child (widget_class, ShkClockGroup, rules_row);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
shk_clock_group_init (ShkClockGroup *self)
{
  g_autoptr (GtkStringList) clocks = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) rules = gtk_string_list_new (
      (const char *[]){ C_ ("draw rules", "Standard"), C_ ("draw rules", "Tournament"), NULL });
  Choice saved = read_settings ();
  guint selected = CUSTOM;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < CUSTOM; i++)
    {
      gtk_string_list_take (clocks, shk_phrase_time_control (to_control (presets[i])));
      if (presets[i].minutes == saved.minutes
          && (saved.minutes == 0 || presets[i].seconds == saved.seconds))
        selected = i;
    }
  gtk_string_list_append (clocks, C_ ("clock", "Custom"));

  if (saved.minutes > 0)
    {
      gtk_spin_button_set_value (self->minutes, saved.minutes);
      gtk_spin_button_set_value (self->seconds, saved.seconds);
    }

  adw_combo_row_set_model (self->clock_row, G_LIST_MODEL (clocks));
  adw_combo_row_set_model (self->rules_row, G_LIST_MODEL (rules));
  adw_combo_row_set_selected (self->clock_row, selected);
  adw_combo_row_set_selected (self->rules_row,
                              g_settings_get_enum (shk_settings_get (), "draw-rules"));
  on_changed (self);
}

gboolean
shk_clock_group_is_unfolded (ShkClockGroup *self)
{
  return adw_expander_row_get_expanded (self->expander);
}

void
shk_clock_group_save (ShkClockGroup *self)
{
  /* A number that is still being typed counts too. */
  gtk_spin_button_update (self->minutes);
  gtk_spin_button_update (self->seconds);

  g_settings_set_uint (shk_settings_get (), "clock-minutes", get_choice (self).minutes);
  g_settings_set_uint (shk_settings_get (), "clock-increment", get_choice (self).seconds);
  g_settings_set_enum (shk_settings_get (), "draw-rules",
                       (int) adw_combo_row_get_selected (self->rules_row));
}

void
shk_clock_group_set_rule_set (ShkClockGroup *self, ShkRuleSet rule_set)
{
  gboolean has_draw_rules = shk_rules[rule_set].endgame_counts != SHK_COUNTS_NONE;

  self->rule_set = rule_set;
  gtk_widget_set_visible (GTK_WIDGET (self->rules_row), has_draw_rules);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->expander),
                                 has_draw_rules ? _ ("Clock and _Draws") : _ ("Cloc_k"));
  on_changed (self);
}
