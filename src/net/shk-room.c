#include "net/shk-room.h"

#include "net/shk-state-reader.h"
#include "net/shk-state-writer.h"
#include "net/shk-table-rules.h"

/* A seat may be open in a few windows, and dead connections take a while to be noticed. */
#define MAX_CONNECTIONS_PER_SEAT 4

/* A clock gets a timer only near its end. The host's sweeps are closer together than this. */
#define FLAG_HORIZON_MS 3000

/* A visit that changes nothing else is stored once the file lags by this part of the expiry. */
#define VISIT_LAG_DIVISOR 100

enum
{
  CREATOR,
  GUEST,
};

struct _ShkRoom
{
  const ShkRoomOwner *owner;
  /* Its @state is the latest that was stored, or NULL. */
  ShkTableRow row;
  /* The row's @visited as it was last written. */
  gint64 stored_visit;
  GInetSocketAddress *home;
  char *origin;
  ShkTableState *state;
  GPtrArray *peers;
  /* No state is sent while either of these is set. */
  gboolean changed;
  gboolean storing;
  /* Its next write deletes its row. */
  gboolean discarded;
  guint flag_timer;
};

static gint64
get_date (void)
{
  return g_get_real_time () / G_TIME_SPAN_MILLISECOND;
}

static void
mark_changed (ShkRoom *room)
{
  room->changed = TRUE;
  room->owner->changed (room->owner->user_data, room);
}

static GInetSocketAddress *
parse_home (const char *home)
{
  g_autoptr (GUri) base = home != NULL ? g_uri_parse (home, G_URI_FLAGS_NONE, NULL) : NULL;

  if (base == NULL || g_uri_get_host (base) == NULL)
    return NULL;

  return G_INET_SOCKET_ADDRESS (
      g_inet_socket_address_new_from_string (g_uri_get_host (base), g_uri_get_port (base)));
}

static ShkRoom *
room_new (const ShkRoomOwner *owner, const ShkTableRow *row, ShkTableState *state)
{
  ShkRoom *room = g_new0 (ShkRoom, 1);

  room->owner = owner;
  room->row = *row;
  room->row.home = g_strdup (row->home);
  room->row.state = g_strdup (row->state);
  room->row.chat = g_strdup (row->chat);
  room->stored_visit = row->visited;
  room->home = parse_home (row->home);
  room->state = state;
  room->peers = g_ptr_array_new ();

  return room;
}

ShkRoom *
shk_room_new (const ShkRoomOwner *owner,
              const ShkMessage *create,
              const char *origin,
              const char *home,
              const char *chat)
{
  ShkTableRow row = {
    .token = shk_secret_generate (),
    .keys[CREATOR] = shk_secret_is_set (&create->key) ? create->key : shk_secret_generate (),
    .chat = (char *) chat,
    .first_side = create->side == SHK_SIDE_CHOICE_RANDOM ? g_random_int_range (0, SHK_N_SIDES)
                                                         : (int) create->side,
    .home = (char *) home,
    .visited = get_date (),
  };
  ShkRoom *room = room_new (
      owner, &row, shk_table_state_new (create->rule_set, create->control, create->draw_rules));
  ShkTableSeat *seat = &room->state->seats[row.first_side];

  room->origin = g_strdup (origin);
  seat->taken = TRUE;
  shk_name_tidy (seat->name, create->name);
  room->changed = TRUE;

  return room;
}

/* The clock stays at its stored value until a player is back. */
static ShkTableState *
read_state (const char *text)
{
  g_autoptr (JsonObject) object = shk_json_parse (text, strlen (text));
  ShkTableState *state = object != NULL ? shk_state_read (object) : NULL;

  if (state != NULL)
    state->clock.running = FALSE;

  return state;
}

ShkRoom *
shk_room_new_from_row (const ShkRoomOwner *owner, const ShkTableRow *row)
{
  if (!shk_secret_is_set (&row->token) || !shk_secret_is_set (&row->keys[CREATOR]))
    return NULL;

  ShkTableState *state = read_state (row->state);

  return state != NULL ? room_new (owner, row, state) : NULL;
}

static void
dismiss_peers (ShkRoom *room)
{
  for (guint i = 0; i < room->peers->len; i++)
    shk_peer_dismiss (room->peers->pdata[i]);
  g_ptr_array_set_size (room->peers, 0);
}

void
shk_room_free (ShkRoom *room)
{
  dismiss_peers (room);
  g_clear_handle_id (&room->flag_timer, g_source_remove);
  g_ptr_array_unref (room->peers);
  shk_table_state_free (room->state);
  g_free (room->row.home);
  g_free (room->row.state);
  g_free (room->row.chat);
  g_clear_object (&room->home);
  g_free (room->origin);
  g_free (room);
}

const ShkSecret *
shk_room_get_token (const ShkRoom *room)
{
  return &room->row.token;
}

const ShkSecret *
shk_room_get_creator_key (const ShkRoom *room)
{
  return &room->row.keys[CREATOR];
}

ShkRuleSet
shk_room_get_rule_set (const ShkRoom *room)
{
  return shk_game_get_rule_set (room->state->game);
}

const char *
shk_room_get_origin (const ShkRoom *room)
{
  return room->origin;
}

GInetSocketAddress *
shk_room_get_home (const ShkRoom *room)
{
  return room->home;
}

const char *
shk_room_get_chat (const ShkRoom *room)
{
  return room->row.chat;
}

void
shk_room_set_chat (ShkRoom *room, const char *chat)
{
  g_free (room->row.chat);
  room->row.chat = g_strdup (chat);
  mark_changed (room);
}

const ShkTableState *
shk_room_get_stored_state (const ShkRoom *room)
{
  return room->changed || room->storing ? NULL : room->state;
}

gint64
shk_room_get_last_visit (const ShkRoom *room)
{
  return room->row.visited;
}

gboolean
shk_room_is_finished (const ShkRoom *room)
{
  return room->state->outcome.result != SHK_RESULT_NONE && room->peers->len == 0;
}

gboolean
shk_room_is_abandoned (const ShkRoom *room)
{
  return room->peers->len == room->state->n_watchers
         && room->row.visited <= get_date () - room->owner->config.abandonment;
}

gboolean
shk_room_is_discarded (const ShkRoom *room)
{
  return room->discarded;
}

/* The side that @key plays in the present game; FALSE for a watcher's. */
static gboolean
find_side (const ShkRoom *room, const ShkSecret *key, ShkSide *side)
{
  gboolean is_creator = shk_secret_equal (key, &room->row.keys[CREATOR]);
  gboolean is_guest = shk_secret_equal (key, &room->row.keys[GUEST]);
  gboolean odd_game = room->state->number % 2 == 1;

  *side = is_creator == odd_game ? room->row.first_side : shk_side_opponent (room->row.first_side);
  return is_creator || is_guest;
}

/* Sends the state to those who are due one, unless it has yet to be stored. */
static void
deliver (gpointer user_data)
{
  ShkRoom *room = user_data;
  g_autoptr (JsonNode) message = NULL;

  for (guint i = 0; !room->changed && !room->storing && i < room->peers->len; i++)
    {
      ShkPeer *peer = room->peers->pdata[i];
      ShkSide side;

      if (!shk_peer_claim_state (peer))
        continue;
      if (message == NULL)
        message = shk_state_write (room->state, "state");

      gboolean seated = find_side (room, shk_peer_get_key (peer), &side);

      shk_state_set_visitor (message, room->state, seated, side);
      shk_peer_send_state (peer, &room->row.token, message);
      if (room->state->phase == SHK_PHASE_CLOSED)
        shk_peer_close (peer);
    }
}

static void
count_visitors (ShkRoom *room)
{
  ShkTableState *state = room->state;

  state->n_watchers = 0;
  state->seats[SHK_WHITE].present = state->seats[SHK_BLACK].present = FALSE;
  for (guint i = 0; i < room->peers->len; i++)
    {
      ShkSide side;

      if (find_side (room, shk_peer_get_key (room->peers->pdata[i]), &side))
        state->seats[side].present = TRUE;
      else
        state->n_watchers++;
    }
}

static void
announce (ShkRoom *room)
{
  count_visitors (room);
  for (guint i = 0; i < room->peers->len; i++)
    shk_peer_queue_state (room->peers->pdata[i]);
  deliver (room);
}

static void watch_clock (ShkRoom *room);

static void
on_flag_timer (gpointer user_data)
{
  ShkRoom *room = user_data;

  room->flag_timer = 0;
  watch_clock (room);
}

static void
watch_clock (ShkRoom *room)
{
  const ShkClock *clock = &room->state->clock;

  g_clear_handle_id (&room->flag_timer, g_source_remove);
  if (shk_table_rules_call_flag (room->state))
    mark_changed (room);

  gint64 remaining = shk_clock_get_remaining (clock, clock->running_side);

  if (clock->running && remaining <= FLAG_HORIZON_MS)
    room->flag_timer = g_timeout_add_once (remaining, on_flag_timer, room);
}

/* Drops the oldest connections to a seat that has too many. */
static void
limit_seat (ShkRoom *room, const ShkSecret *key)
{
  guint n_open = 0;

  for (guint i = room->peers->len; i-- > 0;)
    {
      ShkPeer *peer = room->peers->pdata[i];

      if (shk_secret_equal (shk_peer_get_key (peer), key) && ++n_open > MAX_CONNECTIONS_PER_SEAT)
        shk_peer_refuse (peer, SHK_NET_ERROR_TOO_MANY_CONNECTIONS);
    }
}

static gboolean
carry_out (ShkRoom *room, ShkPeer *peer, const ShkMessage *message, GError **error)
{
  ShkSide side;
  gboolean seated = find_side (room, shk_peer_get_key (peer), &side);

  if (message->type != SHK_MESSAGE_SIT)
    return seated ? shk_table_rules_act (room->state, side, message, error)
                  : shk_net_error_set (error, SHK_NET_ERROR_NOT_SEATED);
  if (seated)
    return shk_net_error_set (error, SHK_NET_ERROR_NOT_NOW);

  /* The names at a bot's table go into its chat, so nobody may make one up. */
  const char *name = room->row.chat != NULL ? shk_peer_get_verified_name (peer) : message->name;

  if (name == NULL)
    return shk_net_error_set (error, SHK_NET_ERROR_NEEDS_LAUNCH);
  if (!shk_table_rules_seat (room->state, name, &side, error))
    return FALSE;

  room->row.keys[GUEST] = *shk_peer_get_key (peer);
  count_visitors (room);
  return TRUE;
}

/* A server keeps a closed table's result for a player who was away. An application cannot, since it
 * stops listening. */
static gboolean
outlasts_closing (const ShkRoom *room)
{
  return room->state->outcome.result != SHK_RESULT_NONE && room->row.home == NULL;
}

/* Whether the creator has called the invitation off, not knowing that a guest has sat down. */
static gboolean
cancels_late (const ShkRoom *room, ShkPeer *peer, const ShkMessage *message)
{
  const ShkTableState *state = room->state;
  guint n_guest_moves = room->row.first_side != shk_game_get_position_before (state->game, 0)->turn;

  return message->cancel && shk_secret_equal (shk_peer_get_key (peer), &room->row.keys[CREATOR])
         && state->number == 1 && state->phase == SHK_PHASE_PLAYING
         && shk_game_get_n_plies (state->game) <= n_guest_moves;
}

static void
on_requested (gpointer user_data, ShkPeer *peer, const ShkMessage *message)
{
  ShkRoom *room = user_data;
  g_autoptr (GError) error = NULL;

  /* The peer is about to hear that the table is closed, and needs no other answer. */
  if (room->discarded)
    return;

  /* A flag that has fallen comes before the message, even if its timer has not fired. */
  watch_clock (room);

  if (cancels_late (room, peer, message))
    shk_room_discard (room);
  else if (carry_out (room, peer, message, &error))
    {
      if (room->state->phase == SHK_PHASE_CLOSED && !outlasts_closing (room))
        room->discarded = TRUE;
      mark_changed (room);
      watch_clock (room);
    }
  else
    {
      shk_peer_refuse (peer, error->code);
      deliver (room);
    }
}

static void
on_left (gpointer user_data, ShkPeer *peer)
{
  ShkRoom *room = user_data;

  g_ptr_array_remove (room->peers, peer);
  announce (room);
}

void
shk_room_enter (ShkRoom *room, ShkPeer *peer, const ShkSecret *key)
{
  static const ShkPeerRoomHandlers handlers = { on_requested, deliver, on_left };
  ShkSide side;
  gboolean seated = find_side (room, key, &side);

  if (room->discarded || (!seated && room->state->phase == SHK_PHASE_CLOSED))
    {
      shk_peer_refuse (peer, SHK_NET_ERROR_NO_TABLE);
      return;
    }
  if (!seated && room->state->n_watchers >= room->owner->config.max_watchers)
    {
      shk_peer_refuse (peer, SHK_NET_ERROR_TOO_MANY_CONNECTIONS);
      return;
    }

  shk_peer_join (peer, key, &handlers, room);
  g_ptr_array_add (room->peers, peer);
  if (seated)
    {
      room->row.visited = get_date ();
      limit_seat (room, key);
      count_visitors (room);
      shk_table_rules_run_clock (room->state);
      watch_clock (room);
    }
  announce (room);
}

ShkTableRow *
shk_room_begin_storing (ShkRoom *room)
{
  ShkTableRow *row = g_memdup2 (&room->row, sizeof *row);

  row->home = g_strdup (row->home);
  row->chat = g_strdup (row->chat);
  row->state = NULL;
  if (!room->discarded)
    {
      g_autoptr (JsonNode) state = shk_state_write (room->state, NULL);

      row->state = json_to_string (state, FALSE);
    }

  room->stored_visit = row->visited;
  room->changed = FALSE;
  room->storing = TRUE;
  return row;
}

static gboolean
roll_back (ShkRoom *room)
{
  for (guint i = 0; i < room->peers->len; i++)
    shk_peer_refuse (room->peers->pdata[i], SHK_NET_ERROR_NOT_STORED);
  dismiss_peers (room);

  ShkTableState *state = room->row.state != NULL ? read_state (room->row.state) : NULL;

  if (state == NULL)
    return FALSE;

  shk_table_state_free (room->state);
  room->state = state;
  room->changed = room->discarded = FALSE;
  if (state->phase == SHK_PHASE_WAITING)
    room->row.keys[GUEST] = (ShkSecret){ 0 };
  announce (room);

  return TRUE;
}

gboolean
shk_room_end_storing (ShkRoom *room, const ShkTableRow *row, gboolean stored)
{
  room->storing = FALSE;
  if (!stored)
    return roll_back (room);

  g_free (room->row.state);
  room->row.state = g_strdup (row->state);
  announce (room);

  return row->state != NULL;
}

void
shk_room_discard (ShkRoom *room)
{
  for (guint i = 0; i < room->peers->len; i++)
    shk_peer_refuse (room->peers->pdata[i], SHK_NET_ERROR_NO_TABLE);
  shk_clock_stop (&room->state->clock);
  room->discarded = TRUE;
  mark_changed (room);
}

void
shk_room_sweep (ShkRoom *room)
{
  gint64 now = get_date ();
  gint64 expiry = room->owner->config.expiry;

  if (room->discarded)
    return;

  watch_clock (room);
  if (room->peers->len > room->state->n_watchers)
    room->row.visited = now;

  if (room->row.visited < now - expiry)
    shk_room_discard (room);
  else if (room->row.visited - room->stored_visit > expiry / VISIT_LAG_DIVISOR)
    mark_changed (room);
}

void
shk_room_suspend (ShkRoom *room)
{
  gboolean in_use = room->peers->len > 0 || room->state->clock.running;

  dismiss_peers (room);
  g_clear_handle_id (&room->flag_timer, g_source_remove);
  shk_clock_stop (&room->state->clock);
  if (in_use)
    mark_changed (room);
}
