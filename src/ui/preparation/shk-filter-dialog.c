#include "ui/preparation/shk-filter-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-properties.h"
#include "app/shk-study-phrases.h"
#include "coach/analysis/shk-opening-names.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/preparation/shk-suggestions.h"
#include "ui/widgets/shk-rows.h"
#include "ui/widgets/shk-styling.h"

#define LAST_YEAR 9999

struct _ShkFilterDialog
{
  ShkForm parent_instance;

  GtkLabel *count;
  GtkEditable *player_row;
  GtkBox *players;
  AdwComboRow *color_row;
  AdwComboRow *outcome_row;
  AdwComboRow *rules_row;
  AdwComboRow *opening_row;
  AdwComboRow *collection_row;
  GtkEditable *first_year_row;
  GtkEditable *last_year_row;
  GtkEditable *words_row;
  GtkEditable *event_row;
  GtkBox *events;

  ShkGameList *list;
  /* As it was at the start. It owns the names in the two arrays, of ShkNameCount. */
  ShkGameIndex *index;
  GArray *openings;
  GArray *collections;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (ShkFilterDialog, shk_filter_dialog, SHK_TYPE_FORM)

/* The first choice is for any. */
static const char *
get_chosen_name (AdwComboRow *row, GArray *names)
{
  guint selected = adw_combo_row_get_selected (row);

  return selected > 0 && selected <= names->len
             ? g_array_index (names, ShkNameCount, selected - 1).name
             : NULL;
}

static guint
find_name (GArray *names, const char *name)
{
  for (guint i = 0; i < names->len; i++)
    if (g_strcmp0 (g_array_index (names, ShkNameCount, i).name, name) == 0)
      return i + 1;

  return 0;
}

static guint
read_year (GtkEditable *row)
{
  g_autofree char *text = shk_editable_dup_text (row);
  guint64 year = 0;
  gboolean is_valid =
      text == NULL || g_ascii_string_to_unsigned (text, 10, 0, LAST_YEAR, &year, NULL);

  shk_widget_set_style (row, "error", !is_valid);

  return year;
}

static void
on_name_chosen (GtkEditable *row, GtkWidget *choice)
{
  g_autofree char *name = g_strdup (shk_choice_get_text (choice));

  gtk_widget_grab_focus (GTK_WIDGET (row));
  gtk_editable_set_text (row, name);
  gtk_editable_set_position (row, -1);
}

/* Suggests nothing once the text is a whole known name. */
static void
suggest (ShkFilterDialog *self, GtkBox *box, GtkEditable *row, ShkNames kind, const char *name)
{
  g_autoptr (GArray) names =
      name != NULL ? shk_game_index_list_names (self->index, kind, name, G_MAXUINT) : NULL;
  gboolean is_whole = names != NULL && find_name (names, name) != 0;

  shk_suggest_names (box, self->index, kind, is_whole ? NULL : name, G_CALLBACK (on_name_chosen),
                     row);
}

static void
apply (ShkFilterDialog *self)
{
  if (self->is_filling || self->list == NULL)
    return;

  g_autofree char *player = shk_editable_dup_text (self->player_row);
  g_autofree char *event = shk_editable_dup_text (self->event_row);
  g_autofree char *words = shk_editable_dup_text (self->words_row);
  guint rules = adw_combo_row_get_selected (self->rules_row);
  ShkGameFilter filter = { player,
                           event,
                           adw_combo_row_get_selected (self->color_row),
                           adw_combo_row_get_selected (self->outcome_row),
                           read_year (self->first_year_row),
                           read_year (self->last_year_row),
                           get_chosen_name (self->opening_row, self->openings),
                           words,
                           get_chosen_name (self->collection_row, self->collections),
                           rules > 0 && rules <= SHK_N_RULE_SETS ? 1U << (rules - 1) : 0 };

  gtk_widget_set_sensitive (GTK_WIDGET (self->color_row), player != NULL);
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (self->outcome_row),
      player == NULL && filter.outcome > SHK_OUTCOME_DRAW ? _ ("Name a player first") : "");
  suggest (self, self->players, self->player_row, SHK_NAMES_PLAYERS, player);
  suggest (self, self->events, self->event_row, SHK_NAMES_EVENTS, event);
  shk_game_list_set_filter (self->list, &filter);
}

static void
fill_year (GtkEditable *row, guint year)
{
  g_autofree char *text = g_strdup_printf ("%u", year);

  gtk_editable_set_text (row, year != 0 ? text : "");
}

static void
fill (ShkFilterDialog *self, const ShkGameFilter *filter)
{
  self->is_filling = TRUE;
  gtk_editable_set_text (self->player_row, filter->player != NULL ? filter->player : "");
  gtk_editable_set_text (self->event_row, filter->event != NULL ? filter->event : "");
  gtk_editable_set_text (self->words_row,
                         filter->comment_words != NULL ? filter->comment_words : "");
  fill_year (self->first_year_row, filter->first_year);
  fill_year (self->last_year_row, filter->last_year);
  adw_combo_row_set_selected (self->color_row, filter->color);
  adw_combo_row_set_selected (self->outcome_row, filter->outcome);
  adw_combo_row_set_selected (self->rules_row, g_bit_nth_lsf (filter->rule_sets, -1) + 1);
  adw_combo_row_set_selected (self->opening_row, find_name (self->openings, filter->opening));
  adw_combo_row_set_selected (self->collection_row,
                              find_name (self->collections, filter->collection));
  self->is_filling = FALSE;
  apply (self);
}

static void
clear (ShkFilterDialog *self)
{
  fill (self, &(ShkGameFilter){ 0 });
}

static void
show_count (ShkFilterDialog *self)
{
  g_autofree char *count = shk_phrase_n_games (shk_game_list_count_passed (self->list));

  if (!g_str_equal (count, gtk_label_get_text (self->count))
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    shk_widget_announce (GTK_WIDGET (self), count);
  gtk_label_set_text (self->count, count);
}

static GArray *
offer_names (ShkFilterDialog *self, AdwComboRow *row, ShkNames kind, const char *any)
{
  GArray *names = shk_game_index_list_names (self->index, kind, "", G_MAXUINT);
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *[]){ any, NULL });

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = g_array_index (names, ShkNameCount, i).name;

      gtk_string_list_append (choices,
                              kind == SHK_NAMES_OPENINGS ? shk_opening_get_name (name) : name);
    }

  adw_combo_row_set_model (row, G_LIST_MODEL (choices));
  gtk_widget_set_visible (GTK_WIDGET (row), names->len > 0);

  return names;
}

static void
offer_rule_sets (ShkFilterDialog *self, const ShkGameFilter *filter)
{
  g_autoptr (GtkStringList) choices =
      gtk_string_list_new ((const char *[]){ C_ ("rules filter", "Any"), NULL });
  guint present = 0;

  SHK_FOREACH_RULE_SET (each)
    gtk_string_list_append (choices, shk_rule_set_get_label (each));
  for (guint i = 0; i < shk_game_index_get_length (self->index); i++)
    present |= 1U << shk_game_index_get (self->index, i)->rule_set;

  adw_combo_row_set_model (self->rules_row, G_LIST_MODEL (choices));
  gtk_widget_set_visible (GTK_WIDGET (self->rules_row),
                          (present & (present - 1)) != 0 || filter->rule_sets != 0);
}

static void
shk_filter_dialog_dispose (GObject *object)
{
  ShkFilterDialog *self = SHK_FILTER_DIALOG (object);

  if (self->list != NULL)
    g_signal_handlers_disconnect_by_data (self->list, self);
  g_clear_object (&self->list);
  g_clear_object (&self->index);
  g_clear_pointer (&self->openings, g_array_unref);
  g_clear_pointer (&self->collections, g_array_unref);

  G_OBJECT_CLASS (shk_filter_dialog_parent_class)->dispose (object);
}

static void
shk_filter_dialog_class_init (ShkFilterDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_filter_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/preparation/shk-filter-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, count);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, player_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, players);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, color_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, outcome_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, rules_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, opening_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, collection_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, first_year_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, last_year_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, words_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, event_row);
  gtk_widget_class_bind_template_child (widget_class, ShkFilterDialog, events);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, clear);
}

static void
shk_filter_dialog_init (ShkFilterDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GtkStringList) outcomes = gtk_string_list_new (NULL);

  for (ShkWantedOutcome outcome = SHK_OUTCOME_ANY; outcome <= SHK_OUTCOME_PLAYER_LOSES; outcome++)
    gtk_string_list_append (outcomes, shk_phrase_wanted_outcome (outcome));
  adw_combo_row_set_model (self->outcome_row, G_LIST_MODEL (outcomes));
}

void
shk_filter_dialog_present (gpointer owner, ShkGameList *list)
{
  ShkFilterDialog *self = g_object_new (SHK_TYPE_FILTER_DIALOG, NULL);

  self->index = g_object_ref (shk_game_list_get_index (list));
  self->openings =
      offer_names (self, self->opening_row, SHK_NAMES_OPENINGS, C_ ("opening filter", "Any"));
  self->collections = offer_names (self, self->collection_row, SHK_NAMES_COLLECTIONS,
                                   C_ ("collection filter", "Any"));
  offer_rule_sets (self, shk_game_list_get_filter (list));
  self->list = g_object_ref (list);
  shk_follow (list, "filtered", show_count, self);
  fill (self, shk_game_list_get_filter (list));
  show_count (self);
  shk_form_present (self, owner, NULL, self->player_row, TRUE);
}
