#include "net/shk-interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "net/shk-reach.h"

static const char *const tunnels[] = { "tun", "tap", "wg", "tailscale", "zt", "ppp", NULL };
static const char *const bridges[] = {
  "docker", "br-", "virbr", "veth", "lxc", "lxd", "podman", "cni", "vmnet", "vboxnet", NULL,
};

static gboolean
starts_with_any (const char *name, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (g_str_has_prefix (name, *prefixes))
      return TRUE;

  return FALSE;
}

ShkInterfaceKind
shk_interface_get_kind (const char *name)
{
  if (starts_with_any (name, bridges))
    return SHK_INTERFACE_BRIDGE;
  if (starts_with_any (name, tunnels))
    return SHK_INTERFACE_TUNNEL;

  return g_str_has_prefix (name, "wl") ? SHK_INTERFACE_WIRELESS : SHK_INTERFACE_OTHER;
}

int
shk_interface_rank (const char *name, GInetAddress *address)
{
  gboolean is_ipv6 = g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6;
  gboolean self_assigned = g_inet_address_get_is_link_local (address);

  /* A link-local IPv6 address needs a zone, which browsers do not accept. */
  if (g_inet_address_get_is_loopback (address) || (is_ipv6 && self_assigned))
    return -1;

  ShkInterfaceKind kind = shk_interface_get_kind (name);
  /* The application hosts without TLS, so it prefers an address that the internet cannot reach. */
  int group = kind == SHK_INTERFACE_BRIDGE                           ? 4
              : self_assigned                                        ? 3
              : shk_reach_of_address (address) == SHK_REACH_INTERNET ? 2
              : kind == SHK_INTERFACE_TUNNEL                         ? 1
                                                                     : 0;

  return 2 * group + is_ipv6;
}

static void
interface_free (gpointer data)
{
  ShkInterface *interface = data;

  g_free (interface->name);
  g_object_unref (interface->address);
  g_free (interface);
}

static void
add (GPtrArray *interfaces, const char *name, GInetAddress *address)
{
  ShkInterface *interface = g_new (ShkInterface, 1);

  *interface = (ShkInterface){ g_strdup (name), g_object_ref (address) };
  g_ptr_array_add (interfaces, interface);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  const ShkInterface *first = *(ShkInterface *const *) a;
  const ShkInterface *second = *(ShkInterface *const *) b;

  return shk_interface_rank (first->name, first->address)
         - shk_interface_rank (second->name, second->address);
}

static GInetAddress *
dup_address (const struct ifaddrs *entry)
{
  if (entry->ifa_addr == NULL || (entry->ifa_flags & IFF_RUNNING) == 0)
    return NULL;

  if (entry->ifa_addr->sa_family == AF_INET)
    return g_inet_address_new_from_bytes (
        (const guint8 *) &((const struct sockaddr_in *) entry->ifa_addr)->sin_addr,
        G_SOCKET_FAMILY_IPV4);
  if (entry->ifa_addr->sa_family == AF_INET6)
    return g_inet_address_new_from_bytes (
        (const guint8 *) &((const struct sockaddr_in6 *) entry->ifa_addr)->sin6_addr,
        G_SOCKET_FAMILY_IPV6);

  return NULL;
}

GPtrArray *
shk_interfaces_list (void)
{
  GPtrArray *interfaces = g_ptr_array_new_with_free_func (interface_free);
  struct ifaddrs *entries;

  if (getifaddrs (&entries) == 0)
    {
      for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
        {
          g_autoptr (GInetAddress) address = dup_address (entry);

          if (address != NULL && shk_interface_rank (entry->ifa_name, address) >= 0)
            add (interfaces, entry->ifa_name, address);
        }
      freeifaddrs (entries);
    }

  if (interfaces->len == 0)
    {
      g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);

      add (interfaces, "lo", loopback);
    }

  g_ptr_array_sort (interfaces, compare);
  return interfaces;
}
