#include "net/shk-interfaces.h"
#include "net/shk-invite.h"
#include "net/shk-reach.h"
#include "support/support.h"

#define TABLE "0123456789abcdef0123456789abcdef"

static void
test_building (void)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("fd00::5", 8064);
  g_autofree char *base = shk_invite_build_base (G_INET_SOCKET_ADDRESS (address));
  g_autofree char *link = shk_invite_build_link ("https://example.org/a/", TABLE);
  g_autofree char *share = shk_invite_build_telegram_share (link, "Я & you?");

  g_assert_cmpstr (base, ==, "http://[fd00::5]:8064/");
  g_assert_cmpstr (share, ==,
                   "https://t.me/share/url?url=https%3A%2F%2Fexample.org%2Fa%2F%23" TABLE
                   "&text=%D0%AF%20%26%20you%3F");
}

static void
test_links (void)
{
  static const char *const cases[][2] = {
    { "http://192.168.1.5:8064/#" TABLE, "http://192.168.1.5:8064/" },
    { " \thttp://[fd00::5]:8064/#" TABLE "\r\n", "http://[fd00::5]:8064/" },
    { "Сыграем? (https://example.org/a/b/#" TABLE "), жду.", "https://example.org/a/b/" },
    { "See http://example.com/ and <https://example.org#" TABLE ">", "https://example.org/" },
    { "HTTPS://Example.ORG:443/A/index.html?from=x#0123456789ABCDEF0123456789ABCDEF",
      "https://example.org/A/" },
    { "\xff https://пример.example/ш/#" TABLE, "https://xn--e1afmkfd.example/%D1%88/" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *base = NULL;
      g_autofree char *table = NULL;

      shk_invite_parse_link (cases[i][0], &base, &table, NULL);
      g_assert_cmpstr (base, ==, cases[i][1]);
      g_assert_cmpstr (table, ==, TABLE);
    }
}

static void
test_bad_links (void)
{
  static const char *const cases[][2] = {
    { "", "not a link" },
    { TABLE, "not a link" },
    { "https://example.org/", "not a whole invitation" },
    { "https://example.org/#0123456789abcdef", "not a whole invitation" },
    { "https://example.org/#" TABLE "0", "not a whole invitation" },
    { "file:///a#" TABLE, "not a whole invitation" },
    { "https://example.org@example.com/#" TABLE, "user name" },
    { "http://example.org:99999/#" TABLE, "not a valid address" },
    { "http://a%0d%0ab/#" TABLE, "not a valid address" },
    { "http:///#" TABLE, "not a valid address" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      char *base;
      char *table;

      g_assert_false (shk_invite_parse_link (cases[i][0], &base, &table, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_servers (void)
{
  static const char *const cases[][2] = {
    { " example.org/shashki\n", "https://example.org/shashki/" },
    { "example.org:8064", "https://example.org:8064/" },
    { "192.0.2.1", "https://192.0.2.1/" },
    { "192.168.1.5", "http://192.168.1.5/" },
    { "club.local:8064", "http://club.local:8064/" },
    { "[::1]:8064", "http://[::1]:8064/" },
    { "http://example.org:80/a/../b#" TABLE, "http://example.org/b/" },
    { "", NULL },
    { "two words", NULL },
    { "ftp://example.org", NULL },
    { "example.org:0", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *base = shk_invite_parse_server (cases[i][0], &error);

      g_assert_cmpstr (base, ==, cases[i][1]);
      g_assert_true ((base == NULL) == (error != NULL));
    }
}

static int
rank (const char *name, const char *text)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (text);

  return shk_interface_rank (name, address);
}

static void
test_interfaces (void)
{
  g_autoptr (GPtrArray) interfaces = shk_interfaces_list ();

  g_assert_cmpint (rank ("wlan0", "192.168.1.5"), <, rank ("wlan0", "fd00::5"));
  g_assert_cmpint (rank ("wlan0", "fd00::5"), <, rank ("wg0", "10.0.0.2"));
  g_assert_cmpint (rank ("wg0", "10.0.0.2"), <, rank ("eth0", "192.0.2.1"));
  g_assert_cmpint (rank ("eth0", "192.0.2.1"), <, rank ("eth0", "2001:db8::1"));
  g_assert_cmpint (rank ("eth0", "2001:db8::1"), <, rank ("eth1", "169.254.0.2"));
  g_assert_cmpint (rank ("eth1", "169.254.0.2"), <, rank ("docker0", "172.17.0.1"));
  g_assert_cmpint (rank ("wlan0", "fe80::1"), <, 0);
  g_assert_cmpint (rank ("lo", "127.0.0.1"), <, 0);

  g_assert_cmpuint (interfaces->len, >, 0);
  for (guint i = 0; interfaces->len > 1 && i < interfaces->len; i++)
    g_assert_false (
        g_inet_address_get_is_loopback (((ShkInterface *) interfaces->pdata[i])->address));
}

static void
test_reach (void)
{
  static const char *const bases[][8] = {
    [SHK_REACH_COMPUTER] = { "http://127.0.0.1:1/", "http://[::1]/", "http://localhost/" },
    [SHK_REACH_NETWORK] = { "http://192.168.1.5/", "http://100.64.0.1/", "http://[fd00::2]:8064/",
                            "http://pi/", "https://pi.local/" },
    [SHK_REACH_INTERNET] = { "https://example.org/", "http://172.32.0.1/",
                             "http://[2001:db8::1]/" },
  };

  for (ShkReach reach = SHK_REACH_COMPUTER; reach <= SHK_REACH_INTERNET; reach++)
    for (const char *const *base = bases[reach]; *base != NULL; base++)
      g_assert_cmpint (shk_reach_of_base (*base), ==, reach);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/invite/building", test_building);
  g_test_add_func ("/invite/links", test_links);
  g_test_add_func ("/invite/bad-links", test_bad_links);
  g_test_add_func ("/invite/servers", test_servers);
  g_test_add_func ("/invite/reach", test_reach);
  g_test_add_func ("/invite/interfaces", test_interfaces);

  return g_test_run ();
}
