#include "net/shk-listener.h"

#include "net/shk-guest-page.h"

#define MAX_REQUEST_SIZE 16384
#define BACKLOG 1024
#define IPV6_NETWORK_BYTES 7

typedef struct
{
  ShkMeter *meter;
  GIOStream *stream;
  /* Identifies this socket in libsoup's requests. */
  GSocketAddress *remote;
  char *origin;
  gint64 accepted;
  gboolean handed_over;
} Caller;

struct _ShkListener
{
  const ShkHostConfig *config;
  ShkListenerFunc admit;
  gpointer user_data;
  GSocket *socket;
  GSocketAddress *address;
  /* NULL while accepting fails. */
  GSource *source;
  SoupServer *server;
  /* Each Caller, by its @remote. */
  GHashTable *callers;
};

static void
caller_free (gpointer data)
{
  Caller *caller = data;

  g_object_unref (caller->stream);
  g_object_unref (caller->meter);
  g_object_unref (caller->remote);
  g_free (caller->origin);
  g_free (caller);
}

/* A provider gives one household a whole IPv6 /56, so that counts as one address. */
static char *
describe_origin (GInetAddress *address)
{
  static const guint8 ipv4_prefix[12] = { [10] = 0xFF, [11] = 0xFF };
  const guint8 *bytes = g_inet_address_to_bytes (address);
  guint8 network[16] = { 0 };
  g_autoptr (GInetAddress) origin = NULL;

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return g_inet_address_to_string (address);

  memcpy (network, bytes, IPV6_NETWORK_BYTES);
  if (memcmp (bytes, ipv4_prefix, sizeof ipv4_prefix) == 0)
    origin = g_inet_address_new_from_bytes (bytes + sizeof ipv4_prefix, G_SOCKET_FAMILY_IPV4);
  else
    origin = g_inet_address_new_from_bytes (network, G_SOCKET_FAMILY_IPV6);

  return g_inet_address_to_string (origin);
}

/* Only the last entry is from the proxy; the visitor may have forged the others. */
static char *
find_forwarded_origin (SoupServerMessage *message)
{
  const char *list = soup_message_headers_get_list (
      soup_server_message_get_request_headers (message), "X-Forwarded-For");

  if (list == NULL)
    return NULL;

  const char *comma = strrchr (list, ',');
  g_autofree char *last = g_strstrip (g_strdup (comma != NULL ? comma + 1 : list));
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (last);

  return address != NULL ? describe_origin (address) : NULL;
}

static void
on_upgraded (SoupServerMessage *message, ShkListener *listener)
{
  Caller *caller =
      g_hash_table_lookup (listener->callers, soup_server_message_get_remote_address (message));
  g_autofree char *forwarded =
      listener->config->behind_proxy ? find_forwarded_origin (message) : NULL;

  if (caller == NULL || soup_server_message_get_status (message) != SOUP_STATUS_SWITCHING_PROTOCOLS)
    return;

  g_autoptr (SoupServerMessage) held = g_object_ref (message);

  /* A client says nothing more until it is answered, so libsoup's buffered stream is empty. */
  g_object_unref (soup_server_message_steal_connection (held));

  caller->handed_over = TRUE;
  listener->admit (listener->user_data,
                   shk_link_new (caller->stream, caller->meter, SOUP_WEBSOCKET_CONNECTION_SERVER),
                   forwarded != NULL ? forwarded : caller->origin);
}

static void
on_request (SoupServer *server,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer listener)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);
  const char *method = soup_server_message_get_method (message);

  shk_guest_page_protect (message, ((ShkListener *) listener)->config->framer);

  if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD)
    {
      soup_message_headers_replace (headers, "Allow", "GET, HEAD");
      soup_server_message_set_status (message, SOUP_STATUS_METHOD_NOT_ALLOWED, NULL);
    }
  else if (!g_str_equal (path, "/ws"))
    shk_guest_page_serve (message, path);
  else if (!shk_guest_page_check_origin (message))
    soup_server_message_set_status (message, SOUP_STATUS_FORBIDDEN, NULL);
  /* No extension is accepted: compression would cost about 100 kB for each connection. */
  else if (soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL))
    g_signal_connect (message, "wrote-informational", G_CALLBACK (on_upgraded), listener);

  /* An upgrade has its own Connection header, and strict clients refuse a second. */
  if (soup_server_message_get_status (message) != SOUP_STATUS_SWITCHING_PROTOCOLS)
    soup_message_headers_replace (headers, "Connection", "close");
}

/* Also removes the closed sockets. */
static gboolean
has_room (ShkListener *listener, const char *origin)
{
  const ShkHostConfig *config = listener->config;
  GHashTableIter iter;
  Caller *caller;
  guint n_alike = 0;

  g_hash_table_iter_init (&iter, listener->callers);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &caller))
    if (g_socket_is_closed (shk_meter_get_socket (caller->meter)))
      g_hash_table_iter_remove (&iter);
    else if (!config->behind_proxy && g_str_equal (caller->origin, origin))
      n_alike++;

  return g_hash_table_size (listener->callers) < config->max_connections + SHK_SPARE_SOCKETS
         && n_alike < config->max_connections_per_address + SHK_SPARE_SOCKETS_PER_ADDRESS;
}

static void
turn_away (GSocket *socket)
{
  static const char answer[] = "HTTP/1.1 503 Too Many Connections\r\n"
                               "Connection: close\r\nContent-Length: 0\r\n\r\n";

  g_socket_send_with_blocking (socket, answer, strlen (answer), FALSE, NULL, NULL);
}

static void
receive (ShkListener *listener, GSocket *socket, GSocketAddress *remote)
{
  g_autofree char *origin =
      describe_origin (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (remote)));

  if (!has_room (listener, origin))
    {
      turn_away (socket);
      return;
    }

  g_autoptr (GSocketConnection) connection = g_socket_connection_factory_create_connection (socket);
  Caller *caller = g_new0 (Caller, 1);

  caller->meter = shk_meter_new (G_IO_STREAM (connection), socket);
  caller->stream = shk_meter_dup_stream (caller->meter);
  caller->remote = g_object_ref (remote);
  caller->origin = g_steal_pointer (&origin);
  caller->accepted = g_get_monotonic_time ();
  shk_meter_allow (caller->meter, MAX_REQUEST_SIZE);
  g_hash_table_insert (listener->callers, remote, caller);

  soup_server_accept_iostream (listener->server, caller->stream, listener->address, remote, NULL);
}

static gboolean
on_incoming (GSocket *server_socket, GIOCondition condition, gpointer user_data)
{
  ShkListener *listener = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocket) socket = g_socket_accept (server_socket, NULL, &error);
  g_autoptr (GSocketAddress) remote =
      socket != NULL ? g_socket_get_remote_address (socket, NULL) : NULL;

  if (remote != NULL)
    receive (listener, socket, remote);

  /* Out of descriptors, the socket would stay ready and spin. The next sweep tries again. */
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    g_clear_pointer (&listener->source, g_source_unref);

  return listener->source != NULL;
}

static void
start_accepting (ShkListener *listener)
{
  listener->source = g_socket_create_source (listener->socket, G_IO_IN, NULL);
  g_source_set_callback (listener->source, G_SOURCE_FUNC (on_incoming), listener, NULL);
  g_source_attach (listener->source, NULL);
}

static GSocket *
open_socket (GSocketAddress *address, GError **error)
{
  g_autoptr (GSocket) socket = g_socket_new (g_socket_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

  if (socket == NULL)
    return NULL;

  g_socket_set_blocking (socket, FALSE);
  g_socket_set_listen_backlog (socket, BACKLOG);

  return g_socket_bind (socket, address, TRUE, error) && g_socket_listen (socket, error)
             ? g_steal_pointer (&socket)
             : NULL;
}

ShkListener *
shk_listener_new (GInetSocketAddress *address,
                  const ShkHostConfig *config,
                  ShkListenerFunc admit,
                  gpointer user_data,
                  GError **error)
{
  g_autoptr (GSocket) socket = open_socket (G_SOCKET_ADDRESS (address), error);
  GSocketAddress *bound = socket != NULL ? g_socket_get_local_address (socket, error) : NULL;

  if (bound == NULL)
    return NULL;

  ShkListener *listener = g_new0 (ShkListener, 1);

  listener->config = config;
  listener->admit = admit;
  listener->user_data = user_data;
  listener->socket = g_steal_pointer (&socket);
  listener->address = bound;
  listener->callers = g_hash_table_new_full (NULL, NULL, NULL, caller_free);
  listener->server = soup_server_new (NULL, NULL);
  soup_server_add_handler (listener->server, NULL, on_request, listener, NULL);
  start_accepting (listener);

  return listener;
}

void
shk_listener_free (ShkListener *listener)
{
  if (listener->source != NULL)
    g_source_destroy (listener->source);
  g_clear_pointer (&listener->source, g_source_unref);
  g_socket_close (listener->socket, NULL);
  g_object_unref (listener->socket);
  soup_server_disconnect (listener->server);
  g_object_unref (listener->server);
  g_hash_table_unref (listener->callers);
  g_object_unref (listener->address);
  g_free (listener);
}

GInetSocketAddress *
shk_listener_get_address (const ShkListener *listener)
{
  return G_INET_SOCKET_ADDRESS (listener->address);
}

void
shk_listener_sweep (ShkListener *listener)
{
  gint64 overdue = g_get_monotonic_time () - listener->config->patience * G_TIME_SPAN_MILLISECOND;
  GHashTableIter iter;
  Caller *caller;

  g_hash_table_iter_init (&iter, listener->callers);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &caller))
    if (g_socket_is_closed (shk_meter_get_socket (caller->meter)))
      g_hash_table_iter_remove (&iter);
    else if (!caller->handed_over && caller->accepted < overdue)
      g_socket_shutdown (shk_meter_get_socket (caller->meter), TRUE, TRUE, NULL);

  if (listener->source == NULL)
    start_accepting (listener);
}
