#include "net/shk-peer.h"

#include "net/shk-invite.h"

/* A peer that falls this far behind gets only the latest state, once it catches up. */
#define MAX_UNACKNOWLEDGED 16
/* Each arrival and departure sends everyone a state, and clients drop a host that sends too many.
 */
#define MAX_STATES_PER_SECOND (SHK_MAX_HOST_RATE / 2)

struct _ShkPeer
{
  ShkLink *link;
  char *origin;
  const ShkHostConfig *config;
  const ShkPeerHandlers *handlers;
  gpointer user_data;

  /* NULL before it has joined a room, and after it is dismissed. */
  gpointer room;
  const ShkPeerRoomHandlers *room_handlers;
  ShkSecret key;
  char *verified_name;
  guint version;
  gboolean welcomed;
  gboolean asked_for_code;
  gboolean needs_state;

  ShkRate rate;
  ShkRate state_rate;
  guint n_sent;
  guint n_acknowledged;
  gint64 last_sent;
  /* Since when its first message or an acknowledgement has been awaited; otherwise 0. */
  gint64 awaited_since;
};

static void
transmit (ShkPeer *peer, JsonNode *message)
{
  peer->last_sent = g_get_monotonic_time ();
  if (peer->awaited_since == 0)
    peer->awaited_since = peer->last_sent;

  json_object_set_int_member (json_node_get_object (message), "seq", ++peer->n_sent);

  g_autofree char *text = json_to_string (message, FALSE);

  shk_link_send (peer->link, text);
}

/* A visitor can acknowledge messages without reading them, so the socket is checked too. */
static void
send_unless_congested (ShkPeer *peer, JsonNode *message)
{
  if (shk_link_is_congested (peer->link))
    shk_peer_refuse (peer, SHK_NET_ERROR_TOO_SLOW);
  else
    transmit (peer, message);
}

static void
ping (ShkPeer *peer)
{
  g_autoptr (JsonBuilder) json = shk_json_begin ("ping");
  g_autoptr (JsonNode) message = shk_json_end (json);

  send_unless_congested (peer, message);
}

/* Only once on a connection, since making codes could otherwise keep the host busy. */
static void
send_qr_code (ShkPeer *peer, const char *link)
{
  g_auto (GStrv) rows = peer->asked_for_code ? NULL : shk_invite_draw_qr_code (link);

  peer->asked_for_code = TRUE;
  if (rows == NULL)
    return;

  g_autoptr (JsonBuilder) json = shk_json_begin ("qr-code");

  json_builder_begin_array (json_builder_set_member_name (json, "rows"));
  for (char **row = rows; *row != NULL; row++)
    json_builder_add_string_value (json, *row);

  g_autoptr (JsonNode) message = shk_json_end (json_builder_end_array (json));

  send_unless_congested (peer, message);
}

void
shk_peer_refuse (ShkPeer *peer, ShkNetError code)
{
  g_autoptr (JsonBuilder) json = shk_json_begin ("error");
  gboolean fatal = shk_net_error_is_fatal (code);

  shk_json_add_string (json, "code", shk_net_error_get_keyword (code));
  shk_json_add_string (json, "message", shk_net_error_get_english (code));
  shk_json_add_boolean (json, "fatal", fatal);
  shk_json_add_boolean (json, "creates", peer->config->creating);

  g_autoptr (JsonNode) message = shk_json_end (json);

  if (fatal)
    {
      transmit (peer, message);
      shk_link_close (peer->link);
    }
  else
    {
      send_unless_congested (peer, message);
      peer->needs_state = TRUE;
    }
}

void
shk_peer_queue_state (ShkPeer *peer)
{
  peer->needs_state = TRUE;
}

gboolean
shk_peer_claim_state (ShkPeer *peer)
{
  return peer->needs_state && peer->n_sent - peer->n_acknowledged < MAX_UNACKNOWLEDGED
         && shk_rate_admit (&peer->state_rate, MAX_STATES_PER_SECOND);
}

static void
welcome (ShkPeer *peer, const ShkSecret *table)
{
  g_autoptr (JsonBuilder) json = shk_json_begin ("welcome");

  shk_json_add_int (json, "version", peer->version);
  shk_json_add_string (json, "table", table->text);
  shk_json_add_string (json, "key", peer->key.text);
  shk_json_add_boolean (json, "pings", TRUE);
  shk_json_add_boolean (json, "creates", peer->config->creating);
  if (peer->verified_name != NULL)
    shk_json_add_string (json, "name", peer->verified_name);

  g_autoptr (JsonNode) message = shk_json_end (json);

  send_unless_congested (peer, message);
  peer->welcomed = TRUE;
}

void
shk_peer_send_state (ShkPeer *peer, const ShkSecret *table, JsonNode *state)
{
  if (!peer->welcomed)
    welcome (peer, table);

  send_unless_congested (peer, state);
  peer->needs_state = FALSE;
}

/* FALSE if @seq was already acknowledged, or never sent. */
static gboolean
acknowledge (ShkPeer *peer, guint seq)
{
  if (peer->room == NULL || seq <= peer->n_acknowledged || seq > peer->n_sent)
    return FALSE;

  peer->n_acknowledged = seq;
  peer->awaited_since = seq < peer->n_sent ? g_get_monotonic_time () : 0;
  if (peer->needs_state)
    peer->room_handlers->ready (peer->room);

  return TRUE;
}

static void
dispatch (ShkPeer *peer, const ShkMessage *message)
{
  gboolean opens = message->type == SHK_MESSAGE_CREATE || message->type == SHK_MESSAGE_JOIN;

  if (opens != (peer->room == NULL))
    shk_peer_refuse (peer, SHK_NET_ERROR_BAD_MESSAGE);
  else if (opens)
    {
      peer->awaited_since = 0;
      peer->version = message->version;
      peer->handlers->arrived (peer->user_data, peer, message);
    }
  else if (message->type == SHK_MESSAGE_PING)
    ping (peer);
  else if (message->type == SHK_MESSAGE_QR_CODE)
    send_qr_code (peer, message->text);
  else if (message->type != SHK_MESSAGE_ACK)
    peer->room_handlers->requested (peer->room, peer, message);
}

static void
on_received (gpointer user_data, const char *text, gsize length)
{
  ShkPeer *peer = user_data;
  g_autoptr (GError) error = NULL;
  ShkMessage message;

  if (!shk_message_parse (text, length, &message, &error))
    shk_peer_refuse (peer, error->code);
  /* The host decides how many acknowledgements are due, so those do not count towards the rate. */
  else if (message.type == SHK_MESSAGE_ACK && acknowledge (peer, message.seq))
    return;
  else if (!shk_rate_admit (&peer->rate, peer->config->max_messages_per_second))
    shk_peer_refuse (peer, SHK_NET_ERROR_TOO_FAST);
  else
    dispatch (peer, &message);
}

static void
on_violated (gpointer peer, ShkNetError code)
{
  shk_peer_refuse (peer, code);
}

static void
on_ended (gpointer user_data)
{
  ShkPeer *peer = user_data;

  peer->handlers->ended (peer->user_data, peer);
}

ShkPeer *
shk_peer_new (ShkLink *link,
              const char *origin,
              const ShkHostConfig *config,
              const ShkPeerHandlers *handlers,
              gpointer user_data)
{
  static const ShkLinkHandlers link_handlers = { on_received, on_violated, on_ended };
  ShkPeer *peer = g_new0 (ShkPeer, 1);

  peer->link = link;
  peer->origin = g_strdup (origin);
  peer->config = config;
  peer->handlers = handlers;
  peer->user_data = user_data;
  peer->awaited_since = peer->last_sent = g_get_monotonic_time ();
  shk_link_set_handlers (link, &link_handlers, peer);

  return peer;
}

void
shk_peer_free (ShkPeer *peer)
{
  if (peer->room != NULL)
    peer->room_handlers->left (peer->room, peer);
  shk_link_free (peer->link);
  g_free (peer->origin);
  g_free (peer->verified_name);
  g_free (peer);
}

const char *
shk_peer_get_origin (const ShkPeer *peer)
{
  return peer->origin;
}

void
shk_peer_set_verified_name (ShkPeer *peer, const char *name)
{
  g_free (peer->verified_name);
  peer->verified_name = g_strdup (name);
}

const char *
shk_peer_get_verified_name (const ShkPeer *peer)
{
  return peer->verified_name;
}

void
shk_peer_join (ShkPeer *peer,
               const ShkSecret *key,
               const ShkPeerRoomHandlers *handlers,
               gpointer room)
{
  peer->key = *key;
  peer->room_handlers = handlers;
  peer->room = room;
}

const ShkSecret *
shk_peer_get_key (const ShkPeer *peer)
{
  return &peer->key;
}

void
shk_peer_close (ShkPeer *peer)
{
  shk_link_close (peer->link);
}

void
shk_peer_dismiss (ShkPeer *peer)
{
  shk_peer_close (peer);
  peer->room = NULL;
}

void
shk_peer_sweep (ShkPeer *peer)
{
  const ShkHostConfig *config = peer->config;
  gint64 now = g_get_monotonic_time ();

  if (peer->room != NULL && peer->needs_state)
    peer->room_handlers->ready (peer->room);

  if (peer->awaited_since != 0
      && now - peer->awaited_since > config->patience * G_TIME_SPAN_MILLISECOND)
    shk_peer_refuse (peer, SHK_NET_ERROR_TOO_SLOW);
  else if (peer->room != NULL
           && now - peer->last_sent >= config->ping_interval * G_TIME_SPAN_MILLISECOND)
    ping (peer);
}
