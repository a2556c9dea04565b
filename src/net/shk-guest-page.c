#include "net/shk-guest-page.h"

#include "shk-web-resources.h"

#define RESOURCE_PREFIX "/shashki/web"

static const struct
{
  const char *suffix;
  const char *type;
} content_types[] = {
  { ".html", "text/html; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".json", "application/json" },
  { ".svg", "image/svg+xml" },
};

static const char *
get_content_type (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (content_types); i++)
    if (g_str_has_suffix (path, content_types[i].suffix))
      return content_types[i].type;

  return NULL;
}

static gboolean
accepts_gzip (SoupServerMessage *message)
{
  const char *header = soup_message_headers_get_list (
      soup_server_message_get_request_headers (message), "Accept-Encoding");
  GSList *encodings = header != NULL ? soup_header_parse_quality_list (header, NULL) : NULL;
  gboolean accepts =
      g_slist_find_custom (encodings, "gzip", (GCompareFunc) g_ascii_strcasecmp) != NULL;

  soup_header_free_list (encodings);
  return accepts;
}

GBytes *
shk_guest_page_read (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/", name, NULL);

  return g_resource_lookup_data (shk_web_get_resource (), path, 0, NULL);
}

void
shk_guest_page_serve (SoupServerMessage *message, const char *path)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);
  const char *name = g_str_equal (path, "/") ? "index.html" : path + (*path == '/');
  const char *type = get_content_type (name);
  gboolean packed = accepts_gzip (message);
  g_autofree char *stored = g_strconcat (name, packed ? ".gz" : "", NULL);
  g_autoptr (GBytes) contents = shk_guest_page_read (stored);

  if (type == NULL || contents == NULL)
    {
      soup_server_message_set_status (message, SOUP_STATUS_NOT_FOUND, NULL);
      return;
    }

  soup_message_headers_replace (headers, "Content-Type", type);
  soup_message_headers_replace (headers, "Vary", "Accept-Encoding");
  if (packed)
    soup_message_headers_replace (headers, "Content-Encoding", "gzip");
  /* Without this, a cached file from an older version could be loaded with newer ones. */
  soup_message_headers_replace (headers, "Cache-Control", "no-cache");
  soup_message_body_append_bytes (soup_server_message_get_response_body (message), contents);
  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
}

/* The Host header, if it holds nothing but a name or address and a port. */
static const char *
get_authority (SoupServerMessage *message)
{
  const char *host =
      soup_message_headers_get_one (soup_server_message_get_request_headers (message), "Host");
  const char *plain = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-_:[]";

  return host != NULL && *host != '\0' && host[strspn (host, plain)] == '\0' ? host : NULL;
}

void
shk_guest_page_protect (SoupServerMessage *message, const char *framer)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);
  g_autoptr (GBytes) inline_hash = shk_guest_page_read ("boot.sha256");
  g_autofree char *policy = g_strdup_printf (
      "default-src 'none'; script-src 'self' 'sha256-%s'; style-src 'self'; "
      "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors %s; "
      "connect-src 'self'",
      (const char *) g_bytes_get_data (inline_hash, NULL), framer != NULL ? framer : "'none'");

  soup_message_headers_replace (headers, "Content-Security-Policy", policy);
  soup_message_headers_replace (headers, "X-Content-Type-Options", "nosniff");
  soup_message_headers_replace (headers, "Referrer-Policy", "no-referrer");
  soup_message_headers_replace (headers, "Cross-Origin-Resource-Policy", "same-origin");
}

gboolean
shk_guest_page_check_origin (SoupServerMessage *message)
{
  const char *origin =
      soup_message_headers_get_list (soup_server_message_get_request_headers (message), "Origin");
  const char *authority = get_authority (message);

  /* Browsers always send Origin. Other programs could forge it, so it is not required. */
  if (origin == NULL)
    return TRUE;

  /* Either scheme, since a proxy may have added TLS. */
  return authority != NULL
         && (g_str_has_prefix (origin, "http://") || g_str_has_prefix (origin, "https://"))
         && g_ascii_strcasecmp (strstr (origin, "//") + 2, authority) == 0;
}
