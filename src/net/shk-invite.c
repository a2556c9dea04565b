#include "config.h"

#include "net/shk-invite.h"

#include <glib/gi18n.h>

#if SHK_HAVE_QRENCODE
#include <qrencode.h>
#endif

#include "net/shk-reach.h"

#define MAX_ADDRESS_LENGTH 1000
/* This takes 73 modules a side. */
#define MAX_QR_LINK_LENGTH 360

char *
shk_invite_build_base (GInetSocketAddress *address)
{
  g_autofree char *host = g_inet_address_to_string (g_inet_socket_address_get_address (address));

  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, host, g_inet_socket_address_get_port (address),
                     "/", NULL, NULL);
}

char *
shk_invite_build_link (const char *base, const char *table)
{
  return g_strconcat (base, "#", table, NULL);
}

char *
shk_invite_build_telegram_share (const char *link, const char *text)
{
  g_autofree char *escaped_link = g_uri_escape_string (link, NULL, FALSE);
  g_autofree char *escaped_text = g_uri_escape_string (text, NULL, FALSE);

  return g_strdup_printf ("https://t.me/share/url?url=%s&text=%s", escaped_link, escaped_text);
}

char *
shk_invite_build_email (const char *link, const char *subject)
{
  g_autofree char *escaped_link = g_uri_escape_string (link, NULL, FALSE);
  g_autofree char *escaped_subject = g_uri_escape_string (subject, NULL, FALSE);

  return g_strdup_printf ("mailto:?subject=%s&body=%s", escaped_subject, escaped_link);
}

GStrv
shk_invite_draw_qr_code (const char *link)
{
#if SHK_HAVE_QRENCODE
  QRcode *code =
      strlen (link) <= MAX_QR_LINK_LENGTH ? QRcode_encodeString8bit (link, 0, QR_ECLEVEL_M) : NULL;

  if (code == NULL)
    return NULL;

  GStrv rows = g_new0 (char *, code->width + 1);

  for (int y = 0; y < code->width; y++)
    {
      rows[y] = g_strnfill (code->width, '0');
      for (int x = 0; x < code->width; x++)
        if (code->data[y * code->width + x] & 1)
          rows[y][x] = '1';
    }

  QRcode_free (code);
  return rows;
#else
  return NULL;
#endif
}

static char *
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, message);
  return NULL;
}

/* The host as it goes into a request, or NULL if it is neither a name nor an address. */
static char *
dup_plain_host (GUri *uri)
{
  const char *host = uri != NULL ? g_uri_get_host (uri) : NULL;

  if (host == NULL || *host == '\0' || strchr (host, '%') != NULL)
    return NULL;
  if (g_hostname_is_ip_address (host))
    return g_ascii_strdown (host, -1);

  g_autofree char *ascii = g_hostname_to_ascii (host);

  return ascii != NULL && *ascii != '\0'
                 && ascii[strspn (ascii, G_CSET_a_2_z G_CSET_DIGITS ".-_")] == '\0'
             ? g_steal_pointer (&ascii)
             : NULL;
}

/* A query is dropped, since messengers add their own. */
static char *
parse_base (const char *text, GError **error)
{
  g_autoptr (GUri) uri = strlen (text) <= MAX_ADDRESS_LENGTH && g_utf8_validate (text, -1, NULL)
                             ? g_uri_parse (text, G_URI_FLAGS_ENCODED, NULL)
                             : NULL;
  g_autofree char *host = dup_plain_host (uri);

  if (host == NULL || g_uri_get_port (uri) == 0)
    return refuse (error, _ ("This is not a valid address."));

  const char *scheme = g_uri_get_scheme (uri);

  if (!g_str_equal (scheme, "http") && !g_str_equal (scheme, "https"))
    return refuse (error, _ ("The address must start with http:// or https://."));
  if (g_uri_get_userinfo (uri) != NULL)
    return refuse (error, _ ("The address cannot contain a user name."));

  g_autoptr (GString) path = g_string_new (NULL);
  int usual_port = g_str_equal (scheme, "http") ? 80 : 443;

  g_string_append_uri_escaped (path, g_uri_get_path (uri), G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "%",
                               FALSE);
  if (g_str_has_suffix (path->str, "/index.html"))
    g_string_truncate (path, path->len - strlen ("index.html"));
  if (!g_str_has_suffix (path->str, "/"))
    g_string_append_c (path, '/');

  return g_uri_join (G_URI_FLAGS_ENCODED, scheme, NULL, host,
                     g_uri_get_port (uri) != usual_port ? g_uri_get_port (uri) : -1, path->str,
                     NULL, NULL);
}

gboolean
shk_invite_parse_link (const char *text, char **base, char **table, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (
      "(https?://[^\\s#<>\"]{1," G_STRINGIFY (MAX_ADDRESS_LENGTH) "}+)#([0-9a-f]{32})(?![0-9a-z])",
      G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GMatchInfo) match = NULL;

  *base = *table = NULL;
  if (!g_regex_match (pattern, valid, G_REGEX_MATCH_DEFAULT, &match))
    {
      refuse (error, strstr (valid, "://") != NULL
                         ? _ ("This link is not a whole invitation. Ask for it again.")
                         : _ ("This is not a link."));
      return FALSE;
    }

  g_autofree char *address = g_match_info_fetch (match, 1);
  g_autofree char *token = g_match_info_fetch (match, 2);

  *base = parse_base (address, error);
  *table = *base != NULL ? g_ascii_strdown (token, -1) : NULL;

  return *base != NULL;
}

/* A guess never sends seats' keys across the internet in the clear. On the user's own network, a
 * server that is given by address or port seldom has TLS. */
static const char *
guess_scheme (const char *address)
{
  g_autofree char *authority = g_strndup (address, strcspn (address, "/?#"));
  g_autofree char *base = g_strconcat ("http://", authority, NULL);
  gboolean is_makeshift = strchr (authority, ':') != NULL || g_hostname_is_ip_address (authority);

  return is_makeshift && shk_reach_of_base (base) != SHK_REACH_INTERNET ? "http://" : "https://";
}

char *
shk_invite_parse_server (const char *text, GError **error)
{
  g_autofree char *address = g_strstrip (g_strdup (text));

  if (*address == '\0' || strpbrk (address, " \t\r\n") != NULL)
    return refuse (error, _ ("This is not a valid address."));

  g_autofree char *whole =
      g_strconcat (strstr (address, "://") == NULL ? guess_scheme (address) : "", address, NULL);

  return parse_base (whole, error);
}
