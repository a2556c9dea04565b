#include "net/shk-connection.h"

#include "net/shk-dial.h"

#define TIMEOUT_MS 25000
#define ANSWER_MS 2000
/* An urgent attempt that meets silence is given up this soon, and each further one twice as late,
 * so that a slow network gets through too. */
#define FIRST_ATTEMPT_MS 1500
#define FIRST_RETRY_MS 250
#define LAST_RETRY_MS 8000
#define LAST_URGENT_RETRY_MS 1500
/* A connection that lasts this long starts the back-off afresh. */
#define STEADY_TIME (10 * G_TIME_SPAN_SECOND)

struct _ShkConnection
{
  /* One of these is set. */
  char *base;
  ShkHost *host;
  const ShkConnectionHandlers *handlers;
  gpointer user_data;

  GCancellable *dialing;
  ShkLink *link;
  gint64 linked_at;
  guint n_received;
  ShkRate rate;
  /* Runs until the timeout, or until the next attempt. */
  guint timer;
  gboolean urgent;
  gboolean timed_out;
  /* These are in milliseconds. */
  guint timeout;
  guint answer_time;
  guint attempt_time;
  guint retry_delay;
};

ShkConnection *
shk_connection_new (const char *base,
                    ShkHost *host,
                    const ShkConnectionHandlers *handlers,
                    gpointer user_data)
{
  ShkConnection *self = g_new0 (ShkConnection, 1);

  self->base = g_strdup (base);
  g_set_object (&self->host, host);
  self->handlers = handlers;
  self->user_data = user_data;
  self->timeout = TIMEOUT_MS;
  /* Nothing is lost on the way to a host in this process. */
  self->answer_time = base != NULL ? ANSWER_MS : TIMEOUT_MS;
  self->attempt_time = FIRST_ATTEMPT_MS;

  return self;
}

void
shk_connection_free (ShkConnection *self)
{
  shk_connection_close (self);
  g_free (self->base);
  g_clear_object (&self->host);
  g_free (self);
}

void
shk_connection_close (ShkConnection *self)
{
  g_cancellable_cancel (self->dialing);
  g_clear_object (&self->dialing);
  g_clear_pointer (&self->link, shk_link_free);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
set_timer (ShkConnection *self, guint delay, GSourceOnceFunc function)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (delay, function, self);
}

static void
on_timeout (gpointer user_data)
{
  ShkConnection *self = user_data;

  self->timer = 0;
  self->timed_out = TRUE;
  self->handlers->lost (self->user_data,
                        self->link != NULL ? SHK_NET_ERROR_LOST : SHK_NET_ERROR_UNREACHABLE);
}

void
shk_connection_keep_alive (ShkConnection *self)
{
  self->attempt_time = FIRST_ATTEMPT_MS;
  set_timer (self, self->timeout, on_timeout);
}

void
shk_connection_expect_answer (ShkConnection *self)
{
  set_timer (self, self->answer_time, on_timeout);
}

static void
probe (gpointer user_data)
{
  ShkConnection *self = user_data;

  self->timer = 0;
  shk_connection_send (self, &(ShkMessage){ .type = SHK_MESSAGE_PING });
  shk_connection_expect_answer (self);
}

void
shk_connection_probe_later (ShkConnection *self)
{
  self->attempt_time = FIRST_ATTEMPT_MS;
  set_timer (self, self->answer_time, probe);
}

void
shk_connection_set_urgent (ShkConnection *self, gboolean urgent)
{
  self->urgent = urgent && self->base != NULL;
}

void
shk_connection_set_timeout (ShkConnection *self, guint milliseconds)
{
  self->timeout = self->answer_time = milliseconds;
}

void
shk_connection_send (ShkConnection *self, const ShkMessage *message)
{
  g_autofree char *text = shk_message_format (message);

  if (shk_link_is_congested (self->link))
    shk_link_close (self->link);
  shk_link_send (self->link, text);
}

static void
on_violated (gpointer user_data, ShkNetError code)
{
  ShkConnection *self = user_data;

  self->handlers->failed (self->user_data, SHK_NET_ERROR_BAD_HOST);
}

static void
on_received (gpointer user_data, const char *text, gsize length)
{
  ShkConnection *self = user_data;
  g_autoptr (JsonObject) object = shk_json_parse (text, length);
  const char *type =
      object != NULL ? shk_json_get_string (json_object_get_member (object, "type")) : NULL;
  ShkMessage ack = { .type = SHK_MESSAGE_ACK };

  if (type == NULL || !shk_rate_admit (&self->rate, SHK_MAX_HOST_RATE)
      || !shk_json_get_uint (json_object_get_member (object, "seq"), &ack.seq)
      || ack.seq != ++self->n_received)
    {
      self->handlers->failed (self->user_data, SHK_NET_ERROR_BAD_HOST);
      return;
    }

  shk_connection_send (self, &ack);
  self->handlers->received (self->user_data, type, object);
}

static void
on_ended (gpointer user_data)
{
  ShkConnection *self = user_data;

  self->handlers->lost (self->user_data, SHK_NET_ERROR_LOST);
}

static void
take_link (ShkConnection *self, ShkLink *link)
{
  static const ShkLinkHandlers handlers = { on_received, on_violated, on_ended };

  self->link = link;
  self->linked_at = g_get_monotonic_time ();
  self->n_received = 0;
  self->rate = (ShkRate){ 0 };
  shk_link_set_handlers (link, &handlers, self);
  self->handlers->opened (self->user_data);
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* After a cancellation it may have been freed. */
  ShkConnection *self = user_data;
  g_autoptr (GError) error = NULL;
  ShkLink *link = shk_dial_finish (result, &error);

  if (link != NULL)
    take_link (self, link);
  else if (error->domain == SHK_NET_ERROR)
    self->handlers->lost (self->user_data, error->code);
}

static void
connect_now (gpointer user_data)
{
  ShkConnection *self = user_data;

  self->timer =
      g_timeout_add_once (self->urgent ? self->attempt_time : self->timeout, on_timeout, self);
  self->timed_out = FALSE;
  if (self->urgent)
    self->attempt_time = MIN (2 * self->attempt_time, TIMEOUT_MS);
  if (self->base != NULL)
    {
      self->dialing = g_cancellable_new ();
      shk_dial_async (self->base, NULL, self->dialing, on_dialed, self);
      return;
    }

  g_autoptr (GSocketConnection) connection = shk_host_connect (self->host, NULL);

  if (connection != NULL)
    take_link (self, shk_link_new_direct (connection, SOUP_WEBSOCKET_CONNECTION_CLIENT));
  else
    self->handlers->failed (self->user_data, SHK_NET_ERROR_UNREACHABLE);
}

void
shk_connection_open (ShkConnection *self)
{
  shk_connection_close (self);
  self->retry_delay = 0;
  set_timer (self, 0, connect_now);
}

void
shk_connection_open_later (ShkConnection *self)
{
  /* A timeout was pause enough. */
  if (self->urgent && self->timed_out)
    {
      shk_connection_open (self);
      return;
    }

  if (self->link != NULL && g_get_monotonic_time () - self->linked_at > STEADY_TIME)
    self->retry_delay = 0;
  self->retry_delay = CLAMP (self->retry_delay * 2, FIRST_RETRY_MS,
                             self->urgent ? LAST_URGENT_RETRY_MS : LAST_RETRY_MS);

  shk_connection_close (self);
  /* Spread out, so that a host that restarts is not met by everyone at once. */
  set_timer (self, self->retry_delay * g_random_double_range (0.5, 1), connect_now);
}
