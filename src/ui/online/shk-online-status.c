#include "ui/online/shk-online-status.h"

#include <glib/gi18n.h>

const char *
shk_online_describe_absence (const ShkMatchState *state, ShkSide side)
{
  const ShkSeat *seat = shk_match_state_get_seat (state, side);

  if (state->online == NULL || seat->kind != SHK_SEAT_REMOTE)
    return NULL;
  if (state->online->waiting && seat == &state->seats[1])
    return _ ("Not here yet");

  /* Translators: said of an online player whose connection has dropped. */
  return seat->away && state->online->contact == SHK_CONTACT_CONNECTED ? _ ("Away") : NULL;
}

/* FALSE if nothing is wrong. */
static gboolean
describe_contact (const ShkOnline *online, ShkStatus *status)
{
  const char *trouble = online->trouble;

  if (online->contact == SHK_CONTACT_CONNECTING)
    *status = (ShkStatus){ SHK_TONE_PLAIN, _ ("Connecting…") };
  else if (online->contact == SHK_CONTACT_RECONNECTING)
    *status = (ShkStatus){ SHK_TONE_WARNING, _ ("Reconnecting…"), trouble };
  else if (online->contact == SHK_CONTACT_FAILED)
    *status = (ShkStatus){ SHK_TONE_WARNING, _ ("Disconnected"), trouble, _ ("_Reconnect"),
                           "win.reconnect" };
  else if (online->contact == SHK_CONTACT_CLOSED)
    *status = (ShkStatus){ SHK_TONE_RESULT, _ ("Table Closed"),
                           trouble != NULL ? trouble : _ ("Its link no longer works") };
  else if (trouble != NULL)
    *status = (ShkStatus){ SHK_TONE_WARNING, _ ("Link Unreachable"), trouble };
  else
    return FALSE;

  return TRUE;
}

static const char *
get_note_after_game (const ShkMatchState *state)
{
  const ShkSeat *friend = &state->seats[1];
  ShkStatus contact;

  if (state->online->contact == SHK_CONTACT_CLOSED)
    return _ ("The table is closed");
  if (describe_contact (state->online, &contact))
    return contact.title;
  if (shk_match_state_is_watched (state))
    return NULL;
  if (friend->wants_rematch)
    return _ ("Your friend wants a rematch");
  if (friend->away)
    return _ ("Your friend is away");

  return state->seats[0].wants_rematch ? _ ("You have asked for a rematch") : NULL;
}

static char *
amend_result (const ShkMatchState *state, ShkStatus *status)
{
  char *body = g_strjoin ("\n", status->body, get_note_after_game (state), NULL);

  status->body = body;
  if (state->online->contact == SHK_CONTACT_FAILED)
    {
      status->button_label = _ ("_Reconnect");
      status->button_action = "win.reconnect";
    }
  else if (!shk_match_state_has_own_seat (state))
    status->button_label = NULL;

  return body;
}

static void
describe_waiting (const ShkMatchState *state, ShkStatus *status)
{
  if (shk_match_state_is_watched (state))
    *status = (ShkStatus){ SHK_TONE_PLAIN, _ ("A Seat Is Free"), _ ("You are watching"),
                           _ ("_Sit Down"), "win.sit-down" };
  else
    *status = (ShkStatus){ SHK_TONE_PLAIN, _ ("Waiting for Your Friend"),
                           _ ("The game starts when they sit down") };
}

/* NULL if there is nothing to add to the usual advice. */
static const char *
get_note_in_game (const ShkMatchState *state)
{
  if (shk_match_state_is_watched (state))
    return _ ("You are watching");
  if (state->online->unconfirmed)
    return _ ("Sending your move…");
  if (state->seats[1].away)
    return _ ("Your friend is away, and can come back by the same link");

  return state->seats[0].offers_draw ? _ ("You have offered a draw") : NULL;
}

static char *
amend_game (const ShkMatchState *state, ShkStatus *status)
{
  guint n_watchers = state->online->n_watchers;
  const char *note = get_note_in_game (state);
  char *body = NULL;

  if (state->seats[1].offers_draw && !shk_match_state_is_watched (state))
    *status = (ShkStatus){ SHK_TONE_RESULT,   status->title,     _ ("Your friend offers a draw"),
                           _ ("_Accept"),     "win.accept-draw", _ ("_Decline"),
                           "win.decline-draw" };
  else if (note != NULL)
    status->body = note;
  else if (status->body == NULL && n_watchers > 0)
    status->body = body = g_strdup_printf (
        ngettext ("%u person is watching", "%u people are watching", n_watchers), n_watchers);

  return body;
}

/* Returns the new body, where one had to be made. */
static char *
amend (const ShkMatchState *state, ShkStatus *status)
{
  if (shk_match_state_is_over (state))
    return amend_result (state, status);

  /* Why a move was refused matters more, for the moment that it is shown. */
  if (status->tone == SHK_TONE_WARNING || describe_contact (state->online, status))
    return NULL;

  if (!state->online->waiting)
    return amend_game (state, status);

  describe_waiting (state, status);
  return NULL;
}

void
shk_online_show_status (ShkStatusCard *card, const ShkMatchState *state, ShkStatus status)
{
  char *body = amend (state, &status);

  shk_status_card_show (card, &status);
  g_free (body);
}
