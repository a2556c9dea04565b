#include "ui/preparation/shk-player-page.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "app/shk-study-phrases.h"
#include "coach/analysis/shk-opening-names.h"
#include "store/shk-player-results.h"
#include "ui/preparation/shk-result-bar.h"
#include "ui/widgets/shk-overview.h"
#include "ui/widgets/shk-rows.h"

struct _ShkPlayerPage
{
  ShkPage parent_instance;

  GtkLabel *name;
  GtkLabel *totals;
  GtkBox *colors;

  ShkGameList *list;
  char *player;
  gboolean has_other_rules;
};

G_DEFINE_FINAL_TYPE (ShkPlayerPage, shk_player_page, SHK_TYPE_PAGE)

/* One for each rule set and side, numbered in that order. */
#define N_GROUPS (SHK_N_RULE_SETS * SHK_N_SIDES)

/* A choice's index is its group, and its text the opening if there is one. */
static void
filter_by (ShkPlayerPage *self, GtkWidget *choice)
{
  guint group = shk_choice_get_index (choice);
  ShkGameFilter filter = { self->player, .opening = shk_choice_get_text (choice),
                           .color =
                               group % SHK_N_SIDES == SHK_WHITE ? SHK_COLOR_WHITE : SHK_COLOR_BLACK,
                           .rule_sets = self->has_other_rules ? 1U << group / SHK_N_SIDES : 0 };

  shk_game_list_set_filter (self->list, &filter);
}

static void
list_games (ShkPlayerPage *self, GtkWidget *row)
{
  filter_by (self, row);
  shk_page_close (self);
}

static void
explore (ShkPlayerPage *self, GtkWidget *button)
{
  filter_by (self, button);
  gtk_widget_activate_action (button, "win.explore", NULL);
}

static void
add_row (ShkPlayerPage *self,
         AdwPreferencesGroup *group,
         guint index,
         const char *opening,
         const ShkTally *tally)
{
  ShkSide side = index % SHK_N_SIDES;
  g_autofree char *count = shk_phrase_n_games (tally->n_games);
  g_autofree char *results = shk_phrase_own_tally (tally, side);
  g_autofree char *subtitle = g_strjoin ("\n", count, results, NULL);
  AdwActionRow *row =
      shk_row_new (opening != NULL ? shk_opening_get_name (opening) : _ ("All Openings"), subtitle);

  adw_action_row_add_suffix (row, shk_result_bar_new (tally, side));
  shk_choice_set_index (row, index);
  shk_choice_set_text (row, opening);
  shk_connect_choice (row, G_CALLBACK (list_games), self);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
add_group (ShkPlayerPage *self, guint index, const ShkPlayerResults *results)
{
  g_autofree char *title = shk_rule_set_qualify (
      index / SHK_N_SIDES, index % SHK_N_SIDES == SHK_WHITE ? _ ("With White") : _ ("With Black"));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Explore"), "valign", GTK_ALIGN_CENTER, NULL);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "header-suffix", button, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  shk_choice_set_index (button, index);
  shk_connect_choice (button, G_CALLBACK (explore), self);
  shk_bind (shk_page_get_session (self), "engine-help-allowed", button, "sensitive");

  add_row (self, group, index, NULL, &results->tally);
  for (guint i = 0; i < results->openings->len; i++)
    {
      const ShkOpeningTally *opening = &g_array_index (results->openings, ShkOpeningTally, i);

      add_row (self, group, index, opening->opening, &opening->tally);
    }

  gtk_box_append (self->colors, GTK_WIDGET (group));
}

static void
show_results (ShkPlayerPage *self)
{
  /* As if they had always had White. */
  ShkTally total = { 0 };

  for (guint group = 0; group < N_GROUPS; group++)
    {
      ShkRuleSet rule_set = group / SHK_N_SIDES;
      ShkSide side = group % SHK_N_SIDES;
      g_auto (ShkPlayerResults) results = shk_player_results_count (
          shk_game_list_get_index (self->list), self->player, rule_set, side);

      total.n_games += results.tally.n_games;
      total.by_result[SHK_RESULT_DRAW] += results.tally.by_result[SHK_RESULT_DRAW];
      total.by_result[SHK_RESULT_WHITE_WINS] += results.tally.by_result[shk_result_win_for (side)];
      total.by_result[SHK_RESULT_BLACK_WINS] +=
          results.tally.by_result[shk_result_win_for (shk_side_opponent (side))];
      if (results.tally.n_games > 0)
        {
          self->has_other_rules |= rule_set != SHK_DEFAULT_RULE_SET;
          add_group (self, group, &results);
        }
    }

  g_autofree char *count = shk_phrase_n_games (total.n_games);
  g_autofree char *results = shk_phrase_own_tally (&total, SHK_WHITE);
  g_autofree char *totals = g_strjoin (" · ", count, results, NULL);

  gtk_label_set_text (self->totals, totals);
}

static gboolean
shk_player_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (SHK_PLAYER_PAGE (widget)->colors),
                                 GTK_DIR_TAB_FORWARD);
}

static void
shk_player_page_dispose (GObject *object)
{
  ShkPlayerPage *self = SHK_PLAYER_PAGE (object);

  g_clear_object (&self->list);
  g_clear_pointer (&self->player, g_free);

  G_OBJECT_CLASS (shk_player_page_parent_class)->dispose (object);
}

static void
shk_player_page_class_init (ShkPlayerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_player_page_dispose;
  widget_class->grab_focus = shk_player_page_grab_focus;

  g_type_ensure (SHK_TYPE_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/preparation/shk-player-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerPage, name);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerPage, totals);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerPage, colors);
}

static void
shk_player_page_init (ShkPlayerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ShkPage *
shk_player_page_new (ShkPlaySession *session, ShkGameList *list, const char *player)
{
  ShkPlayerPage *self = shk_page_new (SHK_TYPE_PLAYER_PAGE, session);
  g_autofree char *name = g_strdelimit (shk_phrase_excerpt (player, SHK_MAX_TAG_SHOWN), "\n", ' ');

  self->list = g_object_ref (list);
  self->player = g_strdup (player);
  gtk_label_set_text (self->name, name);
  shk_page_set_title (self, name, NULL);
  show_results (self);

  return SHK_PAGE (self);
}
