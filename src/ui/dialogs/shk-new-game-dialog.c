#include "ui/dialogs/shk-new-game-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "engine/shk-level.h"
#include "ui/compat/shk-toolbar-view.h"
#include "ui/dialogs/shk-clock-group.h"
#include "ui/online/shk-invite-dialog.h"
#include "ui/online/shk-leaving.h"
#include "ui/online/shk-place-group.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-piece-row.h"

#define WIDTH 400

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
  ShkPlaceGroup *place_group;

  GtkWidget *window;
  ShkMatch *match;
  ShkHosting *hosting;
  /* While an online table is being opened. */
  ShkOnlineTable *table;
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
on_opponent_changed (ShkNewGameDialog *self)
{
  gboolean friend = gtk_toggle_button_get_active (self->friend_button);
  gboolean online = gtk_toggle_button_get_active (self->online_button);

  drop_table (self);
  show_start_button (self);
  gtk_stack_set_visible_child_name (self->opponent_stack, online   ? "online"
                                                          : friend ? "friend"
                                                                   : "computer");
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
  GtkToggleButton *sides[] = { self->white_button, self->black_button, self->random_button };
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

static ShkSideChoice
get_side_choice (ShkNewGameDialog *self)
{
  if (gtk_toggle_button_get_active (self->random_button))
    return SHK_SIDE_CHOICE_RANDOM;

  return gtk_toggle_button_get_active (self->black_button) ? SHK_SIDE_CHOICE_BLACK
                                                           : SHK_SIDE_CHOICE_WHITE;
}

static void
save_choices (ShkNewGameDialog *self)
{
  GSettings *settings = shk_settings_get ();

  /* So that New Game and Enter never open a table by habit. */
  if (!gtk_toggle_button_get_active (self->online_button))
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
show_table (ShkNewGameDialog *self)
{
  g_autoptr (ShkOnlineTable) table = g_steal_pointer (&self->table);
  ShkMatch *match = self->match;
  GtkWidget *window = self->window;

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
    .name = gtk_editable_get_text (self->first_name_row),
    .side = get_side_choice (self),
    .control = shk_settings_get_time_control (),
    .draw_rules = g_settings_get_enum (shk_settings_get (), "draw-rules"),
  };

  self->table = shk_place_group_open_table (self->place_group, self->hosting, &options);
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
  shk_clock_group_save (self->clock_group);
  if (gtk_toggle_button_get_active (self->online_button))
    {
      open_table (self);
      return;
    }

  shk_match_start (self->match, shk_settings_new_game (&self->start, get_side_choice (self)));
  shk_dialog_close (SHK_DIALOG (self));
}

static void
on_start (ShkNewGameDialog *self)
{
  if (self->table == NULL)
    shk_confirm_leaving (self->match, GTK_WIDGET (self), on_confirmed);
}

static void
shk_new_game_dialog_dispose (GObject *object)
{
  drop_table (SHK_NEW_GAME_DIALOG (object));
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
  gtk_widget_class_bind_template_child (widget_class, ShkNewGameDialog, online_button);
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

  self->place_group = SHK_PLACE_GROUP (shk_place_group_new (self->first_name_row));
  gtk_stack_add_named (self->opponent_stack, GTK_WIDGET (self->place_group), "online");

  load_choices (self);
}

static void
present (GtkWidget *parent, ShkPlaySession *session, const ShkPosition *start, gboolean online)
{
  ShkNewGameDialog *self = g_object_new (SHK_TYPE_NEW_GAME_DIALOG, NULL);

  self->window = GTK_WIDGET (gtk_widget_get_root (parent));
  self->match = g_object_ref (shk_play_session_get_match (session));
  self->hosting = shk_play_session_get_hosting (session);
  self->start = start != NULL ? *start : shk_position_initial ();
  self->from_position = start != NULL;
  if (self->from_position)
    {
      g_object_set (self, "title", _ ("Play from Here"), NULL);
      /* A table starts only from the usual position. */
      gtk_widget_set_visible (GTK_WIDGET (self->online_button), FALSE);
      gtk_toggle_button_set_active (
          start->turn == SHK_WHITE ? self->white_button : self->black_button, TRUE);
    }

  gtk_toggle_button_set_active (self->online_button, online);
  shk_dialog_set_default (SHK_DIALOG (self), self->start_button, NULL);
  shk_dialog_present (SHK_DIALOG (self), parent, WIDTH, -1);
}

void
shk_new_game_dialog_present (GtkWidget *parent, ShkPlaySession *session, const ShkPosition *start)
{
  present (parent, session, start, FALSE);
}

void
shk_new_game_dialog_present_online (GtkWidget *parent, ShkPlaySession *session)
{
  present (parent, session, NULL, TRUE);
}
