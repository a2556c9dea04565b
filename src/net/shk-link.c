#include "net/shk-link.h"

#include "net/shk-message.h"

/* For frame headers and control frames. */
#define FRAMING_ALLOWANCE 1024
/* libsoup cuts the connection at once at its own limit, so that is set beyond the meter's. */
#define MAX_FRAME_SIZE (1 << 24)
#define LINGER_MS 1000
#define BURST_SECONDS 5

struct _ShkLink
{
  SoupWebsocketConnection *connection;
  ShkMeter *meter;
  gsize max_message;
  const ShkLinkHandlers *handlers;
  gpointer user_data;
  gboolean closing;
  guint end_timer;
};

static void
release (ShkLink *link)
{
  g_clear_handle_id (&link->end_timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (link->connection, link);
  shk_meter_set_overflow_func (link->meter, NULL, NULL);
  g_clear_object (&link->connection);
  g_clear_object (&link->meter);
}

static void
end (ShkLink *link)
{
  link->closing = TRUE;
  release (link);

  if (link->handlers != NULL)
    link->handlers->ended (link->user_data);
  else
    g_free (link);
}

static void
on_end_timer (gpointer user_data)
{
  ShkLink *link = user_data;

  link->end_timer = 0;
  /* Otherwise TLS could wait for ever to send its closing alert. */
  if (soup_websocket_connection_get_state (link->connection) != SOUP_WEBSOCKET_STATE_CLOSED)
    g_socket_shutdown (shk_meter_get_socket (link->meter), TRUE, TRUE, NULL);
  end (link);
}

static void
begin_closing (ShkLink *link)
{
  link->closing = TRUE;
  if (link->end_timer == 0)
    link->end_timer = g_timeout_add_once (LINGER_MS, on_end_timer, link);
}

static void
violate (ShkLink *link, ShkNetError code)
{
  if (!link->closing)
    link->handlers->violated (link->user_data, code);
}

static void
on_overflow (gpointer link)
{
  violate (link, SHK_NET_ERROR_TOO_LARGE);
}

static void
on_message (ShkLink *link, SoupWebsocketDataType type, GBytes *bytes)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (link->closing)
    return;

  shk_meter_allow (link->meter, link->max_message + FRAMING_ALLOWANCE);
  if (length > link->max_message)
    violate (link, SHK_NET_ERROR_TOO_LARGE);
  else if (type != SOUP_WEBSOCKET_DATA_TEXT)
    violate (link, SHK_NET_ERROR_BAD_MESSAGE);
  else
    link->handlers->received (link->user_data, text, length);
}

ShkLink *
shk_link_new (GIOStream *stream, ShkMeter *meter, SoupWebsocketConnectionType type)
{
  /* libsoup wants an address, and only hands it back. */
  g_autoptr (GUri) uri = g_uri_parse ("ws://localhost/", SOUP_HTTP_URI_FLAGS, NULL);
  ShkLink *link = g_new0 (ShkLink, 1);

  link->meter = g_object_ref (meter);
  link->max_message =
      type == SOUP_WEBSOCKET_CONNECTION_SERVER ? SHK_MAX_CLIENT_MESSAGE : SHK_MAX_HOST_MESSAGE;
  shk_meter_allow (meter, link->max_message + FRAMING_ALLOWANCE);
  shk_meter_set_overflow_func (meter, on_overflow, link);
  shk_meter_share_polling (meter);

  link->connection = soup_websocket_connection_new (stream, uri, type, NULL, NULL, NULL);
  soup_websocket_connection_set_max_incoming_payload_size (link->connection, MAX_FRAME_SIZE);
  g_signal_connect_swapped (link->connection, "message", G_CALLBACK (on_message), link);
  g_signal_connect_swapped (link->connection, "closing", G_CALLBACK (begin_closing), link);
  g_signal_connect_swapped (link->connection, "error", G_CALLBACK (begin_closing), link);
  g_signal_connect_swapped (link->connection, "closed", G_CALLBACK (end), link);

  return link;
}

ShkLink *
shk_link_new_direct (GSocketConnection *connection, SoupWebsocketConnectionType type)
{
  g_autoptr (ShkMeter) meter =
      shk_meter_new (G_IO_STREAM (connection), g_socket_connection_get_socket (connection));
  g_autoptr (GIOStream) stream = shk_meter_dup_stream (meter);

  return shk_link_new (stream, meter, type);
}

void
shk_link_set_handlers (ShkLink *link, const ShkLinkHandlers *handlers, gpointer user_data)
{
  link->handlers = handlers;
  link->user_data = user_data;
}

static gboolean
is_open (const ShkLink *link)
{
  return !link->closing
         && soup_websocket_connection_get_state (link->connection) == SOUP_WEBSOCKET_STATE_OPEN;
}

void
shk_link_close (ShkLink *link)
{
  if (link->closing)
    return;

  if (is_open (link))
    soup_websocket_connection_close (link->connection, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
  begin_closing (link);
}

void
shk_link_free (ShkLink *link)
{
  shk_link_close (link);
  link->handlers = NULL;
  if (link->connection == NULL)
    g_free (link);
}

gboolean
shk_link_is_congested (const ShkLink *link)
{
  return is_open (link)
         && g_socket_condition_check (shk_meter_get_socket (link->meter), G_IO_OUT) == 0;
}

void
shk_link_send (ShkLink *link, const char *text)
{
  if (is_open (link))
    soup_websocket_connection_send_text (link->connection, text);
}

gboolean
shk_rate_admit (ShkRate *rate, guint per_second)
{
  gint64 now = g_get_monotonic_time ();

  if (rate->full_at - now >= BURST_SECONDS * G_TIME_SPAN_SECOND)
    return FALSE;

  rate->full_at = MAX (rate->full_at, now) + G_TIME_SPAN_SECOND / per_second;
  return TRUE;
}
