#include "ui/pages/shk-play-status.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "app/shk-settings.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"
#include "ui/online/shk-online-status.h"

void
shk_play_show_player (gpointer page, ShkPlayerCard *card, ShkSide side)
{
  const ShkMatchState *state = shk_match_get_state (shk_page_get_match (page));
  const ShkSeat *seat = shk_match_state_get_seat (state, side);
  /* A score of nil would only crowd the clock. */
  gboolean scored =
      state->seats[0].half_points + state->seats[1].half_points > 0
      || (state->seats[1].kind != SHK_SEAT_COMPUTER && shk_match_state_is_over (state));
  g_autofree char *level = g_strdup_printf (_ ("Computer, level %u"), seat->level);
  g_autofree char *points = shk_phrase_points (shk_match_state_get_half_points (state, side));
  ShkPlayerInfo info = {
    .side = side,
    .name = shk_match_state_get_name (state, side),
    .detail = seat->kind == SHK_SEAT_COMPUTER ? level : shk_phrase_side (side),
    .absence = shk_online_describe_absence (state, side),
    .points = scored ? points : NULL,
    .to_move =
        !shk_match_state_is_over (state) && shk_game_get_position (state->game)->turn == side,
  };

  if (state->online != NULL && state->online->waiting)
    info.to_move = FALSE;
  info.thinking = info.to_move && seat->kind == SHK_SEAT_COMPUTER
                  && !shk_match_is_paused (shk_page_get_match (page))
                  && !shk_get_flag (shk_page_get_session (page), "warning");

  g_autoptr (ShkGame) shown =
      shk_record_to_game (shk_cursor_get_record (shk_page_get_cursor (page)),
                          shk_cursor_get_node (shk_page_get_cursor (page)));

  shk_player_card_show (card, &info, shown);
}

static const char *
get_headline (ShkMatch *match)
{
  const ShkMatchState *state = shk_match_get_state (match);
  ShkResult result = shk_match_state_get_outcome (state).result;
  ShkSide own_side = shk_match_get_own_side (match);
  ShkSide turn = shk_game_get_position (state->game)->turn;
  gboolean computer = state->seats[1].kind == SHK_SEAT_COMPUTER;

  if (state->seats[0].kind == state->seats[1].kind)
    return result != SHK_RESULT_NONE ? shk_phrase_result (result) : shk_phrase_turn (turn);
  if (result == SHK_RESULT_NONE && turn == own_side)
    return _ ("Your Move");
  if (result == SHK_RESULT_NONE)
    return computer ? _ ("Computer Is Thinking…") : _ ("Your Friend’s Move");
  if (result == SHK_RESULT_DRAW)
    return shk_phrase_result (result);
  if (result == shk_result_win_for (own_side))
    return _ ("You Win!");

  return computer ? _ ("Computer Wins") : _ ("Your Friend Wins");
}

/* NULL unless a player at this screen has won and has a name. */
static char *
dup_named_win (const ShkMatchState *state)
{
  ShkResult result = shk_match_state_get_outcome (state).result;

  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK && shk_match_state_is_two_player (state); side++)
    if (result == shk_result_win_for (side) && shk_match_state_get_seat (state, side)->name != NULL)
      /* Translators: the %s is a player's name, of any gender. */
      return g_strdup_printf (_ ("%s Wins"), shk_match_state_get_name (state, side));

  return NULL;
}

static const char *
get_advice (gpointer page, const char *draw_count)
{
  const ShkGame *game = shk_match_get_state (shk_page_get_match (page))->game;

  if (!shk_match_awaits_person (shk_page_get_match (page)))
    return draw_count;
  if (shk_board_is_mid_capture (shk_page_get_board (page)))
    return _ ("Keep jumping, or undo to choose another way");
  if (shk_position_get_capturers (shk_game_get_position (game)) != 0)
    return _ ("You must capture");
  if (draw_count == NULL && g_settings_get_boolean (shk_settings_get (), "show-move-hint"))
    return _ ("Click a piece and then where it should go, or drag it there");

  return draw_count;
}

/* The offer of lessons ends with the first move or the first lesson. */
static gboolean
is_newcomer (const ShkMatchState *state)
{
  return state->online == NULL && shk_game_get_n_plies (state->game) == 0
         && g_settings_get_boolean (shk_settings_get (), "show-move-hint")
         && g_settings_get_boolean (shk_settings_get (), "offer-lessons");
}

/* NULL unless a hint is being shown. */
static char *
dup_hint_title (const ShkHint *hint)
{
  if (hint->stage == SHK_HINTS_PIECE)
    return g_strdup_printf (_ ("Try the Piece on %s"), shk_square_get_name (hint->route.move.from));
  if (hint->stage != SHK_HINTS_MOVE)
    return NULL;

  g_autofree char *move = shk_notation_format (&hint->route);

  /* Translators: the %s is a move. */
  return g_strdup_printf (_ ("Try %s"), move);
}

void
shk_play_show_status (gpointer page, ShkStatusCard *card, const char *warning)
{
  ShkPlaySession *session = shk_page_get_session (page);
  const ShkMatchState *state = shk_match_get_state (shk_page_get_match (page));
  const ShkHint *hint = shk_hints_get (shk_play_session_get_hints (session));
  gboolean looking_back = shk_get_flag (shk_page_get_cursor (page), "has-future");
  g_autofree char *draw_count = shk_phrase_draw_count (state->game);
  g_autofree char *move =
      shk_phrase_numbered_move (shk_cursor_get_node (shk_page_get_cursor (page)));
  g_autofree char *ending =
      g_strjoin ("\n", shk_phrase_ending (shk_match_state_get_outcome (state)),
                 shk_get_text (session, "earnings"), NULL);
  g_autofree char *named_win = dup_named_win (state);
  g_autofree char *hint_title = dup_hint_title (hint);
  g_autofree char *shot = hint->shot != NULL ? shk_explanation_to_text (hint->shot) : NULL;
  ShkStatus status = { SHK_TONE_PLAIN,
                       named_win != NULL ? named_win : get_headline (shk_page_get_match (page)),
                       get_advice (page, draw_count) };

  if (looking_back)
    status = (ShkStatus){ SHK_TONE_PLAIN, _ ("Looking Back"), move, _ ("Re_turn"), "step.last" };
  else if (shk_match_state_is_over (state))
    status = (ShkStatus){ SHK_TONE_RESULT, status.title,  ending,      _ ("_Rematch"),
                          "win.rematch",   _ ("Re_view"), "win.review" };
  else if (shk_match_is_paused (shk_page_get_match (page)))
    status = (ShkStatus){ SHK_TONE_RESULT, _ ("Paused"), warning, _ ("_Resume"), "win.pause" };
  else if (warning != NULL)
    status = (ShkStatus){ SHK_TONE_WARNING, status.title, warning };
  else if (shot != NULL)
    status = (ShkStatus){ SHK_TONE_WARNING, _ ("Careful!"), shot,         _ ("_Take Back"),
                          "win.undo",       _ ("_Play On"), "win.play-on" };
  else if (hint_title != NULL)
    status =
        (ShkStatus){ SHK_TONE_PLAIN, hint_title,
                     hint->stage == SHK_HINTS_MOVE ? hint->reason
                                                   : _ ("Ask for another hint to see the move") };
  else if (is_newcomer (state))
    {
      status.other_label = _ ("_Learn to Play");
      status.other_action = "win.lessons";
    }

  if (state->online != NULL && !looking_back)
    shk_online_show_status (card, state, status);
  else
    shk_status_card_show (card, &status);
}
