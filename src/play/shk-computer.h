#pragma once

#include "play/shk-player.h"

/* The engine as a player: it thinks on a worker thread, on its own copy of the game. */
#define SHK_TYPE_COMPUTER (shk_computer_get_type ())
G_DECLARE_FINAL_TYPE (ShkComputer, shk_computer, SHK, COMPUTER, GObject)

ShkPlayer *shk_computer_new (guint level);
