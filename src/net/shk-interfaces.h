#pragma once

#include <gio/gio.h>

/* An address of this machine that a friend might reach. */
typedef struct
{
  /* The system's, such as "wlan0". */
  char *name;
  GInetAddress *address;
} ShkInterface;

typedef enum
{
  SHK_INTERFACE_OTHER,
  SHK_INTERFACE_WIRELESS,
  SHK_INTERFACE_TUNNEL,
  /* To containers or virtual machines. */
  SHK_INTERFACE_BRIDGE,
} ShkInterfaceKind;

/* A guess from the system's name. */
ShkInterfaceKind shk_interface_get_kind (const char *name);

/* An array of ShkInterface pointers, never empty, best first: private networks, VPNs, public
 * addresses, self-assigned ones and containers' bridges, with IPv4 first within each. The loopback
 * address is given only when there is no other. This asks the kernel alone, so it does not wait. */
GPtrArray *shk_interfaces_list (void);

/* The place in that order, lowest first; negative for an address that a link cannot hold. */
int shk_interface_rank (const char *name, GInetAddress *address);
