#include "ui/dialogs/shk-new-game-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-new-game.h"
#include "app/shk-settings.h"
#include "ui/compat/shk-toolbar-view.h"
#include "ui/dialogs/shk-clock-group.h"
#include "ui/dialogs/shk-odds-group.h"
#include "ui/dialogs/shk-opponent-picker.h"
#include "ui/dialogs/shk-players-group.h"
#include "ui/dialogs/shk-start-group.h"
#include "ui/online/shk-host-group.h"
#include "ui/online/shk-invite-dialog.h"
#include "ui/online/shk-leaving.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-piece-row.h"
#include "ui/widgets/shk-rule-set-row.h"

#define WIDTH 420

/* It is fixed, so that the buttons stay under the pointer when the kind of game changes. */
#define HEIGHT 600

/* As the schema numbers them. */
enum
{
  OPPONENT_COMPUTER,
  OPPONENT_FRIEND
};

struct _ShkNewGameDialog
{
  ShkDialog parent_instance;

  GtkWidget *start_button;
  GtkToggleButton *friend_button;
  GtkToggleButton *online_button;
  GtkStack *opponent_stack;
  GtkWidget *practice_note;
  ShkOpponentPicker *opponent_picker;
  ShkPlayersGroup *players_group;
  AdwPreferencesGroup *side_group;
  GtkToggleButton *white_button;
  GtkToggleButton *black_button;
  GtkToggleButton *random_button;

  ShkRuleSetRow *rule_set_row;
  ShkClockGroup *clock_group;
  ShkStartGroup *start_group;
  ShkOddsGroup *odds_group;
  ShkHostGroup *host_group;

  GtkWidget *window;
  ShkMatch *match;
  ShkLibrary *library;
  ShkHosting *hosting;
  /* While an online table is being opened. */
  ShkOnlineTable *table;
  /* The moves up to where the game begins; NULL for the usual start. With them the side suits that
   * position, and is not remembered. */
  ShkGame *lead_in;
  /* The dialog takes a moment to close, in which a second click could land. */
  gboolean has_started;
};

G_DEFINE_FINAL_TYPE (ShkNewGameDialog, shk_new_game_dialog, SHK_TYPE_DIALOG)

/* Gives up on a table that is being opened. */
static void
drop_table (ShkNewGameDialog *self)
{
  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);
  g_clear_pointer (&self->table, shk_online_table_abandon);
}

static void
show_start_button (ShkNewGameDialog *self)
{
  const char *label =
      gtk_toggle_button_get_active (self->online_button) ? _ ("_Invite") : _ ("_Start");

  gtk_button_set_label (GTK_BUTTON (self->start_button),
                        self->table != NULL ? _ ("Opening…") : label);
}

static void
show_names (ShkNewGameDialog *self)
{
  const char *first = shk_get_text (self->players_group, "first-name");
  /* Translators: the %s is a player's name, of any gender. A choice of colors follows. */
  g_autofree char *plays = g_markup_printf_escaped (_ ("%s Plays"), first);

  adw_preferences_group_set_title (
      self->side_group,
      gtk_toggle_button_get_active (self->friend_button) ? plays : _ ("You Play"));
  shk_odds_group_set_names (self->odds_group, first,
                            shk_get_text (self->players_group, "second-name"));
}

static void
allow_odds (ShkNewGameDialog *self)
{
  shk_odds_group_allow (self->odds_group,
                        self->lead_in == NULL
                            && shk_odds_can_remove_men (shk_rule_set_row_get (self->rule_set_row)),
                        shk_get_flag (self->clock_group, "timed"));
}

static void
on_rule_set_changed (ShkNewGameDialog *self)
{
  /* Not yet presented. */
  if (self->library == NULL)
    return;

  ShkRuleSet rule_set = shk_rule_set_row_get (self->rule_set_row);

  drop_table (self);
  show_start_button (self);
  shk_opponent_picker_load (self->opponent_picker, self->library, rule_set);
  shk_players_group_set_rule_set (self->players_group, rule_set);
  shk_clock_group_set_rule_set (self->clock_group, rule_set);
  shk_start_group_set_rule_set (self->start_group, rule_set);
  allow_odds (self);
}

static void
on_opponent_changed (ShkNewGameDialog *self)
{
  gboolean friend = gtk_toggle_button_get_active (self->friend_button);
  gboolean online = gtk_toggle_button_get_active (self->online_button);

  drop_table (self);
  show_start_button (self);
  gtk_stack_set_visible_child_name (self->opponent_stack, online   ? "online"
                                                          : friend ? "friend"
                                                                   : "computer");
  /* A table starts only from the usual position. */
  gtk_widget_set_visible (GTK_WIDGET (self->start_group), !online && self->lead_in == NULL);
  show_names (self);
}

static gboolean
scroll_to_end (GtkWidget *widget, GdkFrameClock *clock, gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));

  return G_SOURCE_REMOVE;
}

/* The last groups unfold downwards, out of sight on a small screen. The range changes during
 * layout, which is too late to scroll in the same frame. */
static void
on_form_resized (GtkAdjustment *adjustment, ShkNewGameDialog *self)
{
  if (self->odds_group != NULL
      && (shk_clock_group_is_unfolded (self->clock_group)
          || shk_start_group_is_unfolded (self->start_group)
          || shk_odds_group_is_unfolded (self->odds_group)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_end, adjustment, NULL);
}

static void
load_choices (ShkNewGameDialog *self)
{
  GSettings *settings = shk_settings_get ();
  GtkToggleButton *sides[] = { self->white_button, self->black_button, self->random_button };

  if (g_settings_get_enum (settings, "opponent") == OPPONENT_FRIEND)
    gtk_toggle_button_set_active (self->friend_button, TRUE);
  gtk_toggle_button_set_active (sides[g_settings_get_enum (settings, "side")], TRUE);
}

static ShkSideChoice
get_side_choice (ShkNewGameDialog *self)
{
  if (gtk_toggle_button_get_active (self->random_button))
    return SHK_SIDE_CHOICE_RANDOM;

  return gtk_toggle_button_get_active (self->black_button) ? SHK_SIDE_CHOICE_BLACK
                                                           : SHK_SIDE_CHOICE_WHITE;
}

/* Whoever takes up other rules will want their puzzles too. */
static void
save_rule_set (ShkRuleSet rule_set)
{
  if (g_settings_get_enum (shk_settings_get (), "rule-set") == (int) rule_set)
    return;

  g_settings_set_enum (shk_settings_get (), "rule-set", rule_set);
  g_settings_set_enum (shk_settings_get (), "study-rule-set", rule_set);
}

static void
save_choices (ShkNewGameDialog *self)
{
  GSettings *settings = shk_settings_get ();

  /* Online is not remembered, so that Ctrl+N and Enter cannot start hosting. */
  if (!gtk_toggle_button_get_active (self->online_button))
    g_settings_set_enum (settings, "opponent",
                         gtk_toggle_button_get_active (self->friend_button) ? OPPONENT_FRIEND
                                                                            : OPPONENT_COMPUTER);
  if (self->lead_in == NULL)
    {
      g_settings_set_enum (settings, "side", get_side_choice (self));
      save_rule_set (shk_rule_set_row_get (self->rule_set_row));
      shk_start_group_save (self->start_group);
    }
  shk_opponent_picker_save (self->opponent_picker);
  shk_players_group_save (self->players_group);
  shk_clock_group_save (self->clock_group);
  shk_odds_group_save (self->odds_group);
}

static void
show_table (ShkNewGameDialog *self)
{
  g_autoptr (ShkOnlineTable) table = g_steal_pointer (&self->table);
  ShkMatch *match = self->match;
  GtkWidget *window = self->window;

  self->has_started = TRUE;
  shk_online_table_take_over (table, match, NULL);
  shk_dialog_close (SHK_DIALOG (self));
  shk_invite_dialog_present (window, match);
}

static void
on_table_changed (ShkNewGameDialog *self)
{
  const GError *error = shk_online_table_get_error (self->table);

  if (error != NULL)
    {
      shk_present_problem (GTK_WIDGET (self), _ ("Could Not Open a Table"), error->message);
      drop_table (self);
      show_start_button (self);
    }
  else if (shk_online_table_get_state (self->table) != NULL)
    show_table (self);
}

static void
open_table (ShkNewGameDialog *self)
{
  const ShkTableOptions options = {
    .name = gtk_editable_get_text (shk_players_group_get_first_entry (self->players_group)),
    .side = get_side_choice (self),
    .control = shk_settings_get_time_control (),
    .draw_rules = g_settings_get_enum (shk_settings_get (), "draw-rules"),
    .rule_set = shk_rule_set_row_get (self->rule_set_row),
  };

  self->table = shk_host_group_open_table (self->host_group, self->hosting, &options);
  shk_follow (self->table, "changed", on_table_changed, self);
  show_start_button (self);
}

static void
on_confirmed (gpointer data, gboolean confirmed)
{
  ShkNewGameDialog *self = data;

  if (!confirmed)
    return;

  save_choices (self);
  if (gtk_toggle_button_get_active (self->online_button))
    {
      open_table (self);
      return;
    }

  ShkMatchState *state =
      self->lead_in != NULL
          ? shk_new_game_after (self->lead_in, get_side_choice (self))
          : shk_new_game_from_settings (get_side_choice (self),
                                        shk_start_group_get_ballot (self->start_group));

  if (shk_players_group_resets_score (self->players_group))
    state->seats[0].half_points = state->seats[1].half_points = 0;

  self->has_started = TRUE;
  shk_match_start (self->match, state);
  shk_dialog_close (SHK_DIALOG (self));
}

static void
on_start (ShkNewGameDialog *self)
{
  if (gtk_toggle_button_get_active (self->online_button)
      && !shk_host_group_check (self->host_group))
    return;
  if (gtk_widget_get_visible (GTK_WIDGET (self->start_group))
      && !shk_start_group_check (self->start_group))
    return;

  if (self->table == NULL && !self->has_started)
    shk_confirm_leaving (self->match, GTK_WIDGET (self), on_confirmed);
}

static void
shk_new_game_dialog_dispose (GObject *object)
{
  drop_table (SHK_NEW_GAME_DIALOG (object));
  g_clear_object (&SHK_NEW_GAME_DIALOG (object)->match);
  g_clear_pointer (&SHK_NEW_GAME_DIALOG (object)->lead_in, shk_game_free);

  G_OBJECT_CLASS (shk_new_game_dialog_parent_class)->dispose (object);
}

static void
shk_new_game_dialog_class_init (ShkNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_new_game_dialog_dispose;

  g_type_ensure (SHK_TYPE_CLOCK_GROUP);
  g_type_ensure (SHK_TYPE_ODDS_GROUP);
  g_type_ensure (SHK_TYPE_OPPONENT_PICKER);
  g_type_ensure (SHK_TYPE_PIECE_ROW);
  g_type_ensure (SHK_TYPE_PLAYERS_GROUP);
  g_type_ensure (SHK_TYPE_START_GROUP);
  g_type_ensure (SHK_TYPE_TOOLBAR_VIEW);
  g_type_ensure (SHK_TYPE_RULE_SET_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/dialogs/shk-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, rule_set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, friend_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, online_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, opponent_stack);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, practice_note);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, opponent_picker);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, players_group);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, side_group);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, white_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, black_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, random_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, clock_group);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, start_group);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, odds_group);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_set_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_form_resized);
  gtk_widget_class_bind_template_callback (widget_class, shk_dialog_close);
}

static void
shk_new_game_dialog_init (ShkNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* With large text, the three would be wider than a phone. */
  for (GtkWidget *button = GTK_WIDGET (self->online_button); button != NULL;
       button = gtk_widget_get_prev_sibling (button))
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);

  shk_follow (self->players_group, "notify::first-name", show_names, self);
  shk_follow (self->players_group, "notify::second-name", show_names, self);
  shk_follow (self->clock_group, "notify::timed", allow_odds, self);

  self->host_group =
      SHK_HOST_GROUP (shk_host_group_new (shk_players_group_get_first_entry (self->players_group)));
  gtk_stack_add_named (self->opponent_stack, GTK_WIDGET (self->host_group), "online");

  load_choices (self);
}

static void
present (GtkWidget *parent, ShkPlaySession *session, const ShkGame *lead_in, gboolean online)
{
  ShkNewGameDialog *self = g_object_new (SHK_TYPE_NEW_GAME_DIALOG, NULL);

  self->window = GTK_WIDGET (gtk_widget_get_root (parent));
  self->match = g_object_ref (shk_play_session_get_match (session));
  self->hosting = shk_play_session_get_hosting (session);
  shk_match_set_paused (self->match, TRUE);
  if (lead_in != NULL)
    {
      self->lead_in = shk_game_copy (lead_in);
      gtk_widget_set_visible (self->practice_note,
                              !shk_position_is_initial (shk_game_get_position (lead_in)));
      gtk_widget_set_sensitive (GTK_WIDGET (self->rule_set_row), FALSE);
      g_object_set (self, "title", _ ("Play from Here"), NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->online_button), FALSE);
      gtk_toggle_button_set_active (shk_game_get_position (lead_in)->turn == SHK_WHITE
                                        ? self->white_button
                                        : self->black_button,
                                    TRUE);
    }

  shk_rule_set_row_set (self->rule_set_row,
                        lead_in != NULL ? (int) shk_game_get_rule_set (lead_in)
                                        : g_settings_get_enum (shk_settings_get (), "rule-set"));
  self->library = shk_profile_get_library (shk_play_session_get_profile (session));
  on_rule_set_changed (self);
  gtk_toggle_button_set_active (self->online_button, online);
  on_opponent_changed (self);
  shk_dialog_set_default (SHK_DIALOG (self), self->start_button, NULL);
  shk_dialog_present (SHK_DIALOG (self), parent, WIDTH, HEIGHT);
}

void
shk_new_game_dialog_present (GtkWidget *parent, ShkPlaySession *session, const ShkGame *lead_in)
{
  present (parent, session, lead_in, FALSE);
}

void
shk_new_game_dialog_present_online (GtkWidget *parent, ShkPlaySession *session)
{
  present (parent, session, NULL, TRUE);
}
