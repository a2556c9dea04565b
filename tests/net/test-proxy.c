/* Plays through nginx and Caddy on loopback, with the configurations in docs/server.md. */

#include <sys/prctl.h>

#include "net/shk-dial.h"
#include "net/shk-invite.h"
#include "visitors.h"

/* Everything that nginx writes stays in its prefix. */
#define NGINX_FRAME                                                                                \
  "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"                   \
  "http { access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;\n"      \
  "uwsgi_temp_path t; scgi_temp_path t;\n%s}\n"

/* Caddy opens no other port, and asks nobody for a certificate. */
#define CADDY_FRAME                                                                                \
  "{\nadmin off\nauto_https off\ndefault_sni 127.0.0.1\nlog {\nlevel fatal\n}\n}\n%s"

/* Each proxy is told to close a connection on which the host has been silent for this long. */
#define IDLE_TIMEOUT "2s"
#define PING_INTERVAL_MS 100

typedef struct
{
  const char *name;
  const char *const *arguments;
  char *(*configure) (GString *documented, guint port, guint upstream);
} Proxy;

typedef struct
{
  TestHost *host;
  GSubprocess *process;
  GSocket *reserved;
  guint port;
  char *base;
} Site;

static void
replace (GString *text, const char *old, const char *replacement)
{
  g_assert_cmpuint (g_string_replace (text, old, replacement, 0), >, 0);
}

static char *
configure_nginx (GString *block, guint port, guint upstream)
{
  g_autofree char *listen = g_strdup_printf ("listen 127.0.0.1:%u ssl", port);
  g_autofree char *target = g_strdup_printf (":%u/; proxy_read_timeout " IDLE_TIMEOUT, upstream);

  replace (block, "listen 443 ssl", listen);
  replace (block, "/etc/ssl/example.org/", "");
  replace (block, ":8064/", target);

  return g_strdup_printf (NGINX_FRAME, block->str);
}

static char *
configure_caddy (GString *block, guint port, guint upstream)
{
  g_autofree char *site =
      g_strdup_printf (":%u {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem", port);
  g_autofree char *target =
      g_strdup_printf (":%u {\ntransport http {\nread_timeout " IDLE_TIMEOUT "\n}\n}", upstream);

  replace (block, "example.org {", site);
  replace (block, ":8064", target);

  return g_strdup_printf (CADDY_FRAME, block->str);
}

static void
write_configuration (const Proxy *proxy, const char *folder, const Site *site)
{
  g_autofree char *path = g_build_filename (folder, "proxy.conf", NULL);
  g_autofree char *fence = g_strdup_printf ("```%s\n", proxy->name);
  g_autofree char *doc = NULL;

  g_assert_true (g_file_get_contents (g_getenv ("SHASHKI_SERVER_DOC"), &doc, NULL, NULL));
  assert_contains (doc, fence);

  const char *start = strstr (doc, fence) + strlen (fence);
  g_autoptr (GString) block = g_string_new_len (start, strstr (start, "```") - start);
  g_autofree char *whole = proxy->configure (block, site->port, port_of (site->host->base));

  g_assert_true (g_file_set_contents (path, whole, -1, NULL));
}

static void
die_with_parent (gpointer user_data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static void
make_certificate (GSubprocessLauncher *launcher)
{
  g_autoptr (GSubprocess) openssl = g_subprocess_launcher_spawn (
      launcher, NULL, "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
      "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem", "-out", "fullchain.pem",
      "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", NULL);

  g_assert_true (g_subprocess_wait_check (openssl, NULL, NULL));
}

static void
trust (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "fullchain.pem", NULL);
  g_autoptr (GTlsDatabase) database = g_tls_file_database_new (path, NULL);

  g_tls_backend_set_default_database (g_tls_backend_get_default (), database);
}

/* The error's code, or -1. */
static int
try_dialing (const char *base, const char *headers)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  shk_dial_async (base, headers, NULL, keep_result, &result);
  WAIT_FOR (result != NULL);

  ShkLink *link = shk_dial_finish (result, &error);

  g_clear_pointer (&link, shk_link_free);
  return error != NULL ? error->code : -1;
}

static Site *
site_new (const Proxy *proxy, ShkHostConfig config)
{
  g_autofree char *in_sbin = g_build_filename ("/usr/sbin", proxy->name, NULL);
  g_autofree char *on_path = g_find_program_in_path (proxy->name);
  g_autofree char *program = g_find_program_in_path (on_path != NULL ? on_path : in_sbin);
  g_autofree char *openssl = g_find_program_in_path ("openssl");

  if (program == NULL || openssl == NULL
      || !g_tls_backend_supports_tls (g_tls_backend_get_default ()))
    {
      g_test_skip_printf ("needs %s, openssl and glib-networking", proxy->name);
      return NULL;
    }

  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  Site *site = g_new0 (Site, 1);

  config.behind_proxy = TRUE;
  site->host = test_host_new (&config);
  site->reserved = reserve_port (&site->port);

  const char *folder = g_getenv ("XDG_DATA_HOME");
  g_autofree char *typed = g_strdup_printf ("https://127.0.0.1:%u/shashki", site->port);

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", folder, TRUE);
  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  make_certificate (launcher);
  write_configuration (proxy, folder, site);
  g_strv_builder_add (command, program);
  g_strv_builder_addv (command, (const char **) proxy->arguments);

  g_auto (GStrv) argv = g_strv_builder_end (command);

  site->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  site->base = shk_invite_parse_server (typed, NULL);
  WAIT_FOR (try_dialing (site->base, NULL) != SHK_NET_ERROR_UNREACHABLE);
  g_assert_cmpint (try_dialing (site->base, NULL), ==, SHK_NET_ERROR_INSECURE);
  trust (folder);

  return site;
}

static void
site_free (Site *site)
{
  g_tls_backend_set_default_database (g_tls_backend_get_default (), NULL);
  g_subprocess_force_exit (site->process);
  g_subprocess_wait (site->process, NULL, NULL);
  g_object_unref (site->process);
  g_object_unref (site->reserved);
  test_host_free (site->host);
  g_free (site->base);
  g_free (site);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Site, site_free)

/* The host shares this thread, so the main loop runs while the answer is awaited. */
static GSocketConnection *
request (const Site *site, const char *from, const char *text)
{
  g_autoptr (GSocketAddress) local = g_inet_socket_address_new_from_string (from, 0);
  g_autoptr (GSocketClient) client = g_object_new (
      G_TYPE_SOCKET_CLIENT, "tls", TRUE, "enable-proxy", FALSE, "local-address", local, NULL);
  GSocketConnection *connection =
      g_socket_client_connect_to_host (client, "127.0.0.1", site->port, NULL, NULL);

  g_assert_true (
      g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (connection)), text,
                                 strlen (text), NULL, NULL, NULL));
  return connection;
}

static gboolean
has_brought (GSocketConnection *connection, GString *answer, const char *part)
{
  GInputStream *input = g_io_stream_get_input_stream (G_IO_STREAM (connection));
  char byte;

  while (strstr (answer->str, part) == NULL
         && g_pollable_input_stream_read_nonblocking (G_POLLABLE_INPUT_STREAM (input), &byte, 1,
                                                      NULL, NULL)
                == 1)
    g_string_append_c (answer, byte != '\0' ? byte : ' ');

  return strstr (answer->str, part) != NULL;
}

static void
expect (GSocketConnection *connection, const char *part)
{
  g_autoptr (GString) answer = g_string_new (NULL);

  WAIT_FOR (has_brought (connection, answer, part));
}

static void
assert_page (const Site *site)
{
  g_autoptr (GSocketConnection) page =
      request (site, "127.0.0.1", "GET /shashki/ HTTP/1.0\r\nHost: example.org\r\n\r\n");
  g_autoptr (GSocketConnection) without_slash =
      request (site, "127.0.0.1", "GET /shashki HTTP/1.0\r\nHost: example.org\r\n\r\n");

  expect (page, "200 OK");
  expect (page, "connect-src 'self'\r\n");
  expect (page, "<title");
  expect (without_slash, "/shashki/\r\n");
}

static void
test_game (gconstpointer proxy)
{
  g_autoptr (Site) site = site_new (proxy, patient_config ());

  if (site == NULL)
    return;

  g_autofree char *origin = g_strdup_printf ("Origin: https://127.0.0.1:%u\r\n", site->port);
  const char *base = site->base;

  assert_page (site);
  g_assert_cmpint (try_dialing (base, origin), ==, -1);
  g_assert_cmpint (try_dialing (base, "Origin: https://example.com\r\n"), ==,
                   SHK_NET_ERROR_NOT_A_HOST);

  ShkClient *creator = create_table (base, NULL);
  g_autofree char *link = shk_invite_build_link (base, shk_client_get_table (creator));
  g_autofree char *linked_base = NULL;
  g_autofree char *table = NULL;

  g_assert_true (shk_invite_parse_link (link, &linked_base, &table, NULL));

  g_autoptr (Pair) pair = pair_new_with (linked_base, creator);

  pair_play_to_end (pair);
  pair_rematch (pair);
  shk_client_close_table (pair->guest);
  pair_wait_for_phase (pair, SHK_PHASE_CLOSED);
}

/* Asks for a table from the address @from, claiming to be @claimed. */
static void
assert_creating (const Site *site, const char *from, const char *claimed, const char *answer)
{
  g_autofree char *upgrade = g_strdup_printf (
      "GET /shashki/ws HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: %s\r\n" UPGRADE_HEADERS "\r\n",
      claimed);
  g_autoptr (GSocketConnection) connection = request (site, from, upgrade);
  g_autofree char *create = json_from (CREATE_MESSAGE);
  /* A final text frame, with a mask of zeros. */
  const guint8 header[6] = { 0x81, 0x80 | strlen (create) };
  GOutputStream *output = g_io_stream_get_output_stream (G_IO_STREAM (connection));

  expect (connection, "\r\n\r\n");
  g_output_stream_write_all (output, header, sizeof header, NULL, NULL, NULL);
  g_output_stream_write_all (output, create, strlen (create), NULL, NULL, NULL);
  expect (connection, answer);
}

static void
test_forwarded_addresses (gconstpointer proxy)
{
  ShkHostConfig config = patient_config ();

  config.max_tables_per_address = 1;

  g_autoptr (Site) site = site_new (proxy, config);

  if (site == NULL)
    return;

  assert_creating (site, "127.0.0.2", "192.0.2.1", "welcome");
  assert_creating (site, "127.0.0.2", "192.0.2.2", "too-many-tables");
  assert_creating (site, "127.0.0.3", "127.0.0.2", "welcome");
}

/* A connection on which the host says nothing shows that the timeout has passed. */
static void
test_idle_timeout (gconstpointer proxy)
{
  ShkHostConfig config = patient_config ();

  config.ping_interval = PING_INTERVAL_MS;

  g_autoptr (Site) site = site_new (proxy, config);

  if (site == NULL)
    return;

  g_autoptr (Raw) waiting = raw_new (site->base, NULL);

  raw_send (waiting, CREATE_MESSAGE);
  raw_expect (waiting, "state");

  gint64 start = g_get_monotonic_time ();
  g_autoptr (Raw) silent = raw_new (site->base, NULL);

  WAIT_FOR (silent->ended);
  g_assert_cmpuint (silent->inbox.length, ==, 0);
  g_test_message ("The proxy closed it after %.1f s", (g_get_monotonic_time () - start) / 1e6);

  raw_send (waiting, "{'type':'close'}");
  g_assert_cmpstr (json_object_get_string_member (raw_expect (waiting, "state"), "phase"), ==,
                   "closed");
}

int
main (int argc, char **argv)
{
  static const char *const nginx[] = { "-e", "stderr", "-p", ".", "-c", "proxy.conf", NULL };
  static const char *const caddy[] = { "run", "--adapter=caddyfile", "--config=proxy.conf", NULL };
  static const Proxy proxies[] = { { "nginx", nginx, configure_nginx },
                                   { "caddy", caddy, configure_caddy } };
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = { { "game", test_game },
                { "forwarded-addresses", test_forwarded_addresses },
                { "idle-timeout", test_idle_timeout } };

  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (proxies); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (tests); j++)
      {
        g_autofree char *path = g_strdup_printf ("/proxy/%s/%s", proxies[i].name, tests[j].name);

        g_test_add_data_func (path, &proxies[i], tests[j].run);
      }

  return g_test_run ();
}
