#include "net/shk-table-rules.h"

#include "net/shk-net-error.h"
#include "rules/shk-notation.h"

static void
finish (ShkTableState *state, ShkOutcome outcome)
{
  shk_clock_stop (&state->clock);
  state->phase = SHK_PHASE_OVER;
  state->outcome = outcome;
  state->draw_offered = FALSE;
  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    state->seats[side].half_points += shk_result_get_half_points (outcome.result, side);
}

static void
lose (ShkTableState *state, ShkSide side, ShkEnding ending)
{
  finish (state, (ShkOutcome){ shk_result_win_for (shk_side_opponent (side)), ending });
}

gboolean
shk_table_rules_seat (ShkTableState *state, const char *name, ShkSide *side, GError **error)
{
  if (state->phase != SHK_PHASE_WAITING)
    return shk_net_error_set (error, SHK_NET_ERROR_SEAT_TAKEN);

  *side = state->seats[SHK_WHITE].taken ? SHK_BLACK : SHK_WHITE;
  state->seats[*side].taken = TRUE;
  shk_name_tidy (state->seats[*side].name, name);
  state->phase = SHK_PHASE_PLAYING;

  return TRUE;
}

gboolean
shk_table_rules_call_flag (ShkTableState *state)
{
  ShkSide side = state->clock.running_side;

  if (!state->clock.running || shk_clock_get_remaining (&state->clock, side) > 0)
    return FALSE;

  lose (state, side, SHK_ENDING_OUT_OF_TIME);
  return TRUE;
}

static gboolean
clocks_have_run (const ShkTableState *state)
{
  return state->clock.remaining[SHK_WHITE] != state->control.base
         || state->clock.remaining[SHK_BLACK] != state->control.base;
}

/* The clocks wait until both players have been present, since whoever sent the link may still be
 * in another application when the friend sits down and moves. */
void
shk_table_rules_run_clock (ShkTableState *state)
{
  gboolean both_present = state->seats[SHK_WHITE].present && state->seats[SHK_BLACK].present;

  if (state->phase == SHK_PHASE_PLAYING && state->times->len > 0 && !state->clock.running
      && (both_present || clocks_have_run (state)))
    shk_clock_start (&state->clock, shk_table_state_get_turn (state));
}

static void
press_clock (ShkTableState *state, ShkSide side)
{
  gint64 increment = state->clock.running ? state->control.increment : 0;

  shk_clock_stop (&state->clock);
  state->clock.remaining[side] += increment;
  g_array_append_val (state->times, state->clock.remaining[side]);
  shk_table_rules_run_clock (state);
}

static gboolean
move (ShkTableState *state, ShkSide side, const ShkMessage *message, GError **error)
{
  ShkRoute route;

  if (message->ply != shk_game_get_n_plies (state->game))
    return shk_net_error_set (error, SHK_NET_ERROR_STALE);
  if (side != shk_table_state_get_turn (state))
    return shk_net_error_set (error, SHK_NET_ERROR_NOT_YOUR_TURN);
  if (!shk_notation_parse (shk_game_get_position (state->game), message->route, &route))
    return shk_net_error_set (error, SHK_NET_ERROR_ILLEGAL_MOVE);

  shk_game_play (state->game, &route);
  if (state->control.base > 0)
    press_clock (state, side);
  state->draw_offered = state->draw_offered && state->offering_side == side;
  state->seats[SHK_WHITE].has_offered = state->seats[SHK_BLACK].has_offered = FALSE;

  ShkOutcome outcome = shk_game_get_outcome (state->game);

  if (outcome.result != SHK_RESULT_NONE)
    finish (state, outcome);

  return TRUE;
}

static gboolean
answer_draw (ShkTableState *state, ShkSide side, gboolean accept, GError **error)
{
  if (!state->draw_offered || state->offering_side == side)
    return shk_net_error_set (error, SHK_NET_ERROR_NOT_NOW);

  state->draw_offered = FALSE;
  if (accept)
    finish (state, (ShkOutcome){ SHK_RESULT_DRAW, SHK_ENDING_AGREEMENT });

  return TRUE;
}

static gboolean
offer_draw (ShkTableState *state, ShkSide side, GError **error)
{
  /* If the opponent has already offered a draw, this offer accepts it. */
  if (state->draw_offered)
    return answer_draw (state, side, TRUE, error);
  if (state->seats[side].has_offered)
    return shk_net_error_set (error, SHK_NET_ERROR_NOT_NOW);

  state->seats[side].has_offered = TRUE;
  state->draw_offered = TRUE;
  state->offering_side = side;

  return TRUE;
}

static void
start_next_game (ShkTableState *state)
{
  ShkTableSeat white = state->seats[SHK_WHITE];

  state->seats[SHK_WHITE] = state->seats[SHK_BLACK];
  state->seats[SHK_BLACK] = white;
  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    {
      state->seats[side].wants_rematch = state->seats[side].has_offered = FALSE;
      state->clock.remaining[side] = state->control.base;
    }

  state->number++;
  state->phase = SHK_PHASE_PLAYING;
  state->outcome = (ShkOutcome){ SHK_RESULT_NONE, SHK_ENDING_NONE };
  shk_game_truncate (state->game, 0);
  g_array_set_size (state->times, 0);
}

static gboolean
ask_rematch (ShkTableState *state, ShkSide side, GError **error)
{
  if (state->phase != SHK_PHASE_OVER || state->seats[side].wants_rematch)
    return shk_net_error_set (error, SHK_NET_ERROR_NOT_NOW);

  state->seats[side].wants_rematch = TRUE;
  if (state->seats[shk_side_opponent (side)].wants_rematch)
    start_next_game (state);

  return TRUE;
}

static gboolean
close_table (ShkTableState *state, ShkSide side, GError **error)
{
  if (state->phase == SHK_PHASE_CLOSED)
    return shk_net_error_set (error, SHK_NET_ERROR_NOT_NOW);

  if (state->phase == SHK_PHASE_PLAYING)
    lose (state, side, SHK_ENDING_RESIGNATION);
  state->phase = SHK_PHASE_CLOSED;

  return TRUE;
}

gboolean
shk_table_rules_act (ShkTableState *state, ShkSide side, const ShkMessage *message, GError **error)
{
  if (message->type == SHK_MESSAGE_CLOSE)
    return close_table (state, side, error);
  if (message->game != state->number)
    return shk_net_error_set (error, SHK_NET_ERROR_STALE);
  if (message->type == SHK_MESSAGE_REMATCH)
    return ask_rematch (state, side, error);
  if (state->phase != SHK_PHASE_PLAYING)
    return shk_net_error_set (error, SHK_NET_ERROR_NOT_NOW);

  switch (message->type)
    {
    case SHK_MESSAGE_MOVE:
      return move (state, side, message, error);
    case SHK_MESSAGE_OFFER_DRAW:
      return offer_draw (state, side, error);
    case SHK_MESSAGE_ANSWER_DRAW:
      return answer_draw (state, side, message->accept, error);
    case SHK_MESSAGE_RESIGN:
      lose (state, side, SHK_ENDING_RESIGNATION);
      return TRUE;
    default:
      g_assert_not_reached ();
    }
}
