#include "net/shk-reach.h"

/* The ranges that GLib does not know to be private: IPv6's own, and that of carriers and VPNs. */
static const char *const private_ranges[] = { "fc00::/7", "100.64.0.0/10" };
static const char *const private_domains[] = { ".local", ".lan", ".internal", ".home.arpa" };

ShkReach
shk_reach_of_address (GInetAddress *address)
{
  if (g_inet_address_get_is_loopback (address))
    return SHK_REACH_COMPUTER;
  if (g_inet_address_get_is_site_local (address) || g_inet_address_get_is_link_local (address))
    return SHK_REACH_NETWORK;

  for (gsize i = 0; i < G_N_ELEMENTS (private_ranges); i++)
    {
      g_autoptr (GInetAddressMask) range =
          g_inet_address_mask_new_from_string (private_ranges[i], NULL);

      if (g_inet_address_mask_matches (range, address))
        return SHK_REACH_NETWORK;
    }

  return SHK_REACH_INTERNET;
}

ShkReach
shk_reach_of_base (const char *base)
{
  g_autofree char *host = NULL;

  if (!g_uri_split_network (base, G_URI_FLAGS_NONE, NULL, &host, NULL, NULL))
    return SHK_REACH_INTERNET;

  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (address != NULL)
    return shk_reach_of_address (address);
  if (g_str_equal (host, "localhost"))
    return SHK_REACH_COMPUTER;

  for (gsize i = 0; i < G_N_ELEMENTS (private_domains); i++)
    if (g_str_has_suffix (host, private_domains[i]))
      return SHK_REACH_NETWORK;

  return strchr (host, '.') == NULL ? SHK_REACH_NETWORK : SHK_REACH_INTERNET;
}
