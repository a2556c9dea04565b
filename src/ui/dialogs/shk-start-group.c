#include "ui/dialogs/shk-start-group.h"

#include <glib/gi18n.h>

#include "app/shk-new-game.h"
#include "app/shk-settings.h"
#include "coach/analysis/shk-opening-names.h"
#include "pdn/shk-move-text.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-rows.h"
#include "ui/widgets/shk-styling.h"

struct _ShkStartGroup
{
  AdwPreferencesGroup parent_instance;

  AdwExpanderRow *expander;
  AdwComboRow *kind_row;
  GtkWidget *number_row;
  AdwComboRow *opening_row;
  GtkSwitch *pair_switch;

  ShkRuleSet rule_set;
  /* The keys of the openings that are listed; NULL while the lists are being changed. */
  GPtrArray *openings;
};

G_DEFINE_FINAL_TYPE (ShkStartGroup, shk_start_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
has_starts (ShkStartGroup *self)
{
  return shk_ballots_get_count (self->rule_set) > 0;
}

static ShkStartKind
get_kind (ShkStartGroup *self)
{
  return has_starts (self) ? adw_combo_row_get_selected (self->kind_row) : SHK_START_USUAL;
}

static const char *
get_opening (ShkStartGroup *self)
{
  guint selected = adw_combo_row_get_selected (self->opening_row);

  return selected < self->openings->len ? self->openings->pdata[selected] : "";
}

static gboolean
is_number_wrong (ShkStartGroup *self)
{
  g_autofree char *number = shk_editable_dup_text (self->number_row);

  return get_kind (self) == SHK_START_BALLOT && number != NULL
         && shk_start_group_get_ballot (self) == NULL;
}

static char *
describe_start (ShkStartGroup *self)
{
  const ShkBallot *ballot = shk_start_group_get_ballot (self);

  if (get_kind (self) == SHK_START_OPENING)
    return g_strdup (shk_opening_get_name (get_opening (self)));
  if (get_kind (self) != SHK_START_BALLOT)
    return g_strdup (_ ("The usual position"));
  if (is_number_wrong (self))
    return g_strdup (_ ("The table has no ballot of that number"));

  return ballot != NULL ? g_strdup_printf (_ ("Ballot %s"), ballot->number)
                        : g_strdup (_ ("A ballot drawn by lot"));
}

static char *
dup_opening_moves (ShkStartGroup *self)
{
  g_autoptr (ShkGame) game = shk_opening_to_game (self->rule_set, get_opening (self));

  return game != NULL ? shk_move_text_format_game (game) : g_strdup ("");
}

static void
show_choice (ShkStartGroup *self)
{
  if (self->openings == NULL)
    return;

  g_autofree char *start = describe_start (self);
  g_autofree char *moves = dup_opening_moves (self);
  g_autofree char *summary = g_strjoin (
      " · ", start, gtk_switch_get_active (self->pair_switch) ? _ ("Micro-match") : NULL, NULL);

  adw_expander_row_set_subtitle (self->expander, summary);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->opening_row), moves);
  gtk_widget_set_visible (GTK_WIDGET (self->kind_row), has_starts (self));
  gtk_widget_set_visible (self->number_row, get_kind (self) == SHK_START_BALLOT);
  gtk_widget_set_visible (GTK_WIDGET (self->opening_row), get_kind (self) == SHK_START_OPENING);
  shk_widget_set_style (self->number_row, "error", is_number_wrong (self));
}

static void
shk_start_group_dispose (GObject *object)
{
  g_clear_pointer (&SHK_START_GROUP (object)->openings, g_ptr_array_unref);

  G_OBJECT_CLASS (shk_start_group_parent_class)->dispose (object);
}

static void
shk_start_group_class_init (ShkStartGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_start_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/dialogs/shk-start-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkStartGroup, expander);
  gtk_widget_class_bind_template_child (widget_class, ShkStartGroup, kind_row);
  gtk_widget_class_bind_template_child (widget_class, ShkStartGroup, number_row);
  gtk_widget_class_bind_template_child (widget_class, ShkStartGroup, opening_row);
  gtk_widget_class_bind_template_child (widget_class, ShkStartGroup, pair_switch);
  gtk_widget_class_bind_template_callback (widget_class, show_choice);
}

static void
shk_start_group_init (ShkStartGroup *self)
{
  g_autoptr (GtkStringList) kinds = gtk_string_list_new ((const char *[]){
      [SHK_START_USUAL] = C_ ("start", "Usual Position"),
      /* Translators: an opening that is drawn by lot from an official table. */
      [SHK_START_BALLOT] = C_ ("start", "Ballot"),
      [SHK_START_OPENING] = C_ ("start", "Opening"),
      NULL,
  });

  gtk_widget_init_template (GTK_WIDGET (self));

  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (kinds));
  adw_combo_row_set_selected (self->kind_row, g_settings_get_enum (shk_settings_get (), "start"));
  gtk_switch_set_active (self->pair_switch,
                         g_settings_get_boolean (shk_settings_get (), "micro-match"));
}

void
shk_start_group_set_rule_set (ShkStartGroup *self, ShkRuleSet rule_set)
{
  g_autofree char *last = g_settings_get_string (shk_settings_get (), "start-opening");
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GPtrArray *openings = shk_opening_list_keys (rule_set);
  guint index;

  for (guint i = 0; i < openings->len; i++)
    gtk_string_list_append (names, shk_opening_get_name (openings->pdata[i]));

  g_clear_pointer (&self->openings, g_ptr_array_unref);
  adw_combo_row_set_model (self->opening_row, G_LIST_MODEL (names));
  if (g_ptr_array_find_with_equal_func (openings, last, g_str_equal, &index))
    adw_combo_row_set_selected (self->opening_row, index);

  self->rule_set = rule_set;
  self->openings = openings;
  if (has_starts (self))
    {
      /* Translators: the %s is a ballot's number. */
      g_autofree char *title = g_strdup_printf (_ ("Number such as %s, or none to draw lots"),
                                                shk_ballots_get (rule_set, 1)->number);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->number_row), title);
    }
  show_choice (self);
}

gboolean
shk_start_group_is_unfolded (ShkStartGroup *self)
{
  return adw_expander_row_get_expanded (self->expander);
}

gboolean
shk_start_group_check (ShkStartGroup *self)
{
  if (!is_number_wrong (self))
    return TRUE;

  adw_expander_row_set_expanded (self->expander, TRUE);
  gtk_widget_grab_focus (self->number_row);
  shk_widget_announce (GTK_WIDGET (self), adw_expander_row_get_subtitle (self->expander));

  return FALSE;
}

const ShkBallot *
shk_start_group_get_ballot (ShkStartGroup *self)
{
  g_autofree char *number = shk_editable_dup_text (self->number_row);

  return number != NULL ? shk_ballots_find (self->rule_set, number) : NULL;
}

void
shk_start_group_save (ShkStartGroup *self)
{
  GSettings *settings = shk_settings_get ();

  g_settings_set_enum (settings, "start", (int) adw_combo_row_get_selected (self->kind_row));
  if (get_kind (self) == SHK_START_OPENING)
    g_settings_set_string (settings, "start-opening", get_opening (self));
  g_settings_set_boolean (settings, "micro-match", gtk_switch_get_active (self->pair_switch));
}
