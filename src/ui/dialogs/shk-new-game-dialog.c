#include "ui/dialogs/shk-new-game-dialog.h"

#include <glib/gi18n.h>

#include "engine/shk-level.h"
#include "ui/compat/shk-alert.h"
#include "ui/compat/shk-toolbar-view.h"
#include "ui/dialogs/shk-clock-group.h"
#include "ui/shk-settings.h"
#include "ui/widgets/shk-piece-row.h"

#define WIDTH 400

/* As the schema numbers them. */
enum
{
  OPPONENT_COMPUTER,
  OPPONENT_FRIEND
};
enum
{
  SIDE_WHITE,
  SIDE_BLACK,
  SIDE_RANDOM,
  N_SIDE_CHOICES
};

struct _ShkNewGameDialog
{
  ShkDialog parent_instance;

  GtkWidget *start_button;
  GtkToggleButton *friend_button;
  GtkStack *opponent_stack;
  AdwComboRow *level_row;
  GtkLevelBar *level_bar;
  GtkLabel *level_note;
  GtkEditable *first_name_row;
  GtkEditable *second_name_row;
  GtkSwitch *turn_switch;
  AdwPreferencesGroup *side_group;
  GtkToggleButton *white_button;
  GtkToggleButton *black_button;
  GtkToggleButton *random_button;

  ShkClockGroup *clock_group;

  ShkMatch *match;
  ShkPosition start;
  /* Then the side suits that position, and is not remembered. */
  gboolean from_position;
};

G_DEFINE_FINAL_TYPE (ShkNewGameDialog, shk_new_game_dialog, SHK_TYPE_DIALOG)

static guint
get_level (ShkNewGameDialog *self)
{
  return SHK_MIN_LEVEL + adw_combo_row_get_selected (self->level_row);
}

static void
on_level_changed (ShkNewGameDialog *self)
{
  if (adw_combo_row_get_selected (self->level_row) == GTK_INVALID_LIST_POSITION)
    return;

  gtk_level_bar_set_value (self->level_bar, get_level (self));
  gtk_label_set_text (self->level_note, shk_level_get_description (get_level (self)));
}

static void
on_opponent_changed (ShkNewGameDialog *self)
{
  gboolean friend = gtk_toggle_button_get_active (self->friend_button);

  gtk_stack_set_visible_child_name (self->opponent_stack, friend ? "friend" : "computer");
  adw_preferences_group_set_title (self->side_group,
                                   friend ? _ ("Player 1 Plays") : _ ("You Play"));
}

static gboolean
scroll_to_end (GtkWidget *widget, GdkFrameClock *clock, gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));

  return G_SOURCE_REMOVE;
}

/* The last group unfolds downwards, out of sight on a small screen. The range changes during
 * layout, which is too late to scroll in the same frame. */
static void
on_form_resized (GtkAdjustment *adjustment, ShkNewGameDialog *self)
{
  if (self->clock_group != NULL && shk_clock_group_is_unfolded (self->clock_group))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_end, adjustment, NULL);
}

static void
load_choices (ShkNewGameDialog *self)
{
  GSettings *settings = shk_settings_get ();
  GtkToggleButton *sides[N_SIDE_CHOICES] = { self->white_button, self->black_button,
                                             self->random_button };
  g_autofree char *first_name = g_settings_get_string (settings, "first-name");
  g_autofree char *second_name = g_settings_get_string (settings, "second-name");

  if (g_settings_get_enum (settings, "opponent") == OPPONENT_FRIEND)
    gtk_toggle_button_set_active (self->friend_button, TRUE);
  gtk_toggle_button_set_active (sides[g_settings_get_enum (settings, "side")], TRUE);
  adw_combo_row_set_selected (self->level_row,
                              g_settings_get_uint (settings, "level") - SHK_MIN_LEVEL);
  gtk_editable_set_text (self->first_name_row, first_name);
  gtk_editable_set_text (self->second_name_row, second_name);
  gtk_switch_set_active (self->turn_switch, g_settings_get_boolean (settings, "turn-board"));
  on_opponent_changed (self);
}

static int
get_side_choice (ShkNewGameDialog *self)
{
  if (gtk_toggle_button_get_active (self->random_button))
    return SIDE_RANDOM;

  return gtk_toggle_button_get_active (self->black_button) ? SIDE_BLACK : SIDE_WHITE;
}

static ShkSide
settle_side (int choice)
{
  return (choice == SIDE_RANDOM ? g_random_boolean () : choice == SIDE_WHITE) ? SHK_WHITE
                                                                              : SHK_BLACK;
}

static void
save_choices (ShkNewGameDialog *self)
{
  GSettings *settings = shk_settings_get ();

  g_settings_set_enum (settings, "opponent",
                       gtk_toggle_button_get_active (self->friend_button) ? OPPONENT_FRIEND
                                                                          : OPPONENT_COMPUTER);
  if (!self->from_position)
    g_settings_set_enum (settings, "side", get_side_choice (self));
  g_settings_set_uint (settings, "level", get_level (self));
  g_settings_set_string (settings, "first-name", gtk_editable_get_text (self->first_name_row));
  g_settings_set_string (settings, "second-name", gtk_editable_get_text (self->second_name_row));
  g_settings_set_boolean (settings, "turn-board", gtk_switch_get_active (self->turn_switch));
}

static void
on_confirmed (gpointer data, gboolean confirmed)
{
  ShkNewGameDialog *self = data;

  if (!confirmed)
    return;

  save_choices (self);
  shk_clock_group_save (self->clock_group);

  ShkMatchState *state = shk_new_game_from_settings (&self->start);

  state->first_seat_side = settle_side (get_side_choice (self));
  shk_match_start (self->match, state);
  shk_dialog_close (SHK_DIALOG (self));
}

static void
on_start (ShkNewGameDialog *self)
{
  const ShkAlert question = {
    .heading = _ ("Abandon the Current Game?"),
    .body = _ ("It will be kept in the library as an unfinished game."),
    .dismiss = _ ("_Cancel"),
    .accept = _ ("_Abandon"),
    .destructive = TRUE,
  };

  if (shk_match_is_under_way (self->match))
    shk_alert_present (&question, GTK_WIDGET (self), on_confirmed);
  else
    on_confirmed (self, TRUE);
}

static void
shk_new_game_dialog_dispose (GObject *object)
{
  g_clear_object (&SHK_NEW_GAME_DIALOG (object)->match);

  G_OBJECT_CLASS (shk_new_game_dialog_parent_class)->dispose (object);
}

static void
shk_new_game_dialog_class_init (ShkNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_new_game_dialog_dispose;

  g_type_ensure (SHK_TYPE_CLOCK_GROUP);
  g_type_ensure (SHK_TYPE_PIECE_ROW);
  g_type_ensure (SHK_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/dialogs/shk-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, friend_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, opponent_stack);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, level_row);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, level_bar);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, level_note);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, first_name_row);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, second_name_row);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, turn_switch);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, side_group);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, white_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, black_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, random_button);
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, clock_group);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_form_resized);
  gtk_widget_class_bind_template_callback (widget_class, shk_dialog_close);
}

static void
shk_new_game_dialog_init (ShkNewGameDialog *self)
{
  g_autoptr (GtkStringList) levels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint level = SHK_MIN_LEVEL; level <= SHK_MAX_LEVEL; level++)
    gtk_string_list_append (levels, shk_level_get_name (level));
  adw_combo_row_set_model (self->level_row, G_LIST_MODEL (levels));

  load_choices (self);
}

void
shk_new_game_dialog_present (GtkWidget *parent, ShkMatch *match, const ShkPosition *start)
{
  ShkNewGameDialog *self = g_object_new (SHK_TYPE_NEW_GAME_DIALOG, NULL);

  self->match = g_object_ref (match);
  self->start = start != NULL ? *start : shk_position_initial ();
  self->from_position = start != NULL;
  if (self->from_position)
    {
      g_object_set (self, "title", _ ("Play from Here"), NULL);
      gtk_toggle_button_set_active (
          start->turn == SHK_WHITE ? self->white_button : self->black_button, TRUE);
    }

  shk_dialog_set_default (SHK_DIALOG (self), self->start_button, NULL);
  shk_dialog_present (SHK_DIALOG (self), parent, WIDTH, -1);
}

ShkMatchState *
shk_new_game_from_settings (const ShkPosition *start)
{
  GSettings *settings = shk_settings_get ();
  ShkMatchState *state = shk_match_state_new (start);

  state->first_seat_side = settle_side (g_settings_get_enum (settings, "side"));
  shk_match_state_set_time_control (state, shk_time_control_from_settings ());
  shk_game_set_draw_rules (state->game, g_settings_get_enum (settings, "draw-rules"));

  if (g_settings_get_enum (settings, "opponent") == OPPONENT_COMPUTER)
    {
      state->seats[1] =
          (ShkSeat){ SHK_SEAT_COMPUTER, .level = g_settings_get_uint (settings, "level") };
      return state;
    }

  for (guint i = 0; i < SHK_N_SEATS; i++)
    {
      g_autofree char *name =
          g_settings_get_string (settings, i == 0 ? "first-name" : "second-name");

      shk_seat_set_name (&state->seats[i], name);
    }

  return state;
}
