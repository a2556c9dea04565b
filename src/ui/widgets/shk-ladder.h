#pragma once

#include <adwaita.h>

#include "store/shk-ledger.h"

/* A boxed list of the eight levels and Match Me: for each its portrait, how it plays, the person's
 * record against it, and a mark once it is beaten. */
#define SHK_TYPE_LADDER (shk_ladder_get_type ())
G_DECLARE_FINAL_TYPE (ShkLadder, shk_ladder, SHK, LADDER, AdwBin)

void shk_ladder_show (ShkLadder *self, const ShkStatistics *statistics);
