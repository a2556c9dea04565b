#include "ui/online/shk-reach-phrases.h"

#include <glib/gi18n.h>

const char *
shk_phrase_reach (ShkReach reach, gboolean here)
{
  switch (reach)
    {
    case SHK_REACH_COMPUTER:
      return _ ("This link works only on this computer.");
    case SHK_REACH_NETWORK:
      return _ ("Your friend must be on the same network, such as your Wi-Fi.");
    default:
      return here ? _ ("Anyone with the link can join from this network, and from the internet if "
                       "your router lets them in. The game is not encrypted.")
                  : _ ("Anyone with the link can join, from anywhere.");
    }
}

static const char *
name_interface (const ShkInterface *interface)
{
  if (shk_reach_of_address (interface->address) == SHK_REACH_COMPUTER)
    return _ ("This Computer");

  switch (shk_interface_get_kind (interface->name))
    {
    case SHK_INTERFACE_WIRELESS:
      return _ ("Wi-Fi");
    case SHK_INTERFACE_TUNNEL:
      return _ ("VPN");
    case SHK_INTERFACE_BRIDGE:
      /* Translators: the network of this computer's containers or virtual machines. */
      return _ ("Virtual Network");
    default:
      return _ ("This Network");
    }
}

char *
shk_phrase_interface (const ShkInterface *interface)
{
  gboolean is_ipv6 = g_inet_address_get_family (interface->address) == G_SOCKET_FAMILY_IPV6;

  return g_strconcat (name_interface (interface), is_ipv6 ? " (IPv6)" : "", NULL);
}
