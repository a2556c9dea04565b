#pragma once

#include "engine/shk-match-me.h"
#include "play/shk-player.h"

/* The engine as a player: it thinks on a worker thread, on its own copy of the game. */
#define SHK_TYPE_COMPUTER (shk_computer_get_type ())
G_DECLARE_FINAL_TYPE (ShkComputer, shk_computer, SHK, COMPUTER, GObject)

/* @match_me matters only if @level is SHK_MATCH_ME. */
ShkPlayer *shk_computer_new (guint level, ShkMatchMe match_me);
