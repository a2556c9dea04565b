#include "ui/pages/shk-play-status.h"

#include <glib/gi18n.h>

#include "app/shk-match-phrases.h"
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
  gboolean computer = seat->kind == SHK_SEAT_COMPUTER;
  g_autofree char *level = g_strdup_printf (
      /* Translators: how strong the computer is, from 1 to 8. Match Me is between two levels. */
      seat->level == SHK_MATCH_ME ? _ ("About level %u") : _ ("Level %u"),
      shk_seat_get_nearest_level (seat));
  g_autofree char *score = shk_phrase_match_score (state, side);
  ShkPlayerInfo info = {
    .side = side,
    .level = computer ? seat->level : 0,
    .name = shk_match_state_get_name (state, side),
    .detail = computer ? level : shk_phrase_side (side),
    .absence = shk_online_describe_absence (state, side),
    .score = score,
    .to_move =
        !shk_match_state_is_over (state) && shk_game_get_position (state->game)->turn == side,
  };

  if (state->online != NULL && state->online->waiting)
    info.to_move = FALSE;
  info.thinking = info.to_move && computer && !shk_match_is_paused (shk_page_get_match (page))
                  && !shk_get_flag (shk_page_get_session (page), "warning");

  g_autoptr (ShkGame) shown =
      shk_record_to_game (shk_cursor_get_record (shk_page_get_cursor (page)),
                          shk_cursor_get_node (shk_page_get_cursor (page)));

  shk_player_card_show (card, &info, shown);
}

/* Those of @lines that are not NULL; NULL if there are none. */
static char *
join_lines (const char *const *lines, guint n_lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    if (lines[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", lines[i]);

  return g_string_free (text, text->len == 0);
}

static const char *
get_tip (gpointer page)
{
  return shk_get_text (shk_play_session_get_tips (shk_page_get_session (page)), "text");
}

static void
show (gpointer page, ShkStatusCard *card, ShkStatus status)
{
  const ShkMatchState *state = shk_match_get_state (shk_page_get_match (page));

  if (state->online != NULL)
    shk_online_show_status (card, state, status);
  else
    shk_status_card_show (card, &status);
}

static void
show_result (gpointer page, ShkStatusCard *card, const char *headline)
{
  ShkPlaySession *session = shk_page_get_session (page);
  ShkSecondChance *second_chance = shk_play_session_get_second_chance (session);
  gboolean searching = shk_get_flag (second_chance, "searching");
  guint next_level = shk_play_session_get_next_level (session);
  g_autofree char *ending = shk_phrase_match_ending (shk_page_get_match (page));
  const ShkMatchState *state = shk_match_get_state (shk_page_get_match (page));
  g_autofree char *pair = shk_phrase_micro_match (state);
  const char *lines[] = {
    ending,
    pair,
    get_tip (page),
    searching ? _ ("Looking for where the game turned…") : shk_get_text (second_chance, "reason"),
    shk_get_text (session, "earnings"),
  };
  g_autofree char *body = join_lines (lines, G_N_ELEMENTS (lines));
  g_autofree char *next =
      /* Translators: a button. The %s is the name of the next level. */
      next_level > 0 ? g_strdup_printf (_ ("_Play %s"), shk_level_get_name (next_level)) : NULL;
  ShkStatus status = { shk_get_flag (session, "won") ? SHK_TONE_VICTORY : SHK_TONE_RESULT, headline,
                       body, state->micro_match.game == 1 ? _ ("_Second Game") : _ ("_Rematch"),
                       "win.rematch" };

  /* A loss has two buttons whatever the search finds, so that Rematch stays under the pointer. */
  if (next != NULL || shk_get_flag (second_chance, "lost"))
    {
      gboolean retries = searching || shk_get_flag (second_chance, "available");

      status.other_label = status.button_label;
      status.other_action = status.button_action;
      status.button_label = retries ? _ ("_Try from There") : _ ("Re_view");
      status.button_action = retries ? "win.retry" : "win.review";
      if (next != NULL)
        {
          status.button_label = next;
          status.button_action = "win.next-level";
        }
    }
  else if (shk_get_flag (session, "online"))
    {
      status.other_label = _ ("Re_view");
      status.other_action = "win.review";
    }

  show (page, card, status);
}

static void
show_hint (ShkStatusCard *card, const ShkHint *hint)
{
  g_autofree char *move = shk_notation_display (&hint->route);
  g_autofree char *title =
      hint->stage == SHK_HINTS_MOVE
          /* Translators: the %s is a move. */
          ? g_strdup_printf (_ ("Try %s"), move)
          : g_strdup_printf (_ ("Try the Piece on %s"),
                             shk_square_get_label (hint->route.move.from, hint->route.rule_set));
  g_autofree char *body = g_strjoin (
      "\n", hint->reason,
      hint->stage == SHK_HINTS_MOVE ? NULL : _ ("Ask for another hint to see the move"), NULL);

  shk_status_card_show (card, &(ShkStatus){ SHK_TONE_TIP, title, body });
}

static void
show_shot (ShkStatusCard *card, const ShkExplanation *shot)
{
  g_autofree char *text = shk_explanation_to_text (shot);

  shk_status_card_show (card,
                        &(ShkStatus){ SHK_TONE_WARNING, _ ("Careful!"), text, C_ ("move", "_Undo"),
                                      "win.undo", _ ("_Play On"), "win.play-on" });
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
    return _ ("Choose a piece and then where it should go, or drag it there");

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

static void
show_turn (gpointer page, ShkStatusCard *card, const char *headline, const char *warning)
{
  const ShkMatchState *state = shk_match_get_state (shk_page_get_match (page));
  g_autofree char *draw_count = shk_phrase_draw_count (state->game);
  const char *lines[] = {
    warning != NULL ? warning : get_advice (page, draw_count),
    shk_get_text (shk_play_session_get_second_chance (shk_page_get_session (page)), "reason"),
    get_tip (page)
  };
  g_autofree char *body = join_lines (lines, G_N_ELEMENTS (lines));
  ShkStatus status = { get_tip (page) != NULL ? SHK_TONE_TIP : SHK_TONE_PLAIN, headline, body };

  if (warning != NULL)
    status.tone = SHK_TONE_WARNING;
  else if (is_newcomer (state))
    {
      status.other_label = _ ("_Learn to Play");
      status.other_action = "win.lessons";
    }

  show (page, card, status);
}

void
shk_play_show_status (gpointer page, ShkStatusCard *card, const char *warning)
{
  ShkMatch *match = shk_page_get_match (page);
  ShkCursor *cursor = shk_page_get_cursor (page);
  const ShkHint *hint = shk_hints_get (shk_play_session_get_hints (shk_page_get_session (page)));
  g_autofree char *move = shk_phrase_numbered_move (shk_cursor_get_node (cursor));
  g_autofree char *headline = shk_phrase_headline (match);

  if (shk_get_flag (cursor, "has-future"))
    shk_status_card_show (
        card, &(ShkStatus){ SHK_TONE_PLAIN, _ ("Looking Back"), move, _ ("Re_turn"), "step.last" });
  else if (shk_match_state_is_over (shk_match_get_state (match)))
    show_result (page, card, headline);
  else if (shk_match_is_paused (match))
    shk_status_card_show (
        card, &(ShkStatus){ SHK_TONE_RESULT, _ ("Paused"), warning, _ ("_Resume"), "win.pause" });
  else if (warning == NULL && hint->shot != NULL)
    show_shot (card, hint->shot);
  else if (warning == NULL && (hint->stage == SHK_HINTS_PIECE || hint->stage == SHK_HINTS_MOVE))
    show_hint (card, hint);
  else
    show_turn (page, card, headline, warning);
}
