#include "ui/learn/shk-practice-group.h"

#include <glib/gi18n.h>

#include "app/shk-properties.h"
#include "app/shk-settings.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-link-card.h"
#include "ui/widgets/shk-styling.h"

#define N_CARDS (SHK_N_PUZZLE_THEMES + 1)

/* From the simplest ideas to the rarest. */
static const struct
{
  ShkPuzzleTheme theme;
  const char *idea;
} themes[N_CARDS] = {
  { SHK_PUZZLE_THEME_ANY, N_ ("A mix of every idea") },
  { SHK_PUZZLE_THEME_SHOT, N_ ("Sacrifice once, and take more back") },
  { SHK_PUZZLE_THEME_COMBINATION, N_ ("Several sacrifices in a row") },
  { SHK_PUZZLE_THEME_CORONATION, N_ ("Win pieces and make a king") },
  { SHK_PUZZLE_THEME_BREAKTHROUGH, N_ ("Get a man to the far row") },
  { SHK_PUZZLE_THEME_TRAP, N_ ("Lure a king, and take it") },
  { SHK_PUZZLE_THEME_PREPARATION, N_ ("Give or exchange now, and gain later") },
  { SHK_PUZZLE_THEME_QUIET, N_ ("Begin without a sacrifice") },
  { SHK_PUZZLE_THEME_ENDING, N_ ("Win with few pieces on the board") },
  { SHK_PUZZLE_THEME_BLOCKADE, N_ ("Leave your opponent no move") },
  { SHK_PUZZLE_THEME_FEEDING, N_ ("Make your opponent take every piece") },
};

struct _ShkPracticeGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *difficulty;
  GtkStringList *difficulties;
  ShkColumns *columns;

  /* In the order of the table. */
  GtkWidget *cards[N_CARDS];
  /* NULL until progress has been read. */
  ShkTraining *training;
};

G_DEFINE_FINAL_TYPE (ShkPracticeGroup, shk_practice_group, ADW_TYPE_PREFERENCES_GROUP)

static guint chosen_signal;

static ShkPuzzleFilter
get_filter (void)
{
  g_autofree char *keyword = g_settings_get_string (shk_settings_get (), "puzzle-theme");

  return (ShkPuzzleFilter){ shk_puzzle_theme_find (keyword),
                            g_settings_get_enum (shk_settings_get (), "puzzle-difficulty") };
}

static void
show_tally (GtkWidget *card, const char *idea, ShkPuzzleTally tally, gboolean is_chosen)
{
  const char *subtitle = tally.n_puzzles > 0 ? idea : _ ("None at this difficulty");
  g_autofree char *count = g_strdup_printf ("%u/%u", tally.n_solved, tally.n_puzzles);
  g_autofree char *progress = g_strdup_printf (
      /* Translators: for a screen reader: what a theme is about, then two counts of puzzles. */
      ngettext ("%s. %u of %u solved", "%s. %u of %u solved", tally.n_solved), subtitle,
      tally.n_solved, tally.n_puzzles);
  /* Translators: for a screen reader, of the puzzle theme that was practiced last. */
  g_autofree char *spoken = g_strjoin (". ", progress, is_chosen ? _ ("Chosen last") : NULL, NULL);

  g_object_set (card, "subtitle", subtitle, "count", count, "sensitive", tally.n_puzzles > 0, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

static void
show_choice (ShkPracticeGroup *self)
{
  ShkPuzzleFilter filter = get_filter ();
  g_autofree char *range = shk_difficulty_describe (filter.difficulty);

  adw_combo_row_set_selected (self->difficulty, filter.difficulty);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->difficulty), range);

  for (guint i = 0; i < N_CARDS; i++)
    {
      gboolean is_chosen = filter.theme != SHK_PUZZLE_THEME_ANY && themes[i].theme == filter.theme;

      shk_widget_set_style (self->cards[i], "chosen", is_chosen);
      if (self->training == NULL)
        continue;

      const ShkPuzzleTally *tallies = self->training->tallies[themes[i].theme];

      gtk_widget_set_visible (self->cards[i], tallies[SHK_DIFFICULTY_ANY].n_puzzles > 0);
      show_tally (self->cards[i], _ (themes[i].idea), tallies[filter.difficulty], is_chosen);
    }
}

static void
on_difficulty_selected (ShkPracticeGroup *self)
{
  guint selected = adw_combo_row_get_selected (self->difficulty);

  /* Nothing is selected while the row is being destroyed. */
  if (selected < SHK_N_DIFFICULTIES)
    g_settings_set_enum (shk_settings_get (), "puzzle-difficulty", (int) selected);
}

static void
on_card_clicked (ShkPracticeGroup *self, GtkWidget *card)
{
  guint index = 0;

  while (self->cards[index] != card)
    index++;

  ShkPuzzleFilter filter = { themes[index].theme, adw_combo_row_get_selected (self->difficulty),
                             shk_settings_get_study_rule_set () };

  g_settings_set_string (
      shk_settings_get (), "puzzle-theme",
      filter.theme != SHK_PUZZLE_THEME_ANY ? shk_puzzle_theme_get_keyword (filter.theme) : "");
  g_signal_emit (self, chosen_signal, 0, &filter);
}

static void
shk_practice_group_finalize (GObject *object)
{
  g_free (SHK_PRACTICE_GROUP (object)->training);

  G_OBJECT_CLASS (shk_practice_group_parent_class)->finalize (object);
}

static void
shk_practice_group_class_init (ShkPracticeGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_practice_group_finalize;
  chosen_signal = shk_class_install_signal (klass, "chosen", 1, G_TYPE_POINTER);

  g_type_ensure (SHK_TYPE_COLUMNS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/learn/shk-practice-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPracticeGroup, difficulty);
  gtk_widget_class_bind_template_child (widget_class, ShkPracticeGroup, difficulties);
  gtk_widget_class_bind_template_child (widget_class, ShkPracticeGroup, columns);
}

static void
add_card (ShkPracticeGroup *self, guint index)
{
  ShkPuzzleTheme theme = themes[index].theme;
  GtkWidget *card = g_object_new (SHK_TYPE_LINK_CARD, "title",
                                  theme != SHK_PUZZLE_THEME_ANY ? shk_puzzle_theme_get_name (theme)
                                                                : _ ("All Themes"),
                                  "subtitle", _ (themes[index].idea), NULL);

  g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_card_clicked), self);
  shk_columns_append (self->columns, card);
  self->cards[index] = card;
}

static void
shk_practice_group_init (ShkPracticeGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (ShkDifficulty difficulty = 0; difficulty < SHK_N_DIFFICULTIES; difficulty++)
    gtk_string_list_append (self->difficulties, shk_difficulty_get_name (difficulty));
  for (guint i = 0; i < N_CARDS; i++)
    add_card (self, i);

  shk_follow (shk_settings_get (), "changed::puzzle-theme", show_choice, self);
  shk_follow (shk_settings_get (), "changed::puzzle-difficulty", show_choice, self);
  show_choice (self);
  shk_follow (self->difficulty, "notify::selected", on_difficulty_selected, self);
}

void
shk_practice_group_show (ShkPracticeGroup *self, const ShkTraining *training)
{
  g_free (self->training);
  self->training = g_memdup2 (training, sizeof *training);
  show_choice (self);
}
