#pragma once

#include "play/shk-match.h"

/* After a loss to the computer, looks for the move where the game turned, and offers to play on
 * from just before it. The flag "lost" is on then, and "searching" meanwhile. If there is such a
 * move, the text "reason" tells of it and the flag "available" is on. Once the chance is taken, the
 * text recalls the move. Any change to the game drops them all. */
#define SHK_TYPE_SECOND_CHANCE (shk_second_chance_get_type ())
G_DECLARE_FINAL_TYPE (ShkSecondChance, shk_second_chance, SHK, SECOND_CHANCE, GObject)

ShkSecondChance *shk_second_chance_new (ShkMatch *match);

/* For a game that was lost before this was made. */
void shk_second_chance_look (ShkSecondChance *self);

void shk_second_chance_take (ShkSecondChance *self);
