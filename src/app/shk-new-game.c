#include "app/shk-new-game.h"

#include "app/shk-running-score.h"
#include "app/shk-settings.h"

ShkMatchMe
shk_new_game_get_match_me (void)
{
  ShkMatchMe match_me;

  g_settings_get (shk_settings_get (), "match-me", "(iii)", &match_me.strength, &match_me.step,
                  &match_me.streak);

  return shk_match_me_is_valid (match_me) ? match_me : SHK_MATCH_ME_AT_FIRST;
}

static void
seat_two_players (ShkMatchState *state, GSettings *settings)
{
  g_autofree char *first_name = g_settings_get_string (settings, "first-name");
  g_autofree char *second_name = g_settings_get_string (settings, "second-name");
  guint half_points[SHK_N_SEATS];

  shk_seat_set_name (&state->seats[0], first_name);
  shk_seat_set_name (&state->seats[1], second_name);
  shk_running_score_get (first_name, second_name, half_points);
  for (guint i = 0; i < SHK_N_SEATS; i++)
    state->seats[i].half_points = half_points[i];

  state->seats[g_settings_get_uint (settings, "odds-giver")].odds = (ShkOdds){
    g_settings_get_uint (settings, "odds-men"),
    g_settings_get_uint (settings, "odds-clock"),
  };
}

ShkMatchState *
shk_new_game_from_settings (const ShkGame *lead_in, ShkSideChoice side)
{
  GSettings *settings = shk_settings_get ();
  ShkMatchState *state = shk_match_state_new (NULL);
  g_autofree char *opponent = g_settings_get_string (settings, "opponent");

  if (g_str_equal (opponent, "computer"))
    state->seats[1] =
        (ShkSeat){ SHK_SEAT_COMPUTER, .level = g_settings_get_uint (settings, "level"),
                   .match_me = shk_new_game_get_match_me () };
  else
    seat_two_players (state, settings);

  state->first_seat_side =
      side == SHK_SIDE_CHOICE_RANDOM ? (ShkSide) g_random_boolean () : (ShkSide) side;
  shk_match_state_lay_out (state, lead_in, g_settings_get_enum (settings, "draw-rules"),
                           shk_settings_get_time_control ());

  return state;
}

void
shk_new_game_note_last (const ShkMatchState *state)
{
  if (shk_match_state_is_two_player (state))
    shk_running_score_keep (state);
  if (state->seats[1].level != SHK_MATCH_ME)
    return;

  ShkMatchMe kept = shk_new_game_get_match_me ();
  ShkMatchMe next = shk_match_state_get_next_match_me (state);

  if (kept.strength != next.strength || kept.step != next.step || kept.streak != next.streak)
    g_settings_set (shk_settings_get (), "match-me", "(iii)", next.strength, next.step,
                    next.streak);
}
