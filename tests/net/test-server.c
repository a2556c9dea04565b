/* The real server's HTTP and command line. */

#include "config.h"

#include "tools/online/server-process.h"
#include "visitors.h"

static char *
get (const TestHost *host, const char *path)
{
  g_autofree char *request =
      g_strdup_printf ("GET %s HTTP/1.1\r\nHost: example.org:81\r\n\r\n", path);

  return fetch (host->base, request);
}

static void
test_page (void)
{
  g_autoptr (TestHost) host = test_host_new (NULL);
  g_autofree char *page = get (host, "/?from=chat");
  g_autofree char *odd = fetch (host->base, "GET / HTTP/1.1\r\nHost: a;script-src\r\n\r\n");

  assert_contains (page, "HTTP/1.1 200");
  assert_contains (page, "<title");
  assert_contains (page, "Content-Type: text/html; charset=utf-8\r\n");
  assert_contains (page, "X-Content-Type-Options: nosniff\r\n");
  assert_contains (page, "Referrer-Policy: no-referrer\r\n");
  assert_contains (page, "Policy: default-src 'none'; script-src 'self' 'sha256-");
  assert_contains (page, "='; style-src 'self';");
  assert_contains (page, "frame-ancestors 'none'");
  assert_contains (page, "connect-src 'self'\r\n");
  g_assert_null (strstr (page, "'unsafe-"));
  g_assert_null (strstr (odd, "a;script-src"));
}

static void
assert_folder_served (const TestHost *host, const char *path)
{
  g_autofree char *folder = g_strconcat ("/shashki/web", path, NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  g_assert_nonnull (names);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *child = g_strconcat (path, names[i], NULL);
      g_autofree char *resource = g_strconcat (folder, names[i], NULL);
      g_autofree char *answer = get (host, child);
      gsize size;

      /* A packed copy goes by its file's name, and two files are for the host itself. */
      if (g_regex_match_simple ("\\.(gz|sha256|catalogues)$", child, 0, 0))
        assert_contains (answer, "HTTP/1.1 404");
      else if (g_resources_get_info (resource, 0, &size, NULL, NULL))
        {
          assert_contains (answer, "HTTP/1.1 200");
          g_assert_cmpuint (strlen (strstr (answer, "\r\n\r\n") + 4), ==, size);
        }
      else
        assert_folder_served (host, child);
    }
}

static void
test_every_file (void)
{
  g_autoptr (TestHost) host = test_host_new (NULL);

  assert_folder_served (host, "/");
}

static void
test_nothing_else (void)
{
  static const char *const paths[] = {
    "/tables.sqlite",
    "/../tables.sqlite",
    "/../web/index.html",
    "/%2e%2e/web/index.html",
    "/..%2fweb/index.html",
    "/..\\web\\index.html",
    "/shashki/web/index.html",
    "/index.html%00.js",
    "/%ff.js",
    "/ws/index.html",
    "/ws",
    "*",
  };
  g_autoptr (TestHost) host = test_host_new (NULL);
  g_autofree char *post =
      fetch (host->base, "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 1\r\n\r\nx");
  g_autofree char *request =
      g_strdup_printf ("GET / HTTP/1.1\r\nHost: a\r\nContent-Length: 20000\r\n\r\n%20000s", "");
  g_autofree char *large = fetch (host->base, request);

  assert_contains (post, "HTTP/1.1 405");
  g_assert_null (strstr (large, " 200 "));
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *answer = get (host, paths[i]);

      g_test_message ("%s", paths[i]);
      assert_contains (answer, "HTTP/1.1 40");
    }
}

static void
test_origin (void)
{
  static const char *const cases[][2] = {
    { "http://example.org:81", " 101 " },
    { "https://Example.org:81", " 101 " },
    { "https://example.org", " 403 " },
    { "https://example.org:81.example.com", " 403 " },
    { "https://example.com:81", " 403 " },
    { "null", " 403 " },
    { "", " 403 " },
  };
  g_autoptr (TestHost) host = test_host_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *request = g_strdup_printf (
          "GET /ws HTTP/1.1\r\nHost: example.org:81\r\nOrigin: %s\r\n" UPGRADE_HEADERS
          "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n",
          cases[i][0]);
      g_autoptr (GSocket) socket = call (host->base, request);

      g_socket_shutdown (socket, FALSE, TRUE, NULL);

      g_autofree char *answer = read_to_end (socket);

      assert_contains (answer, cases[i][1]);
      g_assert_null (strstr (answer, "deflate"));
    }
}

/* A strict client reads a repeated header as a list, which is not the one value it expects. */
static void
assert_only_header (const char *answer, const char *name, const char *value)
{
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_RESPONSE);
  const char *end = strstr (answer, "\r\n\r\n");

  g_assert_nonnull (end);
  g_assert_true (soup_headers_parse (answer, (int) (end - answer) + 2, headers));
  g_assert_cmpstr (soup_message_headers_get_list (headers, name), ==, value);
}

static void
test_strict_handshake (void)
{
  g_autoptr (TestHost) host = test_host_new (NULL);
  g_autoptr (GSocket) socket =
      call (host->base, "GET /ws HTTP/1.1\r\nHost: a\r\n" UPGRADE_HEADERS "\r\n");

  g_socket_shutdown (socket, FALSE, TRUE, NULL);

  g_autofree char *answer = read_to_end (socket);

  g_assert_true (g_str_has_prefix (answer, "HTTP/1.1 101 "));
  assert_only_header (answer, "Connection", "Upgrade");
  assert_only_header (answer, "Upgrade", "websocket");
  assert_only_header (answer, "Sec-WebSocket-Accept", "BACScCJPNqyz+UBoqMH89VmURoA=");
  assert_only_header (answer, "Sec-WebSocket-Extensions", NULL);
  assert_only_header (answer, "Sec-WebSocket-Protocol", NULL);
  assert_only_header (answer, "Content-Length", NULL);
}

static void
test_other_answers_close (void)
{
  static const char *const requests[] = {
    "GET / HTTP/1.1\r\nHost: a\r\n\r\n",
    "GET /missing HTTP/1.1\r\nHost: a\r\n\r\n",
    "PUT / HTTP/1.1\r\nHost: a\r\n\r\n",
    "GET /ws HTTP/1.1\r\nHost: a\r\n\r\n",
    "GET /ws HTTP/1.1\r\nHost: a\r\nOrigin: null\r\n\r\n",
  };
  g_autoptr (TestHost) host = test_host_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autofree char *answer = fetch (host->base, requests[i]);

      assert_only_header (answer, "Connection", "close");
    }
}

/* @variable names the program, which runs in the data folder. */
static void
assert_command (const char *variable, const char *arguments, int status, const char *part)
{
  g_autofree char *line = g_strconcat (variable, " ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (g_strchomp (line), " ", -1);

  g_free (argv[0]);
  argv[0] = g_strdup (g_getenv (variable));

  g_autoptr (CliRun) run = run_program (g_getenv ("XDG_DATA_HOME"), NULL, (const char **) argv);

  assert_contains (status == 0 ? run->out : run->err, part);
  g_assert_cmpint (run->status, ==, status);
}

static void
test_command_line (void)
{
  g_autoptr (TestHost) host = test_host_spawn (use_empty_data_folder (), 0, "--max-tables=1");
  g_autoptr (ShkClient) first = create_table (host->base, NULL);
  g_autoptr (Raw) second = raw_new (host->base, NULL);
  g_autofree char *taken =
      g_strdup_printf ("--data other --listen 127.0.0.1:%u", port_of (host->base));

  raw_send (second, CREATE_MESSAGE);
  raw_expect_error (second, "too-many-tables");
  g_assert_cmpstr (shk_client_get_table (first), !=, shk_client_get_key (first));

  assert_command ("SHASHKI_SERVER", "--version", 0, "shashki-server " SHK_VERSION "\n");
  assert_command ("SHASHKI_SERVER", "--help", 0, "--max-watchers");
  assert_command ("SHASHKI_SERVER", "", 2, "Usage");
  assert_command ("SHASHKI_SERVER", "--data . --listen 8064", 2, "“8064” is not an address");
  assert_command ("SHASHKI_SERVER", "--data . --listen 127.0.0.1:65536", 2, "is not an address");
  assert_command ("SHASHKI_SERVER", "--max-rate 0", 2, "--max-rate needs a number");
  assert_command ("SHASHKI_SERVER", "--data . --listen 127.0.0.1:0", 1, "Another program");
  assert_command ("SHASHKI_SERVER", "--data tables.sqlite/x --listen 127.0.0.1:0", 1,
                  "Not a directory");
  assert_command ("SHASHKI_SERVER", taken, 1, "already in use");
}

static void
test_few_descriptors (void)
{
  const char *argv[] = {
    "/bin/sh",
    "-c",
    "ulimit -n 40 && exec \"$0\" --listen 127.0.0.1:0 --data \"$1\"",
    g_getenv ("SHASHKI_SERVER"),
    use_empty_data_folder (),
    NULL,
  };
  g_autoptr (GPtrArray) sockets = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (TestHost) host = g_new0 (TestHost, 1);

  host->process = server_process_start (argv, &host->base, NULL);

  g_autoptr (Pair) pair = pair_new (host->base, NULL);

  for (int i = 0; i < 50; i++)
    g_ptr_array_add (sockets, call (host->base, ""));
  pair_play_to_end (pair);
  g_ptr_array_set_size (sockets, 0);

  g_autofree char *page = get (host, "/");

  assert_contains (page, "HTTP/1.1 200");
}

static void
test_benchmark (void)
{
  g_autofree char *link = g_build_filename (use_empty_data_folder (), "server", NULL);

  g_assert_no_errno (symlink (g_getenv ("SHASHKI_SERVER"), link));
  assert_command ("SHASHKI_BENCH_ONLINE", "--games 5 --seconds 1 --interval 100 ./server", 0,
                  "p99-ms\t");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/server/page", test_page);
  g_test_add_func ("/server/every-file", test_every_file);
  g_test_add_func ("/server/nothing-else", test_nothing_else);
  g_test_add_func ("/server/origin", test_origin);
  g_test_add_func ("/server/strict-handshake", test_strict_handshake);
  g_test_add_func ("/server/other-answers-close", test_other_answers_close);
  g_test_add_func ("/server/command-line", test_command_line);
  g_test_add_func ("/server/few-descriptors", test_few_descriptors);
  g_test_add_func ("/server/benchmark", test_benchmark);

  return g_test_run ();
}
