#include "net/shk-client-private.h"
#include "net/shk-state-reader.h"
#include "rules/shk-notation.h"

struct _ShkClient
{
  GObject parent_instance;

  ShkConnection *connection;
  /* The first message of each connection: "create", and then "join" once there is a table. */
  ShkMessage opening;
  gboolean welcomed;
  gboolean answers_pings;
  ShkTableState *state;
  /* Its type is "move" until the host has answered it. */
  ShkMessage move;
  /* Whether it was sent again. If the first copy arrives after all, the second is refused. */
  gboolean move_repeated;
  ShkClientStatus status;
  GError *error;
};

G_DEFINE_FINAL_TYPE (ShkClient, shk_client, G_TYPE_OBJECT)

/* Takes @error, which may be NULL. */
static void
set_status (ShkClient *self, ShkClientStatus status, GError *error)
{
  gboolean same = status == self->status
                  && (error != NULL ? g_error_matches (self->error, error->domain, error->code)
                                    : self->error == NULL);

  g_clear_error (&self->error);
  self->error = error;
  self->status = status;
  if (!same)
    g_signal_emit_by_name (self, "status-changed");
}

static void
give_up (gpointer user_data, ShkNetError code)
{
  ShkClient *self = user_data;

  shk_connection_close (self->connection);
  set_status (self, SHK_CLIENT_FAILED, shk_net_error_new (code));
}

static gboolean
has_unanswered_move (ShkClient *self)
{
  return self->move.type == SHK_MESSAGE_MOVE;
}

static gboolean
plays_on_clock (ShkClient *self)
{
  const ShkTableState *state = self->state;

  return state != NULL && state->seated && state->phase == SHK_PHASE_PLAYING
         && state->control.base > 0;
}

/* A network can fail in silence, and the opponent's move would then start a clock unseen. */
static void
expect_news (ShkClient *self)
{
  if (has_unanswered_move (self))
    return;

  if (self->answers_pings && plays_on_clock (self) && !shk_table_state_is_own_turn (self->state))
    shk_connection_probe_later (self->connection);
  else
    shk_connection_keep_alive (self->connection);
}

static void
send_move (ShkClient *self)
{
  shk_connection_send (self->connection, &self->move);
  shk_connection_expect_answer (self->connection);
}

/* Without a key there is no seat to come back to, so the failure is reported at once. */
static void
lose_connection (gpointer user_data, ShkNetError code)
{
  ShkClient *self = user_data;

  if (!shk_secret_is_set (&self->opening.key))
    {
      give_up (self, code);
      return;
    }

  gboolean holds_up_move = has_unanswered_move (self)
                           && (code == SHK_NET_ERROR_LOST || code == SHK_NET_ERROR_UNREACHABLE);

  shk_connection_set_urgent (self->connection, has_unanswered_move (self) || plays_on_clock (self));
  shk_connection_open_later (self->connection);
  set_status (self, SHK_CLIENT_RECONNECTING,
              shk_net_error_new (holds_up_move ? SHK_NET_ERROR_MOVE_HELD_UP : code));
}

static gboolean
take_welcome (ShkClient *self, JsonObject *object)
{
  ShkMessage join = { .type = SHK_MESSAGE_JOIN };
  guint version;

  if (self->welcomed || !shk_json_get_uint (json_object_get_member (object, "version"), &version)
      || version < SHK_FIRST_PROTOCOL_VERSION || version > SHK_PROTOCOL_VERSION
      || !shk_secret_parse (shk_json_get_string (json_object_get_member (object, "table")),
                            &join.table)
      || !shk_secret_parse (shk_json_get_string (json_object_get_member (object, "key")), &join.key)
      || (self->opening.type == SHK_MESSAGE_JOIN
          && !shk_secret_equal (&join.table, &self->opening.table)))
    return FALSE;

  self->welcomed = TRUE;
  self->opening = join;
  shk_json_get_boolean (json_object_get_member (object, "pings"), &self->answers_pings);

  return TRUE;
}

static gboolean
take_state (ShkClient *self, JsonObject *object)
{
  g_autoptr (ShkTableState) state = self->welcomed ? shk_state_read (object) : NULL;

  if (state == NULL || (self->state != NULL && !shk_state_follows (state, self->state)))
    return FALSE;

  if (!shk_table_state_is_own_turn (state) || self->move.game != state->number
      || self->move.ply != shk_game_get_n_plies (state->game))
    self->move = (ShkMessage){ 0 };
  if (self->status != SHK_CLIENT_CONNECTED)
    {
      self->move_repeated = has_unanswered_move (self);
      if (self->move_repeated)
        send_move (self);
    }

  /* Handlers of either signal see both the new state and the new status. */
  ShkClientStatus status =
      state->phase == SHK_PHASE_CLOSED ? SHK_CLIENT_ENDED : SHK_CLIENT_CONNECTED;

  g_clear_pointer (&self->state, shk_table_state_free);
  self->state = g_steal_pointer (&state);
  expect_news (self);
  if (status == SHK_CLIENT_ENDED)
    shk_connection_close (self->connection);
  set_status (self, status, NULL);
  g_signal_emit_by_name (self, "changed");

  return TRUE;
}

static void
take_refusal (ShkClient *self, ShkNetError code)
{
  g_autoptr (GError) error = shk_net_error_new (code);

  if (self->move_repeated && (code == SHK_NET_ERROR_STALE || code == SHK_NET_ERROR_NOT_NOW))
    {
      self->move_repeated = FALSE;
      return;
    }

  /* Any refusal but "not-now", which may be of another request, answers the move. */
  if (code != SHK_NET_ERROR_NOT_NOW)
    self->move = (ShkMessage){ 0 };
  g_signal_emit_by_name (self, "refused", error);
}

static gboolean
take_error (ShkClient *self, JsonObject *object)
{
  const char *keyword = shk_json_get_string (json_object_get_member (object, "code"));
  gboolean fatal;

  if (keyword == NULL || !shk_json_get_boolean (json_object_get_member (object, "fatal"), &fatal))
    return FALSE;

  ShkNetError code = shk_net_error_from_keyword (keyword);

  if (!fatal)
    take_refusal (self, code);
  /* Reconnecting would push another window out of the seat, and so on for ever. */
  else if (code == SHK_NET_ERROR_TOO_MANY_CONNECTIONS && self->welcomed)
    give_up (self, SHK_NET_ERROR_DISPLACED);
  else if (code == SHK_NET_ERROR_TOO_SLOW || code == SHK_NET_ERROR_TOO_FAST
           || code == SHK_NET_ERROR_NOT_STORED || code == SHK_NET_ERROR_TOO_MANY_CONNECTIONS)
    lose_connection (self, code);
  else
    give_up (self, code);

  return TRUE;
}

static gboolean
take_message (ShkClient *self, const char *type, JsonObject *object)
{
  /* Until the first state the attempt's timeout runs on, or pings could put it off for ever. */
  if (self->status == SHK_CLIENT_CONNECTED)
    expect_news (self);

  if (g_str_equal (type, "welcome"))
    return take_welcome (self, object);
  if (g_str_equal (type, "state"))
    return take_state (self, object);
  if (g_str_equal (type, "error"))
    return take_error (self, object);

  return g_str_equal (type, "ping");
}

static void
on_received (gpointer user_data, const char *type, JsonObject *object)
{
  /* A signal's handler may drop the last reference. */
  g_autoptr (ShkClient) self = g_object_ref (user_data);

  if (!take_message (self, type, object))
    give_up (self, SHK_NET_ERROR_BAD_HOST);
}

static void
on_opened (gpointer user_data)
{
  ShkClient *self = user_data;

  self->welcomed = FALSE;
  shk_connection_send (self->connection, &self->opening);
}

static void
shk_client_finalize (GObject *object)
{
  ShkClient *self = SHK_CLIENT (object);

  g_clear_pointer (&self->connection, shk_connection_free);
  g_clear_pointer (&self->state, shk_table_state_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (shk_client_parent_class)->finalize (object);
}

static void
add_signal (const char *name)
{
  g_signal_new (name, SHK_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
shk_client_class_init (ShkClientClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_client_finalize;

  add_signal ("changed");
  add_signal ("status-changed");
  g_signal_new ("refused", SHK_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
}

static void
shk_client_init (ShkClient *self)
{
}

static ShkClient *
client_new (const char *base, ShkHost *host, ShkMessage opening)
{
  static const ShkConnectionHandlers handlers = { on_opened, on_received, lose_connection,
                                                  give_up };
  ShkClient *self = g_object_new (SHK_TYPE_CLIENT, NULL);

  self->opening = opening;
  self->connection = shk_connection_new (base, host, &handlers, self);
  shk_connection_open (self->connection);

  return self;
}

ShkClient *
shk_client_new_create (const char *base, const ShkTableOptions *options)
{
  g_return_val_if_fail (base != NULL && options != NULL, NULL);

  return client_new (base, NULL, shk_message_for_create (options));
}

static ShkMessage
make_join (const char *table, const char *key)
{
  ShkMessage join = { .type = SHK_MESSAGE_JOIN };

  shk_secret_parse (table, &join.table);
  shk_secret_parse (key, &join.key);

  return join;
}

ShkClient *
shk_client_new_join (const char *base, const char *table, const char *key)
{
  g_return_val_if_fail (base != NULL && table != NULL, NULL);

  return client_new (base, NULL, make_join (table, key));
}

ShkClient *
shk_client_new_local (ShkHost *host)
{
  const ShkOwnTable *own = shk_host_get_own_table (host);

  g_return_val_if_fail (own != NULL, NULL);

  return client_new (NULL, host, make_join (own->table, own->key));
}

ShkConnection *
shk_client_get_connection (ShkClient *self)
{
  return self->connection;
}

ShkClientStatus
shk_client_get_status (ShkClient *self)
{
  g_return_val_if_fail (SHK_IS_CLIENT (self), SHK_CLIENT_FAILED);

  return self->status;
}

const GError *
shk_client_get_error (ShkClient *self)
{
  g_return_val_if_fail (SHK_IS_CLIENT (self), NULL);

  return self->error;
}

const char *
shk_client_get_table (ShkClient *self)
{
  g_return_val_if_fail (SHK_IS_CLIENT (self), NULL);

  return shk_secret_is_set (&self->opening.table) ? self->opening.table.text : NULL;
}

const char *
shk_client_get_key (ShkClient *self)
{
  g_return_val_if_fail (SHK_IS_CLIENT (self), NULL);

  return shk_secret_is_set (&self->opening.key) ? self->opening.key.text : NULL;
}

const ShkTableState *
shk_client_get_state (ShkClient *self)
{
  g_return_val_if_fail (SHK_IS_CLIENT (self), NULL);

  return self->state;
}

static gboolean
request (ShkClient *self, ShkMessage message)
{
  g_return_val_if_fail (SHK_IS_CLIENT (self), FALSE);

  if (self->status != SHK_CLIENT_CONNECTED || self->state == NULL)
    return FALSE;

  message.game = self->state->number;
  self->move_repeated = FALSE;
  shk_connection_send (self->connection, &message);

  return TRUE;
}

void
shk_client_move (ShkClient *self, const ShkRoute *route)
{
  g_return_if_fail (SHK_IS_CLIENT (self) && self->state != NULL);

  g_autofree char *text = shk_notation_format (route);

  self->move = (ShkMessage){
    .type = SHK_MESSAGE_MOVE,
    .game = self->state->number,
    .ply = shk_game_get_n_plies (self->state->game),
  };
  g_strlcpy (self->move.route, text, sizeof self->move.route);
  self->move_repeated = FALSE;
  if (self->status == SHK_CLIENT_CONNECTED)
    send_move (self);
}

gboolean
shk_client_sit (ShkClient *self, const char *name)
{
  ShkMessage message = { .type = SHK_MESSAGE_SIT };

  shk_name_tidy (message.name, name);
  return request (self, message);
}

gboolean
shk_client_ask (ShkClient *self, ShkWish wish)
{
  static const ShkMessageType types[] = {
    [SHK_WISH_RESIGN] = SHK_MESSAGE_RESIGN,
    [SHK_WISH_OFFER_DRAW] = SHK_MESSAGE_OFFER_DRAW,
    [SHK_WISH_ACCEPT_DRAW] = SHK_MESSAGE_ANSWER_DRAW,
    [SHK_WISH_DECLINE_DRAW] = SHK_MESSAGE_ANSWER_DRAW,
    [SHK_WISH_REMATCH] = SHK_MESSAGE_REMATCH,
  };

  return request (self,
                  (ShkMessage){ .type = types[wish], .accept = wish == SHK_WISH_ACCEPT_DRAW });
}

gboolean
shk_client_close_table (ShkClient *self)
{
  gboolean waiting = self->state != NULL && self->state->phase == SHK_PHASE_WAITING;

  return request (self, (ShkMessage){ .type = SHK_MESSAGE_CLOSE, .cancel = waiting });
}

void
shk_client_retry (ShkClient *self)
{
  g_return_if_fail (SHK_IS_CLIENT (self));

  if (self->status != SHK_CLIENT_RECONNECTING && self->status != SHK_CLIENT_FAILED)
    return;

  shk_connection_open (self->connection);
  if (self->status == SHK_CLIENT_FAILED && self->state == NULL)
    set_status (self, SHK_CLIENT_CONNECTING, NULL);
  else
    set_status (self, SHK_CLIENT_RECONNECTING, g_error_copy (self->error));
}
