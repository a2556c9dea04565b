#include "play/shk-match-state.h"

#include <glib/gi18n.h>

#include "engine/shk-level.h"

static guint
seat_of (const ShkMatchState *state, ShkSide side)
{
  return side == state->first_seat_side ? 0 : 1;
}

ShkMatchState *
shk_match_state_new (const ShkPosition *start)
{
  ShkMatchState *state = g_new0 (ShkMatchState, 1);

  state->game = shk_game_new (start);
  state->undone = g_array_new (FALSE, FALSE, sizeof (ShkRoute));
  state->times = g_array_new (FALSE, FALSE, sizeof (gint64));
  state->uid = g_uuid_string_random ();
  state->started = g_get_real_time () / G_USEC_PER_SEC;

  return state;
}

ShkMatchState *
shk_match_state_new_rematch (const ShkMatchState *state)
{
  ShkMatchState *rematch = shk_match_state_new (NULL);

  shk_game_set_draw_rules (rematch->game, shk_game_get_draw_rules (state->game));
  shk_match_state_set_time_control (rematch, state->control);
  rematch->first_seat_side = shk_side_opponent (state->first_seat_side);
  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    {
      ShkSeat *seat = &rematch->seats[seat_of (state, side)];

      *seat = *shk_match_state_get_seat (state, side);
      seat->name = g_strdup (seat->name);
      seat->half_points = shk_match_state_get_half_points (state, side);
    }

  return rematch;
}

ShkMatchState *
shk_match_state_new_against (const ShkMatchState *state, guint level)
{
  g_return_val_if_fail (level >= SHK_MIN_LEVEL && level <= SHK_MAX_LEVEL, NULL);

  ShkMatchState *next = shk_match_state_new (NULL);

  shk_game_set_draw_rules (next->game, shk_game_get_draw_rules (state->game));
  shk_match_state_set_time_control (next, state->control);
  next->first_seat_side = state->first_seat_side;
  next->seats[1] = (ShkSeat){ SHK_SEAT_COMPUTER, .level = level };

  return next;
}

void
shk_match_state_free (ShkMatchState *state)
{
  for (guint i = 0; i < SHK_N_SEATS; i++)
    g_free (state->seats[i].name);
  shk_game_free (state->game);
  g_array_unref (state->undone);
  g_array_unref (state->times);
  g_clear_pointer (&state->online, shk_online_free);
  g_free (state->uid);
  g_free (state);
}

gboolean
shk_match_state_is_set_up (const ShkMatchState *state)
{
  ShkPosition initial = shk_position_initial ();

  return !shk_position_equal (shk_game_get_position_before (state->game, 0), &initial);
}

void
shk_match_state_set_time_control (ShkMatchState *state, ShkTimeControl control)
{
  state->control = control;
  state->clock = (ShkClock){ .remaining = { control.base, control.base } };
}

gboolean
shk_match_state_is_timed (const ShkMatchState *state)
{
  return state->control.base > 0;
}

/* What @side had left after its latest move. */
static gint64
get_time_after_move (const ShkMatchState *state, ShkSide side)
{
  guint n_plies = shk_game_get_n_plies (state->game);
  guint plies_back = shk_game_get_position (state->game)->turn == side ? 2 : 1;

  if (n_plies < plies_back || !shk_match_state_is_timed (state))
    return state->control.base;

  return g_array_index (state->times, gint64, n_plies - plies_back);
}

void
shk_match_state_restore_clocks (ShkMatchState *state)
{
  shk_clock_stop (&state->clock);
  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    state->clock.remaining[side] = get_time_after_move (state, side);
}

void
shk_match_state_take_back (ShkMatchState *state)
{
  g_array_append_vals (state->undone, shk_game_get_last_route (state->game), 1);
  shk_game_truncate (state->game, shk_game_get_n_plies (state->game) - 1);
}

/* Unicode's embeddings, overrides and isolates. */
static gboolean
reorders_text (gunichar character)
{
  return (character >= 0x202A && character <= 0x202E)
         || (character >= 0x2066 && character <= 0x2069);
}

void
shk_name_tidy (char name[SHK_NAME_SIZE], const char *text)
{
  g_autofree char *valid = g_strchug (g_utf8_make_valid (text != NULL ? text : "", -1));
  char *end = name;
  guint length = 0;

  for (const char *at = valid; *at != '\0' && length < SHK_MAX_NAME_LENGTH;
       at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (reorders_text (character))
        continue;
      if (g_unichar_iscntrl (character) || g_unichar_isspace (character))
        character = ' ';
      end += g_unichar_to_utf8 (character, end);
      length++;
    }

  *end = '\0';
  g_strstrip (name);
}

void
shk_seat_set_name (ShkSeat *seat, const char *name)
{
  char tidy[SHK_NAME_SIZE];

  shk_name_tidy (tidy, name);
  g_free (seat->name);
  seat->name = tidy[0] != '\0' ? g_strdup (tidy) : NULL;
}

const ShkSeat *
shk_match_state_get_seat (const ShkMatchState *state, ShkSide side)
{
  return &state->seats[seat_of (state, side)];
}

gboolean
shk_match_state_is_person (const ShkMatchState *state, ShkSide side)
{
  return shk_match_state_get_seat (state, side)->kind == SHK_SEAT_PERSON;
}

gboolean
shk_match_state_is_two_player (const ShkMatchState *state)
{
  return shk_match_state_is_person (state, SHK_WHITE)
         && shk_match_state_is_person (state, SHK_BLACK);
}

gboolean
shk_match_state_is_watched (const ShkMatchState *state)
{
  return state->seats[0].kind == SHK_SEAT_REMOTE;
}

gboolean
shk_match_state_has_own_seat (const ShkMatchState *state)
{
  return state->online != NULL && state->online->contact != SHK_CONTACT_CLOSED
         && !shk_match_state_is_watched (state);
}

gboolean
shk_match_state_is_live (const ShkMatchState *state)
{
  return state->online != NULL && state->online->contact != SHK_CONTACT_CLOSED
         && !state->online->waiting && !shk_match_state_is_over (state);
}

const char *
shk_match_state_get_name (const ShkMatchState *state, ShkSide side)
{
  const ShkSeat *seat = shk_match_state_get_seat (state, side);

  if (seat->kind == SHK_SEAT_COMPUTER)
    return shk_level_get_name (seat->level);
  if (seat->name != NULL)
    return seat->name;
  if (state->seats[0].kind != state->seats[1].kind)
    return seat->kind == SHK_SEAT_PERSON ? _ ("You") : _ ("Friend");

  return seat_of (state, side) == 0 ? _ ("Player 1") : _ ("Player 2");
}

ShkOutcome
shk_match_state_get_outcome (const ShkMatchState *state)
{
  gboolean stands = state->declared.result != SHK_RESULT_NONE && state->undone->len == 0;

  if (state->online != NULL && state->online->unconfirmed)
    return (ShkOutcome){ 0 };

  return stands ? state->declared : shk_game_get_outcome (state->game);
}

gboolean
shk_match_state_is_over (const ShkMatchState *state)
{
  return shk_match_state_get_outcome (state).result != SHK_RESULT_NONE;
}

guint
shk_match_state_get_half_points (const ShkMatchState *state, ShkSide side)
{
  ShkResult result = shk_match_state_get_outcome (state).result;

  return shk_match_state_get_seat (state, side)->half_points
         + shk_result_get_half_points (result, side);
}
