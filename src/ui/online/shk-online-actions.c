#include "ui/online/shk-online-actions.h"

#include "ui/dialogs/shk-new-game-dialog.h"
#include "ui/online/shk-invite-dialog.h"
#include "ui/online/shk-join-dialog.h"
#include "ui/online/shk-leaving.h"
#include "ui/online/shk-session.h"
#include "ui/shk-actions.h"
#include "ui/shk-settings.h"

static ShkSession *
get_session (ShkWindow *window)
{
  return SHK_SESSION (shk_match_get_remote_table (shk_window_get_match (window)));
}

static void
play_online (ShkWindow *window)
{
  shk_new_game_dialog_present_online (GTK_WIDGET (window), shk_window_get_match (window));
}

static void
join (ShkWindow *window)
{
  shk_join_dialog_present (GTK_WIDGET (window), shk_window_get_match (window));
}

static void
invite (ShkWindow *window)
{
  shk_invite_dialog_present (GTK_WIDGET (window), shk_window_get_match (window));
}

static void
on_leaving_answered (gpointer window, gboolean confirmed)
{
  if (confirmed)
    shk_match_start (shk_window_get_match (window), shk_new_game_from_settings (NULL));
}

static void
leave_table (ShkWindow *window)
{
  shk_confirm_leaving (shk_window_get_match (window), GTK_WIDGET (window), on_leaving_answered);
}

static void
sit_down (ShkWindow *window)
{
  g_autofree char *name = g_settings_get_string (shk_settings_get (), "first-name");

  shk_session_sit (get_session (window), name);
}

static void
reconnect (ShkWindow *window)
{
  shk_session_retry (get_session (window));
}

static void
accept_draw (ShkWindow *window)
{
  shk_match_answer_draw (shk_window_get_match (window), TRUE);
}

static void
decline_draw (ShkWindow *window)
{
  shk_match_answer_draw (shk_window_get_match (window), FALSE);
}

void
shk_online_actions_add (ShkWindow *window)
{
  static const ShkAction actions[] = {
    { "play-online", G_CALLBACK (play_online) },
    { "join", G_CALLBACK (join) },
    { "invite", G_CALLBACK (invite) },
    { "leave-table", G_CALLBACK (leave_table) },
    { "sit-down", G_CALLBACK (sit_down) },
    { "reconnect", G_CALLBACK (reconnect) },
    { "accept-draw", G_CALLBACK (accept_draw) },
    { "decline-draw", G_CALLBACK (decline_draw) },
    { NULL },
  };

  shk_actions_add (G_ACTION_MAP (window), actions, window);
}

void
shk_online_actions_update (ShkWindow *window)
{
  GActionMap *map = G_ACTION_MAP (window);
  ShkMatch *match = shk_window_get_match (window);
  const ShkMatchState *state = shk_match_get_state (match);
  ShkContact contact = state->online != NULL ? state->online->contact : SHK_CONTACT_CLOSED;
  gboolean offered = state->seats[1].offers_draw && shk_match_can_resign (match);

  shk_actions_enable (map, "invite", contact != SHK_CONTACT_CLOSED);
  shk_actions_enable (map, "leave-table", state->online != NULL);
  shk_actions_enable (map, "sit-down",
                      contact == SHK_CONTACT_CONNECTED && state->online->waiting
                          && shk_match_state_is_watched (state));
  shk_actions_enable (map, "reconnect", contact == SHK_CONTACT_FAILED);
  shk_actions_enable (map, "accept-draw", offered);
  shk_actions_enable (map, "decline-draw", offered);
}
