#pragma once

#include "net/shk-interfaces.h"
#include "net/shk-reach.h"

/* Who can open a link to a table that is hosted on this computer or, unless @here, elsewhere. */
const char *shk_phrase_reach (ShkReach reach, gboolean here);

/* "Wi-Fi", or "VPN (IPv6)". */
char *shk_phrase_interface (const ShkInterface *interface);
