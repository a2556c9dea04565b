#pragma once

#include <gio/gio.h>

/* From where an address can be reached at best. A firewall may allow less. */
typedef enum
{
  SHK_REACH_COMPUTER,
  /* A home or office network, or a VPN. */
  SHK_REACH_NETWORK,
  SHK_REACH_INTERNET,
} ShkReach;

ShkReach shk_reach_of_address (GInetAddress *address);

/* For a base from net/shk-invite.h. A name is judged by its form, and never looked up. */
ShkReach shk_reach_of_base (const char *base);
