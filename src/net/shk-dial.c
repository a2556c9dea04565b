#include "net/shk-dial.h"

#include "net/shk-invite.h"
#include "net/shk-reach.h"
#include "net/shk-secret.h"

#define MAX_ANSWER_SIZE 8192
#define NONCE_SIZE 16
/* From RFC 6455. */
#define ACCEPT_SUFFIX "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

typedef struct
{
  char *nonce;
  char *request;
  GSocketConnection *connection;
  GString *answer;
} Dial;

static void
dial_free (gpointer data)
{
  Dial *dial = data;

  g_free (dial->nonce);
  g_free (dial->request);
  g_clear_object (&dial->connection);
  g_string_free (dial->answer, TRUE);
  g_free (dial);
}

static void
fail (GTask *task, ShkNetError code)
{
  g_task_return_error (task, shk_net_error_new (code));
}

static gboolean
accepts (const Dial *dial, SoupMessageHeaders *headers)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
  guint8 digest[20];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) dial->nonce, -1);
  g_checksum_update (checksum, (const guchar *) ACCEPT_SUFFIX, -1);
  g_checksum_get_digest (checksum, digest, &size);

  g_autofree char *expected = g_base64_encode (digest, size);

  return g_strcmp0 (soup_message_headers_get_one (headers, "Sec-WebSocket-Accept"), expected) == 0
         && soup_message_headers_get_one (headers, "Sec-WebSocket-Extensions") == NULL;
}

static void
judge_answer (GTask *task, const Dial *dial)
{
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_RESPONSE);
  guint status = 0;

  if (!soup_headers_parse_response (dial->answer->str, dial->answer->len, headers, NULL, &status,
                                    NULL))
    status = 0;

  if (status == SOUP_STATUS_SWITCHING_PROTOCOLS && accepts (dial, headers))
    g_task_return_boolean (task, TRUE);
  else if (SOUP_STATUS_IS_REDIRECTION (status))
    fail (task, SHK_NET_ERROR_REDIRECTED);
  else if (status == SOUP_STATUS_SERVICE_UNAVAILABLE)
    fail (task, SHK_NET_ERROR_TOO_MANY_CONNECTIONS);
  else
    fail (task, SOUP_STATUS_IS_SERVER_ERROR (status) ? SHK_NET_ERROR_UNREACHABLE
                                                     : SHK_NET_ERROR_NOT_A_HOST);
}

/* Reads a byte at a time, so that frames after the headers are left for the link. */
static gboolean
on_readable (GObject *stream, gpointer user_data)
{
  GTask *task = user_data;
  Dial *dial = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  char byte;

  while (dial->answer->len < MAX_ANSWER_SIZE
         && g_pollable_input_stream_read_nonblocking (G_POLLABLE_INPUT_STREAM (stream), &byte, 1,
                                                      g_task_get_cancellable (task), &error)
                == 1)
    if (g_str_has_suffix (g_string_append_c (dial->answer, byte)->str, "\r\n\r\n"))
      {
        judge_answer (task, dial);
        return G_SOURCE_REMOVE;
      }

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    return G_SOURCE_CONTINUE;

  fail (task, dial->answer->len > 0 ? SHK_NET_ERROR_NOT_A_HOST : SHK_NET_ERROR_UNREACHABLE);
  return G_SOURCE_REMOVE;
}

static void
on_written (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Dial *dial = g_task_get_task_data (task);

  if (!g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, NULL))
    {
      fail (task, SHK_NET_ERROR_UNREACHABLE);
      return;
    }

  GInputStream *input = g_io_stream_get_input_stream (G_IO_STREAM (dial->connection));
  g_autoptr (GSource) source = g_pollable_input_stream_create_source (
      G_POLLABLE_INPUT_STREAM (input), g_task_get_cancellable (task));

  g_task_attach_source (task, source, G_SOURCE_FUNC (on_readable));
}

static void
on_connected (GObject *client, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Dial *dial = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  dial->connection = g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &error);
  if (dial->connection != NULL)
    g_output_stream_write_all_async (g_io_stream_get_output_stream (G_IO_STREAM (dial->connection)),
                                     dial->request, strlen (dial->request), G_PRIORITY_DEFAULT,
                                     g_task_get_cancellable (task), on_written,
                                     g_object_ref (task));
  else if (error->domain == G_RESOLVER_ERROR)
    fail (task, SHK_NET_ERROR_UNKNOWN_NAME);
  else
    fail (task, error->domain == G_TLS_ERROR ? SHK_NET_ERROR_INSECURE : SHK_NET_ERROR_UNREACHABLE);
}

static char *
format_request (const char *base, GUri *uri, const char *nonce, const char *headers)
{
  const char *authority = strstr (base, "//") + 2;

  return g_strdup_printf ("GET %sws HTTP/1.1\r\nHost: %.*s\r\nUpgrade: websocket\r\n"
                          "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                          "Sec-WebSocket-Key: %s\r\n%s\r\n",
                          g_uri_get_path (uri), (int) strcspn (authority, "/"), authority, nonce,
                          headers != NULL ? headers : "");
}

void
shk_dial_async (const char *base,
                const char *headers,
                GCancellable *cancellable,
                GAsyncReadyCallback callback,
                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  g_autofree char *plain = shk_invite_parse_server (base, NULL);

  if (plain == NULL)
    {
      fail (task, SHK_NET_ERROR_NOT_A_HOST);
      return;
    }

  g_autoptr (GUri) uri = g_uri_parse (plain, G_URI_FLAGS_ENCODED, NULL);
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  gboolean secure = g_str_equal (g_uri_get_scheme (uri), "https");
  ShkSecret random = shk_secret_generate ();
  Dial *dial = g_new0 (Dial, 1);

  dial->nonce = g_base64_encode ((const guchar *) random.text, NONCE_SIZE);
  dial->request = format_request (plain, uri, dial->nonce, headers);
  dial->answer = g_string_new (NULL);
  g_task_set_task_data (task, dial, dial_free);

  g_socket_client_set_tls (client, secure);
  /* No proxy can reach this machine or its home network. */
  g_socket_client_set_enable_proxy (client, shk_reach_of_base (plain) == SHK_REACH_INTERNET);
  g_socket_client_connect_to_uri_async (client, plain, secure ? 443 : 80, cancellable, on_connected,
                                        g_steal_pointer (&task));
}

ShkLink *
shk_dial_finish (GAsyncResult *result, GError **error)
{
  Dial *dial = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  return shk_link_new_direct (dial->connection, SOUP_WEBSOCKET_CONNECTION_CLIENT);
}
