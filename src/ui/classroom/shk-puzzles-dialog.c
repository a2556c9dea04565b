#include "ui/classroom/shk-puzzles-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-exercise-set.h"
#include "app/shk-settings.h"
#include "coach/puzzles/shk-puzzles.h"
#include "ui/widgets/shk-rule-set-row.h"

struct _ShkPuzzlesDialog
{
  ShkForm parent_instance;

  ShkRuleSetRow *rule_set_row;
  AdwComboRow *theme_row;
  AdwComboRow *difficulty_row;
  AdwComboRow *count_row;
  GtkLabel *supply;

  ShkPuzzlesFunc chosen;
};

G_DEFINE_FINAL_TYPE (ShkPuzzlesDialog, shk_puzzles_dialog, SHK_TYPE_FORM)

static GPtrArray *
list_puzzles (ShkPuzzlesDialog *self)
{
  guint theme = adw_combo_row_get_selected (self->theme_row);
  ShkPuzzleFilter filter = { theme > 0 ? SHK_N_PUZZLE_THEMES - theme : SHK_PUZZLE_THEME_ANY,
                             adw_combo_row_get_selected (self->difficulty_row),
                             shk_rule_set_row_get (self->rule_set_row) };
  GPtrArray *puzzles = g_ptr_array_new ();

  for (guint i = 0; i < shk_puzzles_get_count (filter.rule_set); i++)
    if (shk_puzzle_filter_admits (filter, shk_puzzles_get (filter.rule_set, i)))
      g_ptr_array_add (puzzles, (gpointer) shk_puzzles_get (filter.rule_set, i));

  return puzzles;
}

static void
on_changed (ShkPuzzlesDialog *self)
{
  if (self->chosen == NULL)
    return;

  g_autoptr (GPtrArray) puzzles = list_puzzles (self);
  g_autofree char *supply =
      g_strdup_printf (ngettext ("Chosen at random from %u puzzle",
                                 "Chosen at random from %u puzzles", puzzles->len),
                       puzzles->len);

  gtk_label_set_text (self->supply, puzzles->len > 0 ? supply : _ ("No puzzle matches"));
  shk_form_set_ready (self, puzzles->len > 0);
}

static void
shk_puzzles_dialog_accept (ShkForm *form, gpointer page)
{
  ShkPuzzlesDialog *self = SHK_PUZZLES_DIALOG (form);
  g_autoptr (GPtrArray) puzzles = list_puzzles (self);
  g_autoptr (GPtrArray) exercises = shk_exercises_new ();
  guint most = g_ascii_strtoull (
      gtk_string_object_get_string (adw_combo_row_get_selected_item (self->count_row)), NULL, 10);

  /* With enough to spare for those that the set has already. */
  while (puzzles->len > 0 && exercises->len < SHK_MAX_EXERCISES)
    g_ptr_array_add (exercises, shk_exercise_from_puzzle (g_ptr_array_steal_index_fast (
                                    puzzles, g_random_int_range (0, (int) puzzles->len))));

  self->chosen (page, exercises, most);
}

static void
shk_puzzles_dialog_class_init (ShkPuzzlesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SHK_FORM_CLASS (klass)->accept = shk_puzzles_dialog_accept;

  g_type_ensure (SHK_TYPE_RULE_SET_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/classroom/shk-puzzles-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesDialog, rule_set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesDialog, theme_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesDialog, difficulty_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesDialog, count_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesDialog, supply);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
shk_puzzles_dialog_init (ShkPuzzlesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GtkStringList) themes =
      gtk_string_list_new ((const char *[]){ C_ ("theme filter", "Any"), NULL });
  g_autoptr (GtkStringList) difficulties = gtk_string_list_new (NULL);

  /* The simplest theme is the last. */
  for (int theme = SHK_N_PUZZLE_THEMES - 1; theme >= 0; theme--)
    gtk_string_list_append (themes, shk_puzzle_theme_get_name (theme));
  for (ShkDifficulty difficulty = SHK_DIFFICULTY_ANY; difficulty < SHK_N_DIFFICULTIES; difficulty++)
    gtk_string_list_append (difficulties, shk_difficulty_get_name (difficulty));

  adw_combo_row_set_model (self->theme_row, G_LIST_MODEL (themes));
  adw_combo_row_set_model (self->difficulty_row, G_LIST_MODEL (difficulties));
  adw_combo_row_set_selected (self->difficulty_row, SHK_DIFFICULTY_EASY);
  shk_rule_set_row_set (self->rule_set_row, shk_settings_get_study_rule_set ());
}

void
shk_puzzles_dialog_present (gpointer page, ShkPuzzlesFunc chosen)
{
  ShkPuzzlesDialog *self = g_object_new (SHK_TYPE_PUZZLES_DIALOG, NULL);

  self->chosen = chosen;
  on_changed (self);
  shk_form_present (self, page, _ ("_Add"), NULL, FALSE);
}
